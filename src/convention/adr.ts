import {type Outline, plainText} from '../markdown/outline.js'
import {nameOf} from '../support/paths.js'
import {fold} from '../support/text.js'
import {linkTargetsIn, readFields} from './fields.js'
import {isLabel} from './labels.js'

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

const headerLines = 40
// The statuses of the convention, adr-tools, MADR and log4brains, and their usual synonyms, in folded form.
const standing =
  /^(?:proposed|draft|accepted|approved|adopted|implemented|amended|rejected|withdrawn|deprecated|obsolete|brouillon|(?:propos|accept|approuv|adopt|rejet|refus|abandonn|depreci)ee?)\b/
// adr-tools spells it with a c.
const superseded = /\b(?:super[sc]ede[de]?|remplacee?|replaced)\b/

type Written = Pick<AdrStatus, 'written' | 'line'>

function statusField({lines}: Outline): Written | undefined {
  const {status} = readFields(lines, 1, Math.min(lines.length, headerLines), ['status'])
  if (!status) return undefined
  const own = (lines[status.line - 1] ?? '')
    .replace(/^[^:：]*[:：]?/, '')
    .replace(/[*_]/g, '')
    .trim()
  return {written: own || status.value.slice(0, 120), line: status.line}
}

/** Under a column named Status, or beside a first cell of that name. */
function statusCell({blocks}: Outline): Written | undefined {
  for (const {kind, line, header, cells} of blocks) {
    if (kind !== 'row' || line > headerLines) continue
    const labelIn = (row = cells): number => row.findIndex((cell) => isLabel(fold(plainText(cell)), 'status'))
    const beside = labelIn() === 0 ? cells[1] : undefined
    const value = [beside, header && cells[labelIn(header.cells)]].find((cell) => cell && isKnown(cell.raw))
    if (value) return {written: value.raw.trim(), line}
  }
  return undefined
}

const isKnown = (written: string): boolean => standing.test(fold(written)) || superseded.test(fold(written))

/** The number after "superseded by". A link's file is surer than its title, which may hold any number. */
function successorIn(text: string): number | undefined {
  const named = text.replace(/\[[^[\]]*\]\([^()]*\)/g, (link) => `${adrNumber(linkTargetsIn(link)[0] ?? '') ?? link}`)
  const words = fold(named).replace(/\b\d{4} \d\d \d\d\b/g, '')
  const digits = new RegExp(`${superseded.source}\\D*?\\b(?:par|by)\\b\\D*(\\d+)`).exec(words)?.[1]
  return digits ? Number(digits) : undefined
}

export function readAdrStatus(outline: Outline): AdrStatus | undefined {
  const field = statusField(outline)
  const status = field && isKnown(field.written) ? field : (statusCell(outline) ?? field)
  if (!status) return undefined
  const opensSuperseded = (text: string): boolean => superseded.exec(fold(text))?.index === 0
  const isSuperseded = opensSuperseded(status.written)
  // The successor may have a field or a row of its own.
  const others = isSuperseded ? outline.lines.slice(0, headerLines).filter(opensSuperseded) : []
  const successor = [status.written, ...others].map(successorIn).find((number) => number !== undefined)
  return {...status, known: isKnown(status.written), superseded: isSuperseded || successor !== undefined, successor}
}
