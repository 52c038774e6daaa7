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
  if (/^\d{4}-\d\d-\d\d/.test(written)) return []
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

/** With `wanted` it gives only those terms, much faster. It remembers every token, so keep it for one piece of work. */
export function termReader(wanted?: ReadonlySet<string>): TermReader {
  const isWanted = (term: string): boolean => wanted?.has(term) ?? true
  const openers = wanted && new Set(Array.from(wanted, (term) => term.split(' ')[1]))
  const known = new Map<string, {terms: string[]; word: string | undefined; opens: boolean}>()
  return (text) => {
    const terms = new Map<string, string>()
    let last: {written: string; word: string} | undefined
    for (const written of tokensOf(text)) {
      let entry = known.get(written)
      if (!entry) {
        const [lower, own] = [written.toLowerCase(), termsOfToken(written)]
        const word = stopWords.has(lower) || own.length === 0 ? undefined : lower
        known.set(written, (entry = {terms: own.filter(isWanted), word, opens: openers?.has(word) ?? true}))
      }
      const {word, opens} = entry
      for (const term of entry.terms) terms.set(term, written)
      const phrase = last && word && ` ${last.word} ${word}`
      if (phrase && isWanted(phrase)) terms.set(phrase, `${last?.written} ${written}`)
      last = word && opens ? {written, word} : undefined
    }
    return terms
  }
}
