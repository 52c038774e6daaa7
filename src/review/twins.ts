import {type TermReader, kindOfTerm} from '../language/names.js'
import {overlap} from '../language/terms.js'
import type {Clue} from './clues.js'
import type {FileDiff, Line} from './diff.js'
import type {Reading} from './rank.js'

const maxSentences = 100
const leastTerms = 4
const kept = 0.8

/** The passages that still hold a sentence which the change corrected in a document. */
export function twinClues(readings: Reading[], files: FileDiff[], termsOf: TermReader): [Reading, Clue][] {
  const sentencesIn = (lines: Line[]): {line: Line; terms: Map<string, string>}[] =>
    lines.flatMap((line) => line.text.split(/(?<=[.!?;])\s|[。；]/).map((text) => ({line, terms: termsOf(text)})))
  const corrections = files.flatMap((file) => {
    if (!file.isProse || file.removed.length === 0) return []
    const added = sentencesIn(file.added.slice(0, maxSentences))
    // Line by line, so that wrapping a paragraph anew loses nothing.
    const now = termsOf(file.added.map(({text}) => text).join('\n'))
    return sentencesIn(file.removed.slice(0, maxSentences)).flatMap(({line, terms}) => {
      const words = [...terms.keys()].filter((term) => kindOfTerm(term) !== 'phrase')
      const lost = words.filter((term) => !now.has(term))
      // A sentence that was only deleted may have been the needless copy.
      const successor =
        lost.length && words.length >= leastTerms && added.find((other) => overlap(terms, other.terms) >= 0.3)
      return successor ? {words, lost, clue: {kind: 'twin', file, lines: [line, successor.line]} satisfies Clue} : []
    })
  })
  return corrections.slice(0, maxSentences).flatMap(({words, lost, clue}) =>
    readings
      .filter(({terms}) => lost.every((term) => terms.has(term)))
      .filter(({terms}) => words.filter((term) => terms.has(term)).length >= words.length * kept)
      .map((reading): [Reading, Clue] => [reading, clue])
  )
}
