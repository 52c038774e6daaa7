import type {Inline, Piece} from '../../markdown/outline.js'
import {type Tone, reference, toneOf} from './tone.js'

/** A code span or a link, in the light of its sentence. */
export interface Mention {
  piece: Extract<Piece, {kind: 'code' | 'link'}>
  /** Counts the sentences of the paragraph. */
  sentence: number
  tone(): Tone
}

const sentenceEnd = /(?<!\b(?:e\.g|i\.e|etc|cf|vs|ex|z\.B))[.!?;](?=\s)|[。！？；]/g
// Nothing further than this from a reference says anything about it.
const reach = 240

export function mentionsIn({pieces}: Inline): Mention[] {
  let text = ''
  const placed: {piece: Mention['piece']; at: number}[] = []
  for (const piece of pieces) {
    if (piece.kind === 'text') text += piece.text
    else if (piece.kind !== 'html') {
      placed.push({piece, at: text.length})
      text += reference
    }
  }
  if (placed.length === 0) return []
  const ends = Array.from(text.matchAll(sentenceEnd), ({index}) => index + 1)
  let sentence = 0
  return placed.map(({piece, at}) => {
    while ((ends[sentence] ?? Infinity) <= at) sentence += 1
    const start = Math.max(ends[sentence - 1] ?? 0, at - reach)
    const end = Math.min(ends[sentence] ?? text.length, at + reach)
    return {
      piece,
      sentence,
      tone: () => (piece.struck ? 'excused' : toneOf(text.slice(start, at).trimStart(), text.slice(at + 1, end)))
    }
  })
}
