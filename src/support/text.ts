import {closest, distance} from 'fastest-levenshtein'
import type {Point} from '../model.js'
import {currentLocale, say} from './locale.js'

/** Lower case words without accents, emoji or punctuation: the form in which labels are compared. */
export function fold(text: string): string {
  return text
    .replace(/&#x?[\da-f]+;|&nbsp;/gi, ' ')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, ' ').trim()
}

/** As many spaces, so that what follows keeps its offset. */
export const blanked = (text: string): string => ' '.repeat(text.length)

export function shorten(text: string, length: number): string {
  const line = oneLine(text)
  return line.length > length
    ? `${Array.from(line)
        .slice(0, length - 1)
        .join('')
        .trimEnd()}…`
    : line
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  const isSingular = amount === 1 || (amount === 0 && currentLocale() === 'fr')
  return `${thousands(amount)} ${isSingular ? singular : plural}`
}

export function thousands(amount: number): string {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, say({en: ',', fr: ' '}))
}

/** "a, b and 3 more". */
export function listed(items: readonly string[], max = 3, conjunction = say({en: 'and', fr: 'et'})): string {
  const rest = items.length - max
  const shown = rest > 0 ? [...items.slice(0, max), say({en: `${rest} more`, fr: count(rest, 'autre')})] : items
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}` : shown.join('')
}

/** A user's value inside a message. */
export function quote(value: string): string {
  return `\`${shorten(value, 200).replaceAll('`', "'")}\``
}

export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || word.length > 200) return undefined
  const best = closest(word, known)
  return distance(word, best) <= Math.max(2, Math.floor(word.length / 3)) ? best : undefined
}

/** " Did you mean `x`?", or nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
  const best = nearest(word, known)
  return best ? suggest(best) : ''
}

export function suggest(...words: string[]): string {
  const choices = listed(words.map(quote), 3, say({en: 'or', fr: 'ou'}))
  return say({en: ` Did you mean ${choices}?`, fr: ` Vouliez-vous dire ${choices} ?`})
}

/** Orders by code unit, so that no locale changes a result. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0
}

export function countLines(text: string): number {
  let lines = text && !text.endsWith('\n') ? 1 : 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines += 1
  return lines
}

/** Whether a line is among those of a block, a field or an entry. */
export function spansLine(span: {line: number; endLine: number}, line: number): boolean {
  return span.line <= line && line <= span.endLine
}

export function codePoints(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0)
}

/** Turns offsets into points. Quickest when they are asked for in rising order. */
export function locator(text: string): (offset: number) => Point {
  let line = 1
  let start = 0
  let end = text.indexOf('\n')
  return (offset) => {
    if (offset < start) [line, start, end] = [1, 0, text.indexOf('\n')]
    while (end >= 0 && end < offset) [line, start, end] = [line + 1, end + 1, text.indexOf('\n', end + 1)]
    return {line, column: offset - start + 1}
  }
}

/** As `matchAll`, without the copy of the pattern that each call of it makes. The pattern is global and never matches ''. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match; (match = pattern.exec(text));) matches.push(match)
  return matches
}

export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
}

/** The form in which two people's wordings are the same. Unlike `fold`, it keeps symbols: `C#` is not `C++`. */
export function comparable(text: string): string {
  const plain = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[*_`"“”«»\\]/g, '')
    .replaceAll('’', "'")
  return oneLine(plain)
    .replace(/ ?([,;:!?]) ?/g, '$1 ')
    .replace(/[ .!?。！？]{1,9}$/, '')
}
