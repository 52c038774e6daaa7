import {overlap, termsOf} from '../../language/terms.js'
import type {Point} from '../../model.js'
import {digest} from '../../support/hash.js'
import {linesOf} from '../docs.js'
import type {Doc} from '../repo.js'
import {citedSince} from './citation-age.js'

const maxContext = 3
const trimmed = (text: string): string[] => text.split('\n').map((line) => line.trim())

function occurrences(lines: string[], window: string[]): number[] {
  const starts: number[] = []
  for (
    let start = lines.indexOf(window[0] ?? '');
    start >= 0 && starts.length < 2;
    start = lines.indexOf(window[0] ?? '', start + 1)
  ) {
    if (window.every((line, offset) => lines[start + offset] === line)) starts.push(start)
  }
  return starts
}

/** Where a line is now, found by the least context that occurs exactly once before and once after. 0 when nothing proves it. */
function followLine(before: string[], after: string[], line: number): number {
  if (line < 1 || line > before.length) return 0
  for (let context = 0; context <= maxContext; context += 1) {
    for (const [above, below] of [
      [context, 0],
      [0, context],
      [context, context]
    ] as const) {
      const start = Math.max(0, line - 1 - above)
      const window = before.slice(start, line + below)
      if (window.join('').replace(/[^\p{L}\p{N}]/gu, '').length < 6 || occurrences(before, window).length !== 1)
        continue
      // A blank line beside it does not tell one copy from another.
      if (context > 0 && window.filter(Boolean).length < 2) continue
      const [found, rival] = occurrences(after, window)
      if (found !== undefined && rival === undefined) return found + line - start
    }
  }
  return 0
}

const longFunction = 40

/** It was wrong from the start when it led to a blank line, or far from every name that its sentence quotes. */
function wasAstray(version: string[], [first = 1, ...others]: number[], sentence: string): boolean {
  const names = sentence.match(/(?<=`)[A-Za-z_]\w{3,}(?=(?:\(\))?`)/g) ?? []
  const holdsName = (line: string): boolean => names.some((name) => line.includes(name))
  const around = version.slice(Math.max(0, first - 1 - longFunction), Math.max(first, ...others) + maxContext)
  return (others.length === 0 && !version[first - 1]) || (version.some(holdsName) && !around.some(holdsName))
}

export interface Followed {
  /** Where each cited line stands today, or 0 for one that cannot be followed. */
  lines: number[]
  /** All were found, and there is no doubt about which were meant. */
  certain: boolean
}

/** Its point is in the document. */
export interface Citation extends Point {
  /** As written, with its lines. */
  text: string
  /** The file when it was cited, which is not `path` after a rename. */
  citedPath: string
  path: string
  lines: number[]
}

/** Undefined when the file has not changed since the citation was written. */
export function followCitation(doc: Doc, citation: Citation): Followed | undefined {
  const {text, line, citedPath, path, lines} = citation
  const {history, tree} = doc.repo
  const {old} = history
  const {id, order} = citedSince(doc, citation)
  if (!old || !id || (history.lastChange(path)?.order ?? 0) <= order) return undefined
  const sentence = (linesOf(doc)[line - 1] ?? '').replace(text, '')
  return old.remember(
    `lines ${id} ${citedPath} ${tree.snapshot.idOf(path)} ${lines.join()} ${digest(sentence)}`,
    () => {
      const [before, after] = [trimmed(old.textAt(id, citedPath) ?? ''), trimmed(tree.text(path) ?? '')]
      const now = lines.map((cited) => followLine(before, after, cited))
      const isWhole = now.every((to, index) => to >= (now[index - 1] ?? 1))
      // An author often notes a line number and then edits the file in the same commit. The sentence's words give that away.
      const words = termsOf(sentence).specific
      const fit = (version: string[]): number => overlap(words, termsOf(version[(lines[0] ?? 1) - 1] ?? '').specific)
      const mayBeOlder = (): boolean => fit(trimmed(old.textAt(`${id}^`, citedPath) ?? '')) > fit(before)
      return {
        lines: now,
        certain: isWhole && (now.join() === lines.join() || !(wasAstray(before, lines, sentence) || mayBeOlder()))
      }
    }
  )
}

/** The lines in `:12-30` or `#L12`. In `:12:5` the second number is a column. */
export function citedLines(suffix: string): number[] {
  return (suffix.replace(/(?<=\d)[:C]\d+/g, '').match(/\d+/g) ?? []).map(Number)
}

export function withLines(suffix: string, lines: number[]): string {
  let index = 0
  return suffix.replace(/(?<=\d)[:C]\d+|\d+/g, (found) => (/^\d/.test(found) ? String(lines[index++]) : found))
}
