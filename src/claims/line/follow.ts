import {overlap, termsOf} from '../../language/terms.js'
import {digest} from '../../support/hash.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import type {Claim, Failure} from '../claim.js'
import {dateOf} from '../prove.js'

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
      const [found, second] = occurrences(after, window)
      if (found !== undefined && second === undefined) return found + line - start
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

const nextCitation = /[.!?;]\s|\n(?![ \t>]*[^\s#|>*+-])|\.[a-z]+(?::|#L)\d|\[/
const bareNumber = /(?<![\w.])(?::L?|#?L|`|lines? |lignes? )\d/i

/** The rest of its sentence cites a further line, which a fix would leave behind. */
function leavesNumberBehind(doc: Doc, {line, column}: Claim, length: number): boolean {
  const start = column - 1 + length
  const text = linesOf(doc)
    .slice(line - 1, line + 2)
    .join('\n')
  return bareNumber.test(
    text
      .slice(start, start + 400)
      .split(nextCitation, 1)
      .join()
  )
}

export interface Followed {
  /** Where each cited line stands today, or 0 for one that cannot be followed. */
  lines: number[]
  /** All were found, and there is no doubt about which were meant. */
  certain: boolean
}

/** Undefined when the file has not changed since the citation was written. `from` is its path then, and `to` now. */
export function followLines(doc: Doc, claim: Claim, suffix: string, from: string, to = from): Followed | undefined {
  const {history, tree} = doc.repo
  const {old} = history
  const text = claim.text + suffix
  const lines = citedLines(suffix)
  const written = old && !history.gap ? dateOf(doc, {...claim, text}, claim.text) : undefined
  if (!old || !written || (history.lastChange(to)?.order ?? 0) <= written.order) return undefined
  const {id} = written
  const sentence = (linesOf(doc)[claim.line - 1] ?? '').replace(text, '')
  const followed = old.remember(
    `lines ${id} ${from} ${tree.snapshot.idOf(to)} ${lines.join()} ${digest(sentence)}`,
    () => {
      const [before, after] = [trimmed(old.textAt(id, from) ?? ''), trimmed(tree.text(to) ?? '')]
      const now = lines.map((cited) => followLine(before, after, cited))
      const isWhole = now.every((line, index) => line > 0 && (line >= (now[index - 1] ?? 0) || suffix.includes('`')))
      // An author often notes a line number and then edits the file in the same commit. The sentence's words give that away.
      const words = termsOf(sentence).specific
      const fit = (version: string[]): number => overlap(words, termsOf(version[(lines[0] ?? 1) - 1] ?? '').specific)
      const mayBeOlder = (): boolean => fit(trimmed(old.textAt(`${id}^`, from) ?? '')) > fit(before)
      return {
        lines: now,
        certain: isWhole && (now.join() === lines.join() || !(wasAstray(before, lines, sentence) || mayBeOlder()))
      }
    }
  )
  const isHalf = followed.lines.join() !== lines.join() && leavesNumberBehind(doc, claim, text.length)
  return {...followed, certain: followed.certain && !isHalf}
}

/** What to write after a renamed path. Undefined when the lines that it cites cannot be followed into the new file. */
export function followSuffix(doc: Doc, claim: Claim, suffix: string, {removal, movedTo}: Failure): string | undefined {
  const now = removal && /^(?::L?|#L)\d/.test(suffix) && followLines(doc, claim, suffix, removal.path, movedTo)
  return now ? (now.certain ? withLines(suffix, now.lines) : undefined) : suffix
}

/** The lines in `:12-30` or `#L12`. In `:12:5` the second number is a column. */
export function citedLines(suffix: string): number[] {
  return (suffix.replace(/(?<=\d)[:C]\d+/g, '').match(/\d+/g) ?? []).map(Number)
}

export function withLines(suffix: string, lines: number[]): string {
  let index = 0
  return suffix.replace(/(?<=\d)[:C]\d+|\d+/g, (found) => (/^\d/.test(found) ? String(lines[index++]) : found))
}
