import {closest, distance} from 'fastest-levenshtein'
import type {Point} from '../model.js'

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
  return `${thousands(amount)} ${amount === 1 ? singular : plural}`
}

export function thousands(amount: number): string {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',')
}

/** "a, b and 3 more". */
export function listed(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('')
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
  return best ? ` Did you mean ${quote(best)}?` : ''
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
