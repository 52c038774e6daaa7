import type {Point} from '../model.js'

export type Span = [start: number, end: number]

/** All that is ever kept of a secret. */
export interface Secret extends Point {
  /** Such as "a GitHub token". */
  kind: string
  tag: string
}

export const maskCharacter = '•'

/** Keeps the length, and the characters that give Markdown its structure. */
export function mask(text: string, spans: readonly Span[]): string {
  let masked = ''
  for (const [start, end] of spans.toSorted((left, right) => left[0] - right[0])) {
    masked += text.slice(masked.length, start)
    masked += text.slice(masked.length, end).replace(/[^\s`'"|)\]]/g, maskCharacter)
  }
  return masked + text.slice(masked.length)
}

export interface Scan {
  secrets: Secret[]
  masked: string
  spans: Span[]
}
