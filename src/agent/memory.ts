import {FenceTracker} from '../markdown/fences.js'
import type {MemoryEntry, MemoryFile} from '../repo/agent-view.js'
import {linesOf} from '../repo/docs.js'
import type {Doc} from '../repo/repo.js'
import {digest} from '../support/hash.js'
import {codePoints, countLines, oneLine} from '../support/text.js'
import type {MemorySpec} from './home.js'

/** Hermes parts entries with a `§` line. Elsewhere an entry is a list item or a paragraph. */
function splitEntries(lines: readonly string[]): MemoryEntry[] {
  const isDelimited = lines.some((line) => line.trim() === '§')
  const entries: MemoryEntry[] = []
  let open: MemoryEntry | undefined
  let heading = ''
  const fence = new FenceTracker()
  for (const [index, line] of lines.entries()) {
    const text = line.trim()
    const isCode = fence.read(line) || fence.isInside
    if (!isCode && !isDelimited && /^#{2,6} /.test(text)) heading = text
    if (text === '§' || (!isDelimited && (isCode || /^(?:$|#{1,6} |---|<!--)/.test(text)))) open = undefined
    else if (open && (isDelimited || !/^(?:[-*+]|\d+\.) /.test(text))) open.text += ` ${text}`
    else if (text) entries.push((open = {line: index + 1, heading, text: text.replace(/^(?:[-*+]|\d+\.) /, '')}))
  }
  return entries.map((entry) => ({...entry, text: oneLine(entry.text).slice(0, 5000)}))
}

export function soulDigest(text: string): string {
  return digest(text.trim())
}

export function readMemory(doc: Doc, {kind, perProject, limits, loaded, countsUtf16}: MemorySpec): MemoryFile {
  const text = doc.repo.tree.text(doc.path) ?? ''
  const counted = loaded?.(text) ?? text
  const characters = countsUtf16 ? counted.trim().length : codePoints(counted.trim())
  const amounts = {characters, lines: countLines(counted), bytes: Buffer.byteLength(counted)}
  const sizes = (['characters', 'lines', 'bytes'] as const).flatMap((unit) =>
    limits[unit] ? {unit, limit: limits[unit], amount: amounts[unit]} : []
  )
  return {
    path: doc.path,
    kind,
    perProject,
    sizes,
    entries: doc.facts.refusal ? [] : splitEntries(linesOf(doc)),
    digest: soulDigest(text)
  }
}
