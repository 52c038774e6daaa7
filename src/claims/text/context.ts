import {isTask} from '../../convention/todos.js'
import {type Block, type Outline, plainText} from '../../markdown/outline.js'
import {gathered, unique} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {matchesIn} from '../../support/text.js'
import {type Wording, weakest} from '../claim.js'
import {foldersIn} from '../path/shape.js'
import {wordingOfLeadIn, wordingOfRemark, wordingOfTitle} from './wording.js'

/** What the headings, their opening paragraphs, the list items and the lead-in above a block say about it. */
export interface Context {
  wording: Wording
  under: string[] | undefined
  /** It is an open task or a part of one, which speaks of the future. */
  isOpenTask: boolean
}

interface Frame {
  depth: number
  wording: Wording
  folders: string[]
  isOpenTask?: boolean
}

// Frames nest as headings (1 to 6), then a lead-in line, then list items.
const leadInDepth = 7
// A prompt's `<example>` holds made-up text. It opens on a line of its own, and may close after text.
const sampleName =
  '(?:[\\w-]{1,30}[-_])?(?:examples?|templates?|samples?|output|good|bad)(?:[-_]?\\d+)?|(?:example|sample)[-_][\\w-]{1,30}'
const sampleTag = new RegExp(`^\\s*<(?:${sampleName})(?: [^<>]{0,200})?(?<!/)>\\s*$|(</)(?:${sampleName})>`, 'gi')

const isOpen = (block: Block): boolean => isTask(block) && block.cells[0]?.raw[1] === ' '

export function* blocksInContext({blocks}: Outline): Generator<[Block, Context]> {
  const frames: Frame[] = []
  const closeFrom = (depth: number): void => {
    while ((frames.at(-1)?.depth ?? 0) >= depth) frames.pop()
  }
  let sampleTags = 0
  for (const [index, block] of blocks.entries()) {
    const tags = matchesIn(block.kind === 'html' ? block.text : (block.cells[0]?.raw ?? ''), sampleTag)
    const isSample = sampleTags > 0
    sampleTags = tags.reduce((open, [, closes]) => Math.max(0, open + (closes ? -1 : 1)), sampleTags)
    const isLead = block.kind === 'paragraph' && block.listDepth === 0
    const depth = block.kind === 'heading' ? block.rank : leadInDepth + block.listDepth
    closeFrom(block.kind === 'heading' || block.opensItem || isLead ? depth : depth + 1)
    // "It lives in `apps/till`." says as much about its section as the heading could.
    if (isLead && blocks[index - 1]?.kind === 'heading') frames.at(-1)?.folders.push(...firstFolderIn(block))
    const frame = block.kind === 'heading' || block.opensItem || isLead ? frameOf(block, depth) : undefined
    const isOpenTask = isOpen(block) || frames.some((open) => open.isOpenTask)
    const isPast = isSample || (isTask(block) && !isOpen(block))
    const own = isPast ? 'absent' : block.kind === 'row' ? rowWording(block) : 'plain'
    const folders = gathered(frames, (open) => open.folders)
    // "Never touch these:" speaks of the names below it, and not of an item that opens a sentence of its own.
    const isSentence = block.opensItem && /^(?:[^`[\s]+\s+){3}/.test(block.cells[0]?.raw ?? '')
    const inherited = frames.filter(
      (open) => !(isSentence && open.depth >= leadInDepth && ['hedged', 'prohibited'].includes(open.wording))
    )
    const wording = inherited.reduce((found, open) => weakest(found, open.wording), own)
    yield [block, {wording, under: folders.length ? unique(folders.reverse()).slice(0, 6) : undefined, isOpenTask}]
    if (frame) frames.push(frame)
  }
}

function frameOf(block: Block, depth: number): Frame {
  const text = plainText(block.cells[0]).trim()
  // A document's title says what it is about, not what tense it is in.
  if (block.kind === 'heading')
    return {depth, wording: block.rank === 1 ? 'plain' : wordingOfTitle(text), folders: foldersIn(text)}
  if (isTask(block)) return {depth, wording: isOpen(block) ? 'plain' : 'absent', folders: [], isOpenTask: isOpen(block)}
  const leadsIn = /[:：]$/.test(text)
  const wording = leadsIn ? wordingOfLeadIn(text) : 'plain'
  const first = block.cells[0]?.pieces.find(({kind}) => kind === 'code')
  return {depth, wording, folders: (leadsIn || block.opensItem) && first?.kind === 'code' ? foldersIn(first.text) : []}
}

function firstFolderIn({cells: [cell]}: Block): string[] {
  const isFolder = (text: string): boolean => /^[\w.-]+\/[\w./-]*$/.test(text) && !isFileName(text)
  return (cell?.pieces ?? [])
    .flatMap((piece) => (piece.kind === 'code' && isFolder(piece.text) ? foldersIn(piece.text) : []))
    .slice(0, 1)
}

function rowWording({cells}: Block): Wording {
  // A row that opens with a date is an entry in a log.
  const isPast =
    /^\d{4}-\d\d-\d\d$/.test(cells[0]?.raw ?? '') ||
    cells.some((cell) => cell.raw.length < 60 && wordingOfRemark(plainText(cell)) === 'absent')
  return isPast ? 'absent' : 'plain'
}

/** A column of former names or of mistakes asserts nothing. */
export function columnWording({header}: Block, column: number): Wording {
  if (!header) return 'plain'
  const title = plainText(header.cells[column]).trim().toLowerCase()
  if (
    /^(?:old|former|ancien(?:ne)?) \w+$|^(?:old|former|previous|before|ancien(?:ne)?|avant|旧|原)(?:$| ?(?:path|name|location|file|command|chemin|nom|路径))/.test(
      title
    )
  )
    return 'absent'
  return title ? wordingOfTitle(title) : 'plain'
}
