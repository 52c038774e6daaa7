import type {Block, Inline, Piece} from '../../markdown/outline.js'
import type {Point} from '../../model.js'
import {gathered} from '../../support/collections.js'
import {blanked, matchesIn} from '../../support/text.js'
import {type Claim, type Wording, weakest, worded} from '../claim.js'
import {type Context, columnWording} from './context.js'
import {reference, wordingOf} from './wording.js'

/** A run of text, in the light of all that stands around it. */
export interface Span {
  text: string
  pointAt(offset: number): Point
  /** Costly, so ask once a claim is found. Give a range to ask of some words of prose. */
  wording(start?: number, end?: number): Wording
}

export interface InlineSpan extends Span {
  piece: Extract<Piece, {kind: 'code' | 'link'}>
  /** The Markdown that follows it in its paragraph or cell. */
  rest(): string
}

/** A paragraph, heading, list item, table row or fence that may hold claims. */
export interface Passage extends Context {
  block: Block
  /** The whole document. */
  source: readonly string[]
  /** A fence's content. */
  lines: readonly string[]
  /** Its code spans and links. */
  spans: InlineSpan[]
  /** The same, by sentence. A row is one sentence. */
  sentences: InlineSpan[][]
  /** The text of each cell, with code, addresses, tags and what is struck out blanked. */
  prose: Span[]
}

export function passageOf(block: Block, {wording, under, isOpenTask}: Context, source: readonly string[]): Passage {
  const lines = block.kind === 'fence' ? source.slice(block.line, block.line + block.text.split('\n').length - 1) : []
  const floorOf = (column: number) => (): Wording => weakest(wording(), columnWording(block, column))
  const sentences = gathered(block.cells, (cell, column) => sentencesIn(cell, floorOf(column)))
  const spans = gathered(sentences, (each) => each)
  const prose = block.cells.map((cell, column) => proseOf(cell, floorOf(column)))
  return {
    wording,
    under,
    isOpenTask,
    block,
    source,
    lines,
    spans,
    sentences: block.kind === 'row' ? [spans] : sentences,
    prose
  }
}

const sentenceEnd = /[.!?;](?=\s)(?<!\b(?:e\.g|i\.e|etc|cf|vs|ex|z\.B).)|[。！？；]/g
// Nothing further than this from a reference says anything about it.
const reach = 240
const upTo = (text: string, end: number): string => text.slice(Math.max(0, end - reach), end)
const onFrom = (text: string, start: number): string => text.slice(start, start + reach)

function wordingBetween(before: string, after: string): Wording {
  const lastEnd = matchesIn(before, sentenceEnd).at(-1)?.index ?? -1
  return wordingOf(before.slice(lastEnd + 1).trimStart(), after.slice(0, after.search(sentenceEnd) + 1 || undefined))
}

function sentencesIn(cell: Inline, floor: () => Wording): InlineSpan[][] {
  if (!/`|\]\(/.test(cell.raw)) return []
  let text = ''
  const placed: {piece: InlineSpan['piece']; at: number}[] = []
  for (const piece of cell.pieces) {
    if (piece.kind === 'text') text += piece.text
    else if (piece.kind !== 'html') {
      placed.push({piece, at: text.length})
      text += reference
    }
  }
  const ends = placed.length > 1 ? matchesIn(text, sentenceEnd) : []
  const sentences: InlineSpan[][] = []
  let passed = 0
  for (const {piece, at} of placed) {
    const before = passed
    while ((ends[passed]?.index ?? Infinity) < at) passed += 1
    if (passed > before || sentences.length === 0) sentences.push([])
    const own = piece.kind === 'code' ? piece.text : piece.target
    let wording: Wording | undefined
    sentences.at(-1)?.push({
      piece,
      text: own,
      pointAt: (offset) => cell.locate(piece.offset + offset),
      rest: () => onFrom(cell.raw, piece.offset + own.length),
      wording: () =>
        (wording ??= piece.struck ? 'absent' : weakest(floor(), wordingBetween(upTo(text, at), onFrom(text, at + 1))))
    })
  }
  return sentences
}

const aside = /(?<=\])\([^()]{0,500}\)|<!--(?:(?!<!--)[^])*?-->|~~[^~]*~~|\b[a-z]{2,10}:\/\/\S*/gi
const mayHoldAside = /\]\(|<|~~|:\/\//
const notProse = new RegExp(`(\`+)[^\`]*\\1|${aside.source}|<[a-z/][^<>]*>`, 'gi')

/** With spaces in place of addresses, comments and what is struck out. */
export const withoutAsides = (raw: string): string => (mayHoldAside.test(raw) ? raw.replace(aside, blanked) : raw)

const markup = new RegExp(`[*[\\]]|(?<=${reference})${reference}`, 'g')

function proseOf(cell: Inline, floor: () => Wording): Span {
  const {raw} = cell
  const text =
    raw.includes('`') || mayHoldAside.test(raw) ? raw.replace(notProse, (found) => reference.repeat(found.length)) : raw
  return {
    text,
    pointAt: (offset) => cell.locate(offset),
    wording(start = 0, end = start) {
      return weakest(
        floor(),
        wordingBetween(upTo(text, start).replace(markup, ''), onFrom(text, end).replace(markup, ''))
      )
    }
  }
}

/** The point, text and wording of a claim that is a part of a span. None where the text says that it is absent. */
export function claimsAt(span: Span, start = 0, text = span.text): Claim[] {
  const wording = span.wording(start, start + text.length)
  if (wording === 'absent') return []
  const {line, column} = span.pointAt(start)
  return [{line, column, text, wording: worded(wording)}]
}

/** The same, for a place in a fence. `line` counts from its first line of content. */
export function claimsInFence({block, wording}: Passage, {line, column}: Point, text: string): Claim[] {
  return wording() === 'absent'
    ? []
    : [{line: block.line + line, column, text, fenced: true, wording: worded(wording())}]
}
