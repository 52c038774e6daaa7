import {fold} from '../support/text.js'
import {genericCjk, genericWord, stem, stopWords, synonyms} from './vocabulary.js'

const cjkRun = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+/gu
const koreanEnding =
  /(?<=..)(?:합니다|됩니다|입니다|한다|하는|하고|하여|해서|해요|할|에서|으로|에게|부터|까지|[을를이가은는의에로와과도])$/u

export interface Terms {
  /** What the text is about: each comparable form, with the word as it was written. */
  specific: Map<string, string>
  /** The comparable forms of all its words, specific or not. */
  words: Set<string>
  /** How many words could be said of anything. */
  generic: number
}

/** Words for languages with spaces, and overlapping pairs of characters for those without. */
export function termsOf(text: string): Terms {
  const terms: Terms = {specific: new Map(), words: new Set(), generic: 0}
  const composed = text.normalize('NFC')
  const spaced = composed
    .replace(cjkRun, ' ')
    .replace(/\b([cf])#/gi, '$1sharp')
    .replace(/\bc\+\+/gi, 'cpp')
  for (const written of spaced.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []) {
    const word = /^\w+$/.test(written) ? written.toLowerCase() : fold(written)
    if (stopWords.has(word)) continue
    const term = synonyms.get(stem(word)) ?? stem(word)
    terms.words.add(term)
    if (genericWord.test(word)) terms.generic += 1
    else terms.specific.set(term, written.toLowerCase())
  }
  if (composed.search(cjkRun) < 0) return terms

  const specific = composed.replace(genericCjk, (word) => {
    if (word.length > 1) terms.generic += 1
    return ' '
  })
  for (const run of specific.match(cjkRun) ?? []) {
    const word = run.replace(koreanEnding, '')
    for (let start = 0; start + 1 < word.length; start += 1) terms.specific.set(word.slice(start, start + 2), word)
  }
  return terms
}

/** Jaccard's index: shared terms over all terms. */
export function overlap(left: ReadonlyMap<string, unknown>, right: ReadonlyMap<string, unknown>): number {
  let shared = 0
  for (const term of left.keys()) if (right.has(term)) shared += 1
  return shared / (left.size + right.size - shared || 1)
}
