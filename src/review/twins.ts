import {type TermReader, kindOfTerm} from '../language/names.js'
import {overlap} from '../language/terms.js'
import type {Probe} from './clues.js'
import type {FileDiff, Line} from './diff.js'
import type {Reading} from './passages.js'

const maxLines = 100
const maxProbes = 200
const minWords = 4
/** The share of its terms that a corrected sentence keeps, and the share of its words that a twin has. */
const [likeness, twinShare] = [0.3, 0.8]

/** A path alone has many terms, and says nothing that could be corrected. Chinese and Japanese have no spaces. */
const isSentence = (text: string): boolean => text.trim().split(/\s+/).length > 2 || /[\u3040-\u9fff]/.test(text)

/** For the passages that still hold a sentence which the change corrected in a document. */
export function twinProbes(files: FileDiff[], termsOf: TermReader): Probe[] {
  const sentencesIn = (lines: Line[]): {line: Line; terms: Map<string, string>}[] =>
    lines.slice(0, maxLines).flatMap((line) =>
      line.text
        .split(/(?<=[.!?;])\s|[。；]/)
        .filter(isSentence)
        .map((text) => ({line, terms: termsOf(text)}))
    )
  const probes = files.flatMap((file) => {
    if (!file.isProse || file.removed.length === 0) return []
    const added = sentencesIn(file.added)
    // All the new lines at once, so that wrapping a paragraph anew loses no word.
    const now = termsOf(file.added.map(({text}) => text).join('\n'))
    return sentencesIn(file.removed).flatMap(({line, terms}): Probe[] => {
      const words = [...terms.keys()].filter((term) => kindOfTerm(term) !== 'phrase')
      const lost = words.filter((term) => !now.has(term))
      if (lost.length === 0 || words.length < minWords) return []
      // A sentence that was only deleted may have been the needless copy.
      const successor = added.find((other) => overlap(terms, other.terms) >= likeness)
      const isTwin = ({terms: own}: Reading): boolean =>
        lost.every((term) => own.has(term)) && words.filter((term) => own.has(term)).length >= words.length * twinShare
      return successor
        ? [
            {
              clue: {kind: 'twin', file, lines: [line, successor.line]},
              terms: words,
              select: (page) => page.filter(isTwin)
            }
          ]
        : []
    })
  })
  return probes.slice(0, maxProbes)
}
