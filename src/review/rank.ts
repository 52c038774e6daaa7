import {type TermReader, kindOfTerm, termReader, tokensOf} from '../language/names.js'
import {memoized} from '../support/collections.js'
import type {PathList} from '../support/path-list.js'
import {type Clue, cluesIn} from './clues.js'
import type {FileDiff} from './diff.js'
import {folderClues} from './folders.js'
import type {Candidate, Page} from './passages.js'
import {twinClues} from './twins.js'

// BM25, with the change as the query. The weights are fitted to real rewrites: `npm run foresight` measures them.
export const weights = {
  clue: {gone: 2, departed: 2, changed: 1, enclosing: 1, cited: 0.3, counted: 3, listed: 2, twin: 8},
  term: {name: 1, phrase: 0.5, number: 0.5, word: 0.25},
  page: {scoped: 3, instructions: 1, manual: 0.5, skill: 0.3},
  inCodeSpan: 2,
  inTest: 0.5,
  /** For a document whose folder or scope the change does not touch. */
  elsewhere: 0.4,
  /** Exponents, which damp a term that its own page repeats, a file that changed much, and a tall passage. */
  damping: {repeats: 0.4, diff: 0.2, height: 0.2},
  /** BM25's `b`. */
  length: 0.3,
  threshold: 1
}
const usualTokens = 25

const testFile = /(?:^|[/_.-])(?:tests?|specs?|e2e|fixtures?|testdata)(?:[/_.-]|$)|Tests?\./

/** A passage with its terms, and those among them that stand in code spans. */
export interface Reading {
  passage: Candidate
  terms: Map<string, string>
  code(): Map<string, string>
}

export interface Reason extends Clue {
  /** As the passage has it. */
  word?: string
  score: number
}

export interface Match {
  passage: Candidate
  score: number
  /** The strongest first. */
  reasons: Reason[]
}

function read(passage: Candidate, termsOf: TermReader): Reading {
  let code: Map<string, string> | undefined
  const spans = (): string => (passage.isFenced ? '' : (passage.text.match(/`[^`]+`/g)?.join(' the ') ?? ''))
  return {passage, terms: termsOf(passage.text), code: () => (code ??= termsOf(spans()))}
}

function strengthOf({kind, file, lines}: Clue): number {
  const size = lines.length ? 1 + file.removed.length + file.added.length : 1
  return (weights.clue[kind] * (testFile.test(file.path) ? weights.inTest : 1)) / size ** weights.damping.diff
}

/** In how many of these passages each term stands. */
function frequencies(readings: Reading[], matched: Map<Reading, string[]>): Map<string, number> {
  const counts = new Map<string, number>()
  for (const reading of readings)
    for (const term of matched.get(reading) ?? []) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}

/** The passages that are likely to speak of the change, best first. `paths` are those that exist after it. */
export function rank(pages: Page[], files: FileDiff[], paths: PathList): Match[] {
  const termsOf = termReader()
  const clues = cluesIn(files, paths, termsOf)
  const byPage = pages.map(({passages}) => passages.map((passage) => read(passage, termsOf)))
  const all = byPage.flat()
  const matched = new Map(all.map((reading) => [reading, [...reading.terms.keys()].filter((term) => clues.has(term))]))
  const direct = new Map([...folderClues(byPage, files, paths, termsOf), ...twinClues(all, files, termsOf)])

  const overall = frequencies(all, matched)
  const idf = (uses: number): number => Math.log(1 + (all.length - uses + 1.5) / (uses + 0.5))
  const reasonFor = memoized((term: string): Reason => {
    const scored = (clues.get(term) ?? []).map((clue) => ({...clue, score: strengthOf(clue)}))
    const best = scored.reduce((left, right) => (right.score > left.score ? right : left))
    // Each further file adds less.
    const strength = Math.sqrt(scored.reduce((sum, {score}) => sum + score ** 2, 0))
    // Relative to the rarest term, so that one threshold suits a page and a thousand pages.
    return {...best, score: (strength * weights.term[kindOfTerm(term)] * idf(overall.get(term) ?? 1)) / idf(1)}
  })

  const rewritten = new Map(files.map(({path, added}) => [path, new Set(added.map(({line}) => line))]))
  const matches = pages.flatMap((page, index) => {
    const readings = byPage[index] ?? []
    const own = frequencies(readings, matched)
    const isNear = files.some(({path, from, isProse}) => !isProse && (page.covers(path) || page.covers(from ?? path)))
    const prior = isNear
      ? weights.page[page.kind]
      : weights.elsewhere * Math.min(weights.page[page.kind], weights.page.instructions)
    return readings.flatMap((reading) => {
      const {passage, terms} = reading
      const reasons = (matched.get(reading) ?? []).map((term): Reason => {
        const reason = reasonFor(term)
        const emphasis = reading.code().has(term) ? weights.inCodeSpan : 1
        return {
          ...reason,
          word: terms.get(term),
          score: (reason.score * emphasis) / (own.get(term) ?? 1) ** weights.damping.repeats
        }
      })
      const clue = direct.get(reading)
      if (reasons.length === 0 && !clue) return []
      const lines = Array.from({length: passage.endLine - passage.line + 1}, (_, offset) => passage.line + offset)
      if (lines.some((line) => rewritten.get(page.path)?.has(line))) return []
      const bulk =
        (1 - weights.length + (weights.length * tokensOf(passage.text).length) / usualTokens) *
        lines.length ** weights.damping.height
      for (const reason of reasons) reason.score *= prior / bulk
      if (clue) reasons.push({...clue, score: weights.clue[clue.kind] * (clue.kind === 'twin' ? 1 : prior)})
      const score = reasons.reduce((sum, reason) => sum + reason.score, 0)
      return score < weights.threshold
        ? []
        : {passage, score, reasons: reasons.sort((left, right) => right.score - left.score)}
    })
  })
  return matches.sort((left, right) => right.score - left.score)
}
