import {stem, stopWords} from './vocabulary.js'

// Terms that code and prose can share. A mark opens all but words, so that `retry` in prose is not `maxRetry` in code.

const marks = {'=': 'name', '/': 'name', '#': 'number', ' ': 'phrase'} as const

export type TermKind = 'word' | (typeof marks)[keyof typeof marks]

export const kindOfTerm = (term: string): TermKind => marks[term.charAt(0) as keyof typeof marks] ?? 'word'

export const pathTerm = (path: string): string => `/${path.toLowerCase().replace(/^\./, '')}`

export const numberTerm = (value: number | string): string => `#${value}`

/** A word, words joined as in `src/mail.ts`, `--max-retries` and `1.2.3`, or a run of a script that has no spaces. */
const token = /[\p{LC}\p{N}_]{1,80}(?:(?:[-./:]|\/\.)[\p{LC}\p{N}_]{1,80}){0,12}|\p{Lo}{1,80}/gu
const wordInName = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu

// "One" is rarely a number, and « neuf » is as often "new".
const numberWords = new Map(
  [
    'two three four five six seven eight nine ten eleven twelve',
    'deux trois quatre cinq six sept huit - dix onze douze'
  ].flatMap((words) => words.split(' ').map((word, index) => [word, index + 2] as const))
)

export function tokensOf(text: string): string[] {
  return text.match(token) ?? []
}

/** The whole token, each of its segments and each of their words. `maxRetries` and `--max-retries` are one name. */
function termsOfToken(written: string): string[] {
  const spelled = numberWords.get(written.toLowerCase())
  if (spelled) return [numberTerm(spelled)]
  if (/^v?\d[\d.]*$/.test(written)) {
    const version = written.replace('v', '')
    return [version, version.split('.', 2).join('.')].map(numberTerm)
  }
  const segments = written.split(/[./:]+/)
  const file = written.slice(written.lastIndexOf('/') + 1)
  const terms = segments.length > 1 ? [written, ...(file.includes('.') ? [file] : [])].map(pathTerm) : []
  for (const segment of segments) {
    const words = (segment.match(wordInName) ?? []).map((word) => word.toLowerCase())
    if (words.length > 1) terms.push(`=${words.join('')}`)
    for (const word of words) if (!stopWords.has(word)) terms.push(/^\d/.test(word) ? numberTerm(word) : stem(word))
  }
  return terms
}

/** Each term of a text, with the words that it came from. Two neighbouring words are a term too. */
export type TermReader = (text: string) => Map<string, string>

/** It remembers the tokens that it has seen, so keep it no longer than one piece of work. */
export function termReader(): TermReader {
  const known = new Map<string, {terms: string[]; lower: string | undefined}>()
  return (text) => {
    const terms = new Map<string, string>()
    let last: {written: string; lower: string} | undefined
    for (const written of tokensOf(text)) {
      let entry = known.get(written)
      if (!entry) {
        const lower = written.toLowerCase()
        known.set(written, (entry = {terms: termsOfToken(written), lower: stopWords.has(lower) ? undefined : lower}))
      }
      const {lower} = entry
      for (const term of entry.terms) terms.set(term, written)
      if (last && lower) terms.set(` ${last.lower} ${lower}`, `${last.written} ${written}`)
      last = lower === undefined ? undefined : {written, lower}
    }
    return terms
  }
}
