import {type Block, type Outline, lastFilledLine, plainText} from '../markdown/outline.js'
import {digest} from '../support/hash.js'
import {fold, oneLine, shorten} from '../support/text.js'
import type {Journal} from './block.js'
import {type FoundDate, findDate} from './dates.js'
import {readFields} from './fields.js'
import {startsWithLabel} from './labels.js'

export interface ChangelogEntry {
  kind: 'dated' | 'release' | 'unreleased' | 'line'
  line: number
  endLine: number
  title: string
  date?: FoundDate
  version?: string
  /** The fields that a dated entry lacks. */
  lacks: ('why' | 'rollback')[]
  /** Of its words, so that reflowing an entry does not change it. */
  digest: string
  empty: boolean
}

type Opening = Pick<ChangelogEntry, 'kind' | 'line' | 'title' | 'date' | 'version'> & {rank: number}

const releaseTitle =
  /^[^\p{L}\p{N}]*(?:(?:version|release)\s+|[\w@/.-]{1,80}[@ ])??v?(\d+\.\d+(?:\.\d+)?(?:[-+][\w.]+)?)(?![\w/])/iu

function headingOpening(heading: Block): Opening | undefined {
  const text = oneLine(plainText(heading.cells[0]).normalize('NFC'))
  const opening = {line: heading.line, rank: heading.rank, title: shorten(text, 120), date: findDate(text)}
  if (/^(?:unreleased|non publie|a venir|a paraitre)\b/.test(fold(text)))
    return {...opening, kind: 'unreleased', date: undefined}
  const {date} = opening
  if (date && !fold(text.slice(0, text.indexOf(date.written)))) return {...opening, kind: 'dated'}
  const version = releaseTitle.exec(text)?.[1]
  if (version) return {...opening, kind: 'release', version}
  return date && heading.rank === 2 ? {...opening, kind: 'dated'} : undefined
}

/** An entry in the `crochets` style. */
export function lineEntryIn(line: string): Pick<ChangelogEntry, 'title' | 'date'> | undefined {
  const [, inside = '', title = ''] = /^(?:[-*] )?\[([^\]]{8,30})\]\s(.*)/.exec(line) ?? []
  const date = findDate(inside)
  return date && {title: shorten(`${inside} ${title}`, 120), date}
}

function lineOpenings(block: Block, lines: readonly string[]): Opening[] {
  return lines.slice(block.line - 1, block.endLine).flatMap((content, index): Opening[] => {
    const entry = lineEntryIn(content)
    return entry ? [{kind: 'line', line: block.line + index, rank: 7, ...entry}] : []
  })
}

export function isRotationMark(line: string): boolean {
  return line.startsWith('>') && startsWithLabel(fold(line), 'entriesBefore')
}

/** `others` are the lines of headings that belong to something else, in a file that is two pillars at once. */
export function readChangelog({blocks, lines}: Outline, others: readonly number[] = []): ChangelogEntry[] {
  const headings = blocks.filter(({kind, quoted}) => kind === 'heading' && !quoted)
  const all = headings.flatMap((heading) => (others.includes(heading.line) ? [] : (headingOpening(heading) ?? [])))
  const topRank = all.reduce((rank, opening) => Math.min(rank, opening.rank), 6)
  // Release tools vary the rank with the size of the release.
  let openings = all.filter(
    ({rank, kind, date}) => rank <= Math.max(topRank, 2) || (kind === 'release' && date && rank === 3)
  )
  const bracketed = blocks.flatMap((block) => (block.kind === 'paragraph' ? lineOpenings(block, lines) : []))
  if (bracketed.length > openings.length) openings = bracketed

  const parts = others.length ? new Set() : partsOfEntries(blocks, openings)
  let nextHeading = 0
  return openings.map(({rank, ...opening}, index) => {
    const ends = (heading: Block | undefined): boolean =>
      !heading ||
      (heading.line > opening.line && !parts.has(heading) && heading.rank <= (rank === 7 ? 6 : Math.min(rank, 2)))
    while (!ends(headings[nextHeading])) nextHeading += 1
    const next = Math.min(openings[index + 1]?.line ?? Infinity, headings[nextHeading]?.line ?? lines.length + 1)
    const endLine = withoutFooter(lines, opening.line, next - 1)
    const fields =
      opening.kind === 'dated' ? readFields(lines, opening.line + 1, endLine, ['what', 'why', 'rollback']) : undefined
    const lacks = (['why', 'rollback'] as const).filter((key) => fields && !fields[key]?.value)
    const words = lines
      .slice(opening.line - 1, endLine)
      .join('')
      .normalize('NFC')
      .replace(/[\s*_\\-]+/g, '')
    return {
      ...opening,
      endLine,
      lacks,
      digest: digest(words, 12),
      empty: endLine === opening.line && opening.kind !== 'line'
    }
  })
}

/** Headings such as "## Fixes", which rank with the entries and yet divide one. After the last entry, only a repeated title does. */
function partsOfEntries(blocks: readonly Block[], openings: readonly Opening[]): Set<Block> {
  const [first, last] = [openings[0]?.line ?? Infinity, openings.at(-1)?.line ?? 0]
  const opens = new Set(openings.map(({line}) => line))
  const titles = new Set<string>()
  return new Set(
    blocks.filter((block, index) => {
      if (block.kind !== 'heading' || block.rank > 2 || block.line < first || opens.has(block.line)) return false
      const title = fold(plainText(block.cells[0]))
      if (block.line > last) return titles.has(title)
      titles.add(title)
      return !opens.has(blocks[index + 1]?.line ?? 0)
    })
  )
}

/** The `[label]` that a line defines, as a link or a footnote. */
export function labelDefinedBy(line: string): string | undefined {
  return /^\[[^\]]+\](?=: )/.exec(line)?.[0].toLowerCase()
}

/** Link definitions and the rotation mark at the end of the file belong to no entry. */
function withoutFooter(lines: readonly string[], first: number, last: number): number {
  let end = lastFilledLine(lines, last, first)
  const isFooter = (line: string): boolean => labelDefinedBy(line) !== undefined || isRotationMark(line)
  while (end > first && isFooter(lines[end - 1] ?? '')) end = lastFilledLine(lines, end - 1, first)
  return end
}

export function detectJournal(entries: readonly ChangelogEntry[]): Journal {
  const share = (...kinds: ChangelogEntry['kind'][]): number => entries.filter(({kind}) => kinds.includes(kind)).length
  if (share('line') > 0) return 'crochets'
  return share('release', 'unreleased') > share('dated') ? 'keep-a-changelog' : 'date-titre'
}
