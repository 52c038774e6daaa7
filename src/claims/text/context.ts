import {isTask} from '../../convention/todos.js'
import {type Block, type Outline, piecesOf, plainText} from '../../markdown/outline.js'
import {gathered, lastMemoized, unique} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {matchesIn} from '../../support/text.js'
import {type Wording, weakest} from '../claim.js'
import {foldersIn} from '../path/shape.js'
import {remarkSaysAbsent, wordingOfLeadIn, wordingOfTitle} from './wording.js'

/** What the headings, their opening paragraphs, the list items and the lead-in above a block say about it. */
export interface Context {
  /** Costly, so ask once a claim is found. */
  wording(): Wording
  /** The folders that they name, nearest first. */
  under(): string[] | undefined
  /** It is an open task or a part of one, which speaks of the future. */
  isOpenTask: boolean
}

/** A block that speaks of those below it. */
interface Frame {
  block: Block
  next: Block | undefined
  depth: number
  outer: Frame | undefined
  isOpenTask: boolean
  said?: Said
}

/** What a frame and those around it say. */
interface Said {
  wording: Wording
  /** "Never touch these:" speaks of the names below it, and not of an item that opens a sentence of its own. */
  ofSentence: Wording
  under?: string[]
}

// Frames nest as headings (1 to 6), then a lead-in line, then list items.
const leadInDepth = 7
// A prompt's `<example>` holds made-up text. It opens on a line of its own, and may close after text.
const sampleName =
  '(?:[\\w-]{1,30}[-_])?(?:examples?|templates?|samples?|output|good|bad)(?:[-_]?\\d+)?|(?:example|sample)[-_][\\w-]{1,30}'
const sampleTag = new RegExp(`^\\s*<(?:${sampleName})(?: [^<>]{0,200})?(?<!/)>\\s*$|(</)(?:${sampleName})>`, 'gi')

const isOpen = (block: Block): boolean => isTask(block) && block.cells[0]?.raw[1] === ' '
const isDone = (block: Block): boolean => isTask(block) && !isOpen(block)
const isLead = (block: Block): boolean => block.kind === 'paragraph' && block.listDepth === 0

/** Leaves out the blocks of a sample, which claim nothing. */
export function forEachInContext({blocks}: Outline, visit: (block: Block, context: Context) => void): void {
  let outer: Frame | undefined
  let sampleTags = 0
  blocks.forEach((block, index) => {
    const isFrame = block.kind === 'heading' || block.opensItem || isLead(block)
    const depth = block.kind === 'heading' ? block.rank : leadInDepth + block.listDepth
    while (outer && outer.depth >= (isFrame ? depth : depth + 1)) outer = outer.outer
    const isOpenTask = outer?.isOpenTask || isOpen(block)
    if (sampleTags === 0) visit(block, contextOf(block, outer, isOpenTask))
    if (isFrame) outer = {block, next: blocks[index + 1], depth, outer, isOpenTask, said: undefined}
    const text = block.kind === 'html' ? block.text : (block.cells[0]?.raw ?? '')
    if (text.includes('<'))
      for (const [, closes] of matchesIn(text, sampleTag)) sampleTags = Math.max(0, sampleTags + (closes ? -1 : 1))
  })
}

function contextOf(block: Block, outer: Frame | undefined, isOpenTask: boolean): Context {
  let wording: Wording | undefined
  return {isOpenTask, under: () => saidBy(outer).under, wording: () => (wording ??= wordingUnder(saidBy(outer), block))}
}

function wordingUnder({wording, ofSentence}: Said, block: Block): Wording {
  if (isDone(block) || (block.kind === 'row' && isPastRow(block))) return 'absent'
  const isSentence = block.opensItem && /^(?:[^`[\s]+\s+){3}/.test(block.cells[0]?.raw ?? '')
  return isSentence ? ofSentence : wording
}

function saidBy(frame: Frame | undefined): Said {
  if (!frame || frame.said) return frame?.said ?? {wording: 'plain', ofSentence: 'plain'}
  const [outer, [wording, folders]] = [saidBy(frame.outer), readFrame(frame)]
  const isOfNames = frame.depth >= leadInDepth && (wording === 'hedged' || wording === 'prohibited')
  return (frame.said = {
    wording: weakest(outer.wording, wording),
    ofSentence: isOfNames ? outer.ofSentence : weakest(outer.ofSentence, wording),
    under: folders.length ? unique([...folders.reverse(), ...(outer.under ?? [])]).slice(0, 6) : outer.under
  })
}

function readFrame({block, next}: Frame): [Wording, folders: string[]] {
  const text = plainText(block.cells[0]).trim()
  if (block.kind === 'heading') {
    // "It lives in `apps/till`." says as much about its section as the heading could.
    const folders = [...foldersIn(text), ...(next && isLead(next) ? firstFolderIn(next) : [])]
    // A document's title says what it is about, not what tense it is in.
    return [block.rank === 1 ? 'plain' : wordingOfTitle(text), folders]
  }
  if (isTask(block)) return [isOpen(block) ? 'plain' : 'absent', []]
  const leadsIn = /[:：]$/.test(text)
  const [first] = leadsIn || block.opensItem ? codeIn(block) : []
  return [leadsIn ? wordingOfLeadIn(text) : 'plain', first ? foldersIn(first) : []]
}

const codeIn = ({cells: [cell]}: Block): string[] => (cell ? piecesOf(cell, 'code').map(({text}) => text) : [])

function firstFolderIn(block: Block): string[] {
  const folders = codeIn(block).filter((text) => /^[\w.-]+\/[\w./-]*$/.test(text) && !isFileName(text))
  return gathered(folders, foldersIn).slice(0, 1)
}

/** A row that opens with a date is an entry in a log. */
function isPastRow({cells}: Block): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(cells[0]?.raw ?? '') ||
    cells.some((cell) => cell.raw.length < 60 && remarkSaysAbsent(plainText(cell)))
  )
}

const formerColumn =
  /^(?:old|former|ancien(?:ne)?) \w+$|^(?:old|former|previous|before|ancien(?:ne)?|avant|旧|原)(?:$| ?(?:path|name|location|file|command|chemin|nom|路径))/

const columnsOf = lastMemoized(({cells}: Block): Wording[] =>
  cells.map((cell) => {
    const title = plainText(cell).trim().toLowerCase()
    return formerColumn.test(title) ? 'absent' : wordingOfTitle(title)
  })
)

/** A column of former names or of mistakes asserts nothing. */
export const columnWording = ({header}: Block, column: number): Wording =>
  (header && columnsOf(header)[column]) ?? 'plain'
