import type {Outline} from '../markdown/outline.js'
import {nameOf} from '../support/paths.js'
import {fold} from '../support/text.js'
import {readFields} from './fields.js'

export interface AdrStatus {
  written: string
  line: number
  known: boolean
  superseded: boolean
  successor?: number
}

export function adrNumber(path: string): number | undefined {
  const digits = /^(?:adr[-_ ]?(\d+)|(\d{3,4})-(?!\d\d-))/i.exec(nameOf(path))
  return digits ? Number(digits[1] ?? digits[2]) : undefined
}

export function readAdrStatus({lines}: Outline): AdrStatus | undefined {
  const {status} = readFields(lines, 1, Math.min(lines.length, 40), ['status'])
  if (!status) return undefined
  const own = (lines[status.line - 1] ?? '')
    .replace(/^[^:：]*[:：]?/, '')
    .replace(/[*_]/g, '')
    .trim()
  const written = own || status.value.slice(0, 120)
  const words = fold(written)
  const successor = /\b(?:superseded|supersedee?|remplacee?|replaced)\b(?:\D*?\b(?:par|by)\b\D*(\d+))?/.exec(
    words.replace(/\b\d{4} \d\d \d\d\b/g, '')
  )
  return {
    written,
    line: status.line,
    known: successor !== null || /^(?:proposee?|proposed|acceptee?|accepted|depreciee?|deprecated)\b/.test(words),
    superseded: successor !== null && (successor.index === 0 || successor[1] !== undefined),
    successor: successor?.[1] ? Number(successor[1]) : undefined
  }
}
