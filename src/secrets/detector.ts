import {matchesIn} from '../support/text.js'
import type {Span} from './mask.js'
import {looksRandom} from './randomness.js'

export interface Match {
  /** Such as "a GitHub token". It is part of a finding's fingerprint. */
  kind: string
  span: Span
}

/** A part of a file, with its `longWords`. */
export interface Passage {
  text: string
  words: string
}

export interface Detector {
  kind: string
  /** The secret is the group `value`, or else the whole match. */
  pattern: RegExp
  /** True of every passage that the pattern matches, and quicker to tell. Detectors that share one share its cost. */
  mayMatch?: (passage: Passage) => boolean
  confirm?: (value: string, match: RegExpExecArray) => boolean
}

/** Bounded, since a line can be a whole file. */
export const before = ({input, index}: RegExpExecArray, length: number): string =>
  input.slice(Math.max(0, index - length), index)

// A dash joins only what stands on both its sides, which it does not in the shell's ${NAME:-default}.
const asWord = (body: string, flags = ''): RegExp => new RegExp(`(?<!\\w|[\\w-]-)(?:${body})(?![\\w-])`, flags)

/** Tokens that their shape gives away. One pass over the long words tells whether a passage holds any of them. */
export function tokens(rows: [kind: string, shape: string, confirm?: Detector['confirm']][]): Detector[] {
  const any = asWord(rows.map(([, shape]) => shape).join('|'))
  const mayMatch = ({words}: Passage): boolean => any.test(words)
  return rows.map(([kind, shape, confirm = looksRandom]) => ({kind, pattern: asWord(shape, 'dg'), mayMatch, confirm}))
}

export function matchesOf(detectors: readonly Detector[], passage: Passage): Match[] {
  const answers = new Map<Detector['mayMatch'], boolean>()
  const matches: Match[] = []
  for (const {kind, pattern, mayMatch, confirm} of detectors) {
    if (!answers.has(mayMatch)) answers.set(mayMatch, mayMatch?.(passage) ?? true)
    if (!answers.get(mayMatch)) continue
    for (const match of matchesIn(passage.text, pattern)) {
      const span = match.indices?.groups?.value ?? match.indices?.[0]
      if (span && confirm?.(passage.text.slice(...span), match) !== false) matches.push({kind, span})
    }
  }
  return matches
}
