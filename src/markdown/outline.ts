import type {Point} from '../model.js'

/** A run of inline content. `offset` counts in the `raw` text of its `Inline`. */
export type Piece =
  | {kind: 'text'; text: string; struck: boolean}
  | {kind: 'code'; text: string; offset: number; struck: boolean; inLink: boolean}
  | {kind: 'link'; target: string; offset: number; image: boolean; struck: boolean}
  | {kind: 'html'; text: string; offset: number}

export interface Inline {
  raw: string
  /** Parsed when first asked for, which most paragraphs never are. */
  readonly pieces: readonly Piece[]
  locate(offset: number): Point
}

const openers = {code: '`', link: '](', html: '<'}

/** Spares the parsing of text that cannot hold one. */
export function piecesOf<Kind extends keyof typeof openers>(cell: Inline, kind: Kind): Extract<Piece, {kind: Kind}>[] {
  const pieces = cell.raw.includes(openers[kind]) ? cell.pieces : []
  return pieces.filter((piece): piece is Extract<Piece, {kind: Kind}> => piece.kind === kind)
}

/** A leaf of the document. Containers are reduced to what the leaf needs to know of them. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'row' | 'fence' | 'html' | 'definition' | 'other'
  line: number
  endLine: number
  /** One for a heading or paragraph, one a column for a row. */
  cells: Inline[]
  /** A fence's or HTML block's content, or a definition's target. */
  text: string
  /** A heading's rank. */
  rank: number
  /** A fence's language. */
  language: string
  /** The first row of its table, for the rows below it. */
  header?: Block
  quoted: boolean
  /** How many list items hold it. */
  listDepth: number
  opensItem: boolean
  /** The last line of the block that follows it in the same container. */
  nextEndLine?: number
}

export interface Outline {
  lines: string[]
  /** The YAML between the opening fences, when there is any. */
  frontMatter: string | undefined
  /** How many lines the front matter takes, with its fences. */
  bodyStart: number
  blocks: Block[]
}

/** What a reader sees: no markup, no link targets. */
export function plainText(inline: Inline | undefined): string {
  let text = ''
  for (const piece of inline?.pieces ?? []) if (piece.kind === 'text' || piece.kind === 'code') text += piece.text
  return text
}

export function headingsOf({blocks}: Outline): Block[] {
  return blocks.filter(({kind}) => kind === 'heading')
}

/** The last line before the next heading of the same or a higher rank. */
export function sectionEnd(outline: Outline, heading: Block): number {
  const next = outline.blocks.find(
    ({kind, line, rank}) => kind === 'heading' && line > heading.line && rank <= heading.rank
  )
  return next ? next.line - 1 : outline.lines.length
}

/** Steps back from a line over blank lines and `---` rules. */
export function lastFilledLine(lines: readonly string[], from: number, floor = 1): number {
  let line = from
  while (line > floor && /^(?:[-*_]{3,})?$/.test(lines[line - 1]?.trim() ?? '')) line -= 1
  return line
}

/** The last filled line from `heading` up to `next`, or else to the end of the file. */
export function endBefore(lines: readonly string[], heading: Block, next: Block | undefined): number {
  return lastFilledLine(lines, (next?.line ?? lines.length + 1) - 1, heading.line)
}
