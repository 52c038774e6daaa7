import {isRotationMark, labelDefinedBy, lineEntryIn, readChangelog} from '../../convention/changelog.js'
import {findDate, findDates} from '../../convention/dates.js'
import {holdsLabel} from '../../convention/fields.js'
import {startsWithLabel} from '../../convention/labels.js'
import {isTask, readResumeBlocks} from '../../convention/todos.js'
import {type Block, type Outline, plainText} from '../../markdown/outline.js'
import {parseMarkdown} from '../../markdown/parse.js'
import {comparable, fold} from '../../support/text.js'

/** What a file is to the convention. One file may be two pillars. */
export interface Purpose {
  tasks: boolean
  entries: boolean
  index: boolean
}

/** A document as the tree of what people add and remove whole: sections, list items, rows and paragraphs. */
export interface Part {
  kind: 'section' | 'item' | 'table' | 'row' | 'field' | 'footer' | 'prose'
  /** The same in every version that has this part, and unique among its siblings. */
  key: string
  /** Its own, without its children's. */
  lines: string[]
  /** The blank lines above it, by the key of the sibling that they part it from. '' stands for its parent. */
  gaps: Map<string, string[]>
  children: Part[]
  /** Set on a task and on a changelog entry, whose words are its identity: other words make another one. */
  role?: 'task' | 'entry'
  /** Of a part in a list that runs newest first. */
  date?: string
}

export const withoutDates = (text: string): string =>
  findDates(text).reduce((rest, {written}) => rest.replace(written, ''), text.normalize('NFC'))

/** Entries of one line that follow each other are one paragraph to Markdown. */
function withLineEntries({blocks, lines}: Outline): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind !== 'paragraph') return block
    const later = lines
      .slice(block.line, block.endLine)
      .flatMap((text, index) => (lineEntryIn(text) ? {...block, line: block.line + index + 1, opensItem: false} : []))
    return [block, ...later]
  })
}

type Identity = Pick<Part, 'kind' | 'key' | 'role' | 'date'>

function rowIdentity({cells, header}: Block): Identity {
  if (!header) return {kind: 'table', key: cells.map((cell) => fold(plainText(cell))).join('|')}
  const cellUnder = (...labels: ('location' | 'origin' | 'page' | 'archivedOn')[]): string | undefined =>
    labels
      .map((label) => cells[header.cells.findIndex((cell) => startsWithLabel(fold(plainText(cell)), label))]?.raw)
      .find(Boolean)
  return {
    kind: 'row',
    key: comparable(cellUnder('location', 'origin', 'page') ?? cells[0]?.raw ?? ''),
    date: findDate(cellUnder('archivedOn') ?? '')?.iso
  }
}

function identityOf(block: Block, text: string, purpose: Purpose): Identity {
  const words = comparable(block.cells[0]?.raw ?? text)
  const entry = purpose.entries ? lineEntryIn(text) : undefined
  if (entry) return {kind: 'item', key: comparable(text), role: 'entry', date: entry.date?.iso}
  if (block.kind === 'heading' && !block.quoted && !block.listDepth) return {kind: 'section', key: words}
  if (block.kind === 'row') return rowIdentity(block)
  if (block.kind === 'definition') return {kind: 'footer', key: labelDefinedBy(text) ?? text}
  if (isRotationMark(text)) return {kind: 'footer', key: 'rotation'}
  if (block.kind === 'paragraph' && !isTask(block) && !block.opensItem && holdsLabel(text))
    return {kind: 'field', key: comparable(withoutDates(text.split(/[:：\n]/, 1)[0] ?? ''))}
  if (!block.opensItem) return {kind: 'prose', key: comparable(text)}
  return {kind: 'item', key: words.replace(/^\[[ x]\] /, ''), role: purpose.tasks || isTask(block) ? 'task' : undefined}
}

/** A part holds those after it that are deeper. */
function depthOf({rank, listDepth, opensItem}: Block, {kind}: Identity): number {
  if (kind === 'section') return rank
  return 10 + listDepth * 4 + (opensItem ? 0 : kind === 'row' ? 5 : 4)
}

export function readParts(text: string, purpose: Purpose): Part {
  const outline = parseMarkdown(text)
  const resumes = purpose.tasks ? readResumeBlocks(outline).map(({line}) => line) : []
  const entries = new Map((purpose.entries ? readChangelog(outline, resumes) : []).map((entry) => [entry.line, entry]))
  const blocks = purpose.entries ? withLineEntries(outline) : outline.blocks
  let gap: string[] = []
  const take = (from: number, next: Block | undefined): string[] => {
    const lines = outline.lines.slice(from - 1, next && next.line - 1)
    gap = lines.splice(lines.findLastIndex((line) => /[^\s>]/.test(line)) + 1)
    return lines
  }
  const root: Part = {kind: 'section', key: '', lines: take(1, blocks[0]), gaps: new Map(), children: []}
  const open = [{part: root, depth: 0}]
  const above = new Map<Part, string[]>()
  for (const [index, block] of blocks.entries()) {
    const blanks = gap
    const lines = take(block.line, blocks[index + 1])
    const identity = identityOf(block, lines.join('\n'), purpose)
    const entry = entries.get(block.line)
    if (entry) Object.assign(identity, {role: 'entry', date: entry.kind === 'unreleased' ? '9999' : entry.date?.iso})
    if (resumes.includes(block.line)) identity.key = 'resume'
    const part: Part = {...identity, key: `${identity.kind} ${identity.key}`, lines, gaps: new Map(), children: []}
    const depth = depthOf(block, part)
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop()
    // Link definitions and the rotation mark outlive the entry that they happen to follow.
    const inEntry = part.kind === 'footer' ? open.findIndex((outer) => outer.part.role === 'entry') : -1
    if (inEntry > 0) open.length = inEntry
    open.at(-1)?.part.children.push(part)
    open.push({part, depth})
    above.set(part, blanks)
  }
  for (const {children} of [root, ...above.keys()]) {
    const seen = new Map<string, number>()
    // New entries come on top, and other new parts below, so twins are counted from the end that stays.
    for (const part of purpose.entries ? children.toReversed() : children) {
      seen.set(part.key, (seen.get(part.key) ?? 0) + 1)
      if (seen.get(part.key) !== 1) part.key += `\n${seen.get(part.key)}`
    }
    children.forEach((part, index) => part.gaps.set(children[index - 1]?.key ?? '', above.get(part) ?? []))
  }
  return root
}

/** The blank lines between two parts that no version has side by side, as others of their kind are spaced. */
function usualGap(parent: Part, part: Part, previous: Part | undefined): string[] {
  if (
    part.kind === 'row' ||
    (!previous && (parent.lines.length === 0 || (parent.kind === 'item' && part.kind === 'item')))
  )
    return []
  if (part.kind !== 'item' || previous?.kind !== 'item') return ['']
  const gaps = parent.children.flatMap((sibling) => (sibling.kind === 'item' ? [...sibling.gaps] : []))
  return gaps.find(([key]) => key.startsWith('item '))?.[1] ?? []
}

export function linesOfPart(parent: Part): string[] {
  return parent.lines.concat(
    parent.children.flatMap((part, index) => {
      const previous = parent.children[index - 1]
      return [...(part.gaps.get(previous?.key ?? '') ?? usualGap(parent, part, previous)), ...linesOfPart(part)]
    })
  )
}
