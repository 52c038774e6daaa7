import {stem, stopWords} from './vocabulary.js'

// Terms that code and prose can share. A name starts with `=`, so that `retry` in prose is not `retry()` in code.

/** A word, or words joined as in `src/mail.ts`, `--max-retries` and `1.2.3`. */
const token = /[\p{L}\p{N}_]{1,80}(?:[-./:][\p{L}\p{N}_]{1,80}){0,12}/gu
const wordInName = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu

export const isName = (term: string): boolean => term.startsWith('=')

/** `maxRetries`, `MAX_RETRIES` and `--max-retries` are one name. */
export const nameTerm = (written: string): string => `=${written.toLowerCase().replace(/[-_]/g, '')}`

export function tokensOf(text: string): string[] {
  return text.match(token) ?? []
}

/** The whole token, each of its segments and each of their words. */
export function termsOfToken(written: string): string[] {
  const terms = new Set<string>()
  const segments = /^v?\d[\d.]*$/.test(written) ? [written.replace('v', '')] : written.split(/[./:]/)
  if (segments.length > 1) terms.add(nameTerm(written))
  for (const segment of segments) {
    const words = segment.match(wordInName) ?? []
    if (words.length > 1) terms.add(nameTerm(segment))
    if (/^[\d.]+$/.test(segment)) terms.add(words.length > 1 ? nameTerm(segment) : segment)
    else for (const word of words.map((each) => each.toLowerCase())) if (!stopWords.has(word)) terms.add(stem(word))
  }
  return [...terms]
}
