import {wordSet} from '../support/collections.js'
import {stem, stopWords} from './vocabulary.js'

// Terms that code and prose can share. A mark opens all but words, so that `retry` in prose is not `maxRetry` in code.

const marks = {'=': 'name', '/': 'name', '#': 'number', ' ': 'phrase'} as const

export type TermKind = 'word' | (typeof marks)[keyof typeof marks]

export const kindOfTerm = (term: string): TermKind => marks[term.charAt(0) as keyof typeof marks] ?? 'word'

export const pathTerm = (path: string): string => `/${path.toLowerCase().replace(/^\./, '')}`

export const numberTerm = (value: number | string): string => `#${value}`

/** A word, words joined as in `src/mail.ts`, `--max-retries` and `1.2.3`, or a run of a script that has no spaces. */
const token = /[\p{LC}\p{N}_]{1,80}(?:(?:[-./:]|\/\.)[\p{LC}\p{N}_]{1,80}){0,12}|\p{Lo}{1,80}/gu
const date = /^\d{4}-\d\d-\d\d/
const wordInName = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu

// "One" is rarely a number, and « neuf » is as often "new".
const numberWords = new Map(
  [
    'two three four five six seven eight nine ten eleven twelve',
    'deux trois quatre cinq six sept huit - dix onze douze'
  ].flatMap((words) => words.split(' ').map((word, index) => [word, index + 2] as const))
)

/** They stand on any line of code, whatever it does. */
const keywords = wordSet('return const let var function func def fn else import export self nil null true false')

const isTelling = (word: string): boolean => /^\D./.test(word) && !stopWords.has(word) && !keywords.has(word)

export function tokensOf(text: string): string[] {
  return text.match(token) ?? []
}

/** A term, and the part of a token that it stands for. */
type Found = [term: string, written: string]

/** A number that is no part of a name, such as the version in `golang:1.26-alpine`, but not the digit in `v1/`. */
const number = /(?<![\p{L}\d.])(?:v(?=\d+\.\d))?\d+(?:\.\d+)*(?![\d.]*\d)/gu

/**
 * The whole token, and its segments and their words, but not the folders on the way to a file. `maxRetries` and
 * `--max-retries` are one name.
 */
function termsOfToken(written: string): Found[] {
  const spelled = numberWords.get(written.toLowerCase())
  if (spelled) return [[numberTerm(spelled), written]]
  if (date.test(written)) return []
  const found: Found[] = []
  const file = written.slice(written.lastIndexOf('/') + 1)
  if (!/^v?[\d.]+$/.test(written)) {
    if (/[./:]/.test(written)) found.push([pathTerm(written), written])
    if (file.includes('.')) found.push([pathTerm(file), file])
    for (const segment of file.split(/[./:]+/)) {
      const words = segment.match(wordInName) ?? []
      if (words.length > 1 && !/^v\d+$/.test(segment)) found.push([`=${words.join('').toLowerCase()}`, segment])
      for (const word of words) if (isTelling(word.toLowerCase())) found.push([stem(word.toLowerCase()), word])
    }
  }
  for (const value of written.match(number) ?? []) {
    const version = value.replace('v', '')
    found.push([numberTerm(version), version])
    const minor = /^\d+\.\d+(?=\.)/.exec(version)?.[0]
    if (minor) found.push([numberTerm(minor), minor])
  }
  return found
}

/** Each term of a text, with the words that it came from. Two neighbouring words are a term too. */
export type TermReader = (text: string) => Map<string, string>

/** With `wanted` it gives only those terms, much faster. It remembers every token, so keep it for one piece of work. */
export function termReader(wanted?: ReadonlySet<string>): TermReader {
  const isWanted = (term: string): boolean => wanted?.has(term) ?? true
  const openers = wanted && new Set(Array.from(wanted, (term) => term.split(' ')[1]))
  const known = new Map<string, {terms: Found[]; word: string | undefined; opens: boolean}>()
  return (text) => {
    const terms = new Map<string, string>()
    let last: {written: string; word: string} | undefined
    for (const written of tokensOf(text)) {
      let entry = known.get(written)
      if (!entry) {
        const [lower, own] = [written.toLowerCase(), termsOfToken(written)]
        const word = stopWords.has(lower) || date.test(written) ? undefined : lower
        known.set(
          written,
          (entry = {terms: own.filter(([term]) => isWanted(term)), word, opens: openers?.has(word) ?? true})
        )
      }
      const {word, opens} = entry
      for (const [term, part] of entry.terms) terms.set(term, part)
      const phrase = last && word && ` ${last.word} ${word}`
      if (phrase && isWanted(phrase)) terms.set(phrase, `${last?.written} ${written}`)
      last = word && opens ? {written, word} : undefined
    }
    return terms
  }
}
