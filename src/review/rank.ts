import {isTest} from '../documents/set-aside.js'
import {kindOfTerm, termReader, tokensOf} from '../language/names.js'
import {groupBy, memoized, weakMemoize} from '../support/collections.js'
import type {PathList} from '../support/path-list.js'
import {spansLine} from '../support/text.js'
import {type Clue, type Probe, cluesIn} from './clues.js'
import type {FileDiff} from './diff.js'
import {folderProbes} from './folders.js'
import {type Candidate, type Page, type Reading, readingOf, withoutOrdinal} from './passages.js'
import {twinProbes} from './twins.js'

// BM25, with the change as the query. The weights are fitted to real rewrites, which `npm run foresight` replays.
const weights = {
  clue: {gone: 2, departed: 2, changed: 1, enclosing: 0.7, cited: 0.2, counted: 3, listed: 1.5, twin: 20},
  term: {name: 1, phrase: 0.5, number: 0.5, word: 0.25},
  page: {scoped: 3, instructions: 1, manual: 0.5, skill: 0.3},
  /** For a document whose folder or scope the change does not touch. */
  elsewhere: 0.4,
  inCodeSpan: 2,
  inTest: 0.5,
  statesNumber: 1.2,
  /** What each clue to a term adds after the strongest. */
  further: 0.5,
  /** Exponents, which damp a term that its own page repeats, a file that changed much, a tall passage, and a line's block. */
  damping: {repeats: 0.4, diff: 0.2, height: 0.2, block: 0.3},
  /** BM25's `b`. */
  length: 0.3,
  threshold: 0.6
}
const usualTokens = 25
const maxFocus = 3
const maxFurther = 20
const maxNamesSought = 300
const bestShape = weights.statesNumber / (1 - weights.length)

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
  /** In a long fenced block, the lines that the change bears on, best first. */
  focus?: number[]
}

const bestFirst = (left: {score: number}, right: {score: number}): number => right.score - left.score
const heightOf = ({line, endLine}: Candidate): number => endLine - line + 1
const sumOf = (parts: {score: number}[]): number => parts.reduce((sum, {score}) => sum + score, 0)

/** The passages that are likely to speak of the change, best first. `paths` are those that exist after it. */
export function rank(pages: Page[], files: FileDiff[], paths: PathList): Match[] {
  const allTerms = termReader()
  const clues = cluesIn(files, paths, allTerms)
  const probes = [...folderProbes(files, paths, allTerms), ...twinProbes(files, allTerms)]
  const soughtTerms = termReader(new Set([...clues.keys(), ...probes.flatMap(({terms}) => terms)]))
  const isConcerned = concernTest(files, clues, probes)
  const read = pages
    .filter(isConcerned)
    .map((page) => ({page, readings: page.passages().map((passage) => readingOf(passage, soughtTerms))}))
  const rarityOf = rarityIn(read.flatMap(({readings}) => readings))

  const matches = read.flatMap(({page, readings}) => {
    const edit = files.find(({path}) => path === page.path)
    if (edit && edit.before === undefined) return []
    const isRewritten = ({passage}: Match): boolean => edit?.added.some(({line}) => spansLine(passage, line)) ?? false
    const priorOf = priorsFor(page, files)
    const reasonFor = memoized((term: string) => reasonOf(term, clues.get(term) ?? [], priorOf, rarityOf(term)))
    return inBlocks(matchesIn(readings, priorOf, probes, reasonFor)).filter((match) => !isRewritten(match))
  })
  return matches.sort(bestFirst)
}

/** A block stands for its lines, and is worth what the best of them is, less the cost of reading it. */
function inBlocks(matches: Match[]): Match[] {
  return [...groupBy(matches, ({passage}) => passage.block ?? passage)].flatMap(([passage, own]) => {
    const best = own.sort(bestFirst)[0] as Match
    if (!best.passage.block) return best
    const score = best.score / heightOf(passage) ** weights.damping.block
    const focus = own.slice(0, maxFocus).map((match) => match.passage.line)
    return score < weights.threshold ? [] : {passage, score, reasons: best.reasons, focus}
  })
}

/** How much a changed file bears on one page. */
type Priors = (file: FileDiff) => number

