import {isName, termsOfToken, tokensOf} from '../language/names.js'
import {memoized} from '../support/collections.js'
import type {FileDiff, Line} from './diff.js'
import {type Candidate, candidatesOf} from './passages.js'
import type {Doc} from '../repo/repo.js'

const weights = {gone: 3, enclosing: 1.5, edited: 1, file: 1, added: 0.4}
const wordWeight = 0.2
const threshold = 1

export interface Clue {
  kind: keyof typeof weights
  file: FileDiff
  lines: Line[]
}

export interface Match {
  passage: Candidate
  score: number
  /** The strongest first, each with the word of the passage that it was found in. */
  reasons: (Clue & {word: string})[]
}

export function rank(docs: Doc[], files: FileDiff[]): Match[] {
  const passages = docs.flatMap(candidatesOf)
  const termsOf = memoized(termsOfToken)
  const termsIn = (text: string): string[] => tokensOf(text).flatMap(termsOf)
  const clues = new Map<string, Clue>()
  const add = (term: string, clue: Clue): void => {
    const known = clues.get(term)
    if (!known || weights[known.kind] < weights[clue.kind]) clues.set(term, clue)
  }
  for (const file of files) {
    const kept = new Set(file.added.flatMap(({text}) => termsIn(text)))
    for (const line of file.removed)
      for (const term of termsIn(line.text)) add(term, {kind: kept.has(term) ? 'edited' : 'gone', file, lines: [line]})
    for (const line of file.added)
      for (const term of termsIn(line.text)) add(term, {kind: 'added', file, lines: [line]})
    for (const [name, lines] of file.enclosing)
      for (const term of termsIn(name)) add(term, {kind: 'enclosing', file, lines})
    for (const term of termsIn(file.from ?? file.path))
      add(term, {kind: file.from || file.after === undefined ? 'gone' : 'file', file, lines: []})
  }
  const edited = new Map(files.map(({path, added}) => [path, added]))
  const uses = new Map<string, number>()
  const found = passages.map((passage) => {
    const words = new Map<string, string>()
    for (const word of tokensOf(passage.text))
      for (const term of termsOf(word)) if (clues.has(term)) words.set(term, word)
    for (const term of words.keys()) uses.set(term, (uses.get(term) ?? 0) + 1)
    return {passage, words}
  })
  return found
    .filter(({passage}) => !edited.get(passage.path)?.some(({line}) => line >= passage.line && line <= passage.endLine))
    .map(({passage, words}) => {
      const reasons = Array.from(words, ([term, word]) => {
        const clue = clues.get(term) as Clue
        return {...clue, word, score: (weights[clue.kind] * (isName(term) ? 1 : wordWeight)) / (uses.get(term) ?? 1)}
      }).sort((left, right) => right.score - left.score)
      return {passage, reasons, score: reasons.reduce((sum, {score}) => sum + score, 0)}
    })
    .filter(({score}) => score >= threshold)
    .sort((left, right) => right.score - left.score)
}