/** The passages of one page that reach the threshold. */
function matchesIn(
  readings: Reading[],
  priorOf: Priors,
  probes: Probe[],
  reasonFor: (term: string) => Reason | undefined
): Match[] {
  const repeats = frequencies(readings)
  const probed = new Map(probes.flatMap((probe) => probe.select(readings).map((reading) => [reading, probe.clue])))
  const worthIn = ({inSpans}: Reading, term: string): number =>
    ((reasonFor(term)?.score ?? 0) * (inSpans.has(term) ? weights.inCodeSpan : 1)) /
    (repeats.get(term) ?? 1) ** weights.damping.repeats
  return readings.flatMap((reading) => {
    const {passage, terms} = reading
    const clue = probed.get(reading)
    let worth = 0
    for (const term of terms.keys()) worth += worthIn(reading, term)
    // Nearly all end here, before anything is built for them.
    if (!clue && worth * bestShape < weights.threshold) return []
    const shape = shapeOf(passage)
    const reasons: Reason[] = [...terms].flatMap(([term, word]) => {
      const reason = reasonFor(term)
      return reason ? {...reason, word, score: worthIn(reading, term) * shape} : []
    })
    if (clue) reasons.push({...clue, score: weights.clue[clue.kind] * priorOf(clue.file)})
    const score = sumOf(reasons)
    return score < weights.threshold ? [] : {passage, score, reasons: reasons.sort(bestFirst)}
  })
}

/** Relative to the rarest term, so that one threshold suits one page and a thousand. */
function rarityIn(readings: Reading[]): (term: string) => number {
  const uses = frequencies(readings)
  const idf = (count: number): number => Math.log(1 + (readings.length - count + 1.5) / (count + 0.5))
  return (term) => idf(uses.get(term) ?? 1) / idf(1)
}

/** What a term is worth on one page, under the strongest of its clues. */
function reasonOf(term: string, clues: Clue[], priorOf: Priors, rarity: number): Reason | undefined {
  const [best, ...others] = clues.map((clue) => ({clue, score: strengthOf(clue) * priorOf(clue.file)})).sort(bestFirst)
  if (!best) return undefined
  const strength = best.score + weights.further * sumOf(others.slice(0, maxFurther))
  return {...best.clue, score: strength * weights.term[kindOfTerm(term)] * rarity}
}

const strengthOf = weakMemoize(({kind, file, lines}: Clue): number => {
  const size = lines.length ? 1 + file.removed.length + file.added.length : 1
  return (weights.clue[kind] * (isTest(file.path) ? weights.inTest : 1)) / size ** weights.damping.diff
})

/** In how many of these passages each term stands. */
function frequencies(readings: Reading[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const {terms} of readings) for (const term of terms.keys()) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}

const isNear = (page: Page, files: FileDiff[]): boolean =>
  files.some(({path, from = path}) => page.covers(path) || page.covers(from))

/** A page with a scope speaks of that scope. Elsewhere, only a name that went or a corrected sentence concerns it. */
function concernTest(files: FileDiff[], clues: Map<string, Clue[]>, probes: Probe[]): (page: Page) => boolean {
  const squashed = (text: string): string => text.toLowerCase().replace(/[-_=/]/g, '')
  const went = [...clues].flatMap(([term, own]) =>
    kindOfTerm(term) === 'name' && own.some(({kind}) => kind === 'gone' || kind === 'departed') ? squashed(term) : []
  )
  const holdsOne = (page: Page): boolean => {
    const text = squashed(
      page
        .passages()
        .map((passage) => passage.text)
        .join('\n')
    )
    return went.some((name) => text.includes(name))
  }
  if (went.length > maxNamesSought || probes.some(({clue}) => clue.kind === 'twin')) return () => true
  return (page) => page.kind !== 'scoped' || isNear(page, files) || (went.length > 0 && holdsOne(page))
}

/** A scope is exact, so each file counts for itself. A folder only hints, so one file in it brings the whole change near. */
function priorsFor(page: Page, files: FileDiff[]): Priors {
  if (page.kind === 'scoped')
    return (file) => (isNear(page, [file]) ? weights.page.scoped : weights.elsewhere * weights.page.manual)
  const prior = weights.page[page.kind] * (isNear(page, files) ? 1 : weights.elsewhere)
  return () => prior
}

/** A long passage shares terms by chance and costs more to read. One that states a number goes stale sooner. */
function shapeOf(passage: Candidate): number {
  const length = 1 - weights.length + (weights.length * tokensOf(passage.text).length) / usualTokens
  const height = heightOf(passage) ** weights.damping.height
  return (/\d/.test(withoutOrdinal(passage)) ? weights.statesNumber : 1) / (length * height)
}
