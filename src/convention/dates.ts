import {say} from '../support/locale.js'
import {matchesIn} from '../support/text.js'

/** `iso` is absent when the text has a date that cannot be used. */
export interface FoundDate {
  written: string
  iso?: string
  problem?: 'ambiguous' | 'impossible'
}

const months = [
  'january|janvier|janv?',
  'february|f[eé]vrier|feb|f[eé]vr?',
  'march|mars|mar',
  'april|avril|apr|avr',
  'may|mai',
  'june|juin|jun',
  'july|juillet|juil|jul',
  'august|ao[uû]t|aug',
  'september|septembre|sept?',
  'october|octobre|oct',
  'november|novembre|nov',
  'december|d[eé]cembre|d[eé]c'
]
const monthName = `(?:${months.join('|')})\\.?`
const day = '\\d{1,2}(?:er|st|nd|rd|th)?'
const forms = [
  '(?<y1>\\d{4})(?<s1>[-/.\u2010\u2011\u2013])(?<m1>\\d{1,2})\\k<s1>(?<d1>\\d{1,2})',
  '(?<first>\\d{1,2})(?<s2>[-/.])(?<second>\\d{1,2})\\k<s2>(?<y2>\\d{4})',
  '(?<y5>\\d{4})[年년] ?(?<m5>\\d{1,2})[月월] ?(?<d5>\\d{1,2})[日일]',
  `(?<d3>${day})\\s(?<m3>${monthName}),?\\s(?<y3>\\d{4})`,
  `\\b(?<m4>${monthName})\\s(?<d4>${day}),?\\s(?<y4>\\d{4})`
]
const anyDate = new RegExp(`(?<!\\d)(?:${forms.join('|')})(?!\\d)`, 'gi')

function monthNumber(name: string): number {
  return months.findIndex((names) => new RegExp(`^(?:${names})\\.?$`, 'i').test(name)) + 1
}

function toIso(year: number, month: number, dayOfMonth: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth))
  const isReal = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth
  return isReal ? date.toISOString().slice(0, 10) : undefined
}

function interpret({0: written, groups = {}}: RegExpExecArray): FoundDate {
  const year = Number(groups.y1 ?? groups.y2 ?? groups.y3 ?? groups.y4 ?? groups.y5)
  let iso: string | undefined
  if (groups.y2) {
    const [first, second] = [Number(groups.first), Number(groups.second)]
    const [dayFirst, monthFirst] = [toIso(year, second, first), toIso(year, first, second)]
    if (dayFirst && monthFirst && dayFirst !== monthFirst) return {written, problem: 'ambiguous'}
    iso = dayFirst ?? monthFirst
  } else {
    const month = Number(groups.m1 ?? groups.m5) || monthNumber(groups.m3 ?? groups.m4 ?? '')
    iso = toIso(year, month, parseInt(groups.d1 ?? groups.d3 ?? groups.d4 ?? groups.d5 ?? '', 10))
  }
  return iso ? {written, iso} : {written, problem: 'impossible'}
}

export function findDates(text: string): FoundDate[] {
  const matches = matchesIn(text.normalize('NFC'), anyDate)
  // `2026.3.1` is more often a version than a date, so it counts only when nothing else does.
  const isDotted = ({groups}: RegExpExecArray): boolean => groups?.s1 === '.'
  const plain = matches.filter((match) => !isDotted(match))
  return plain.length
    ? plain.map(interpret)
    : matches.map(interpret).filter(({iso, written}) => iso && written.length === 10)
}

export function findDate(text: string): FoundDate | undefined {
  return findDates(text)[0]
}

/** Also a day without its year, such as "5 March". */
export function holdsDay(text: string): boolean {
  const month = monthName.replace('may|', '')
  return (
    findDate(text) !== undefined ||
    new RegExp(`\\b(?:${day} ${month}|${month} ${day})(?![a-z\\d])|\\d[月월] ?\\d+[日일]`, 'i').test(text)
  )
}

export function isIsoDate(text: string): boolean {
  return findDate(text)?.iso === text
}

export function daysBetween(earlier: string, later: string): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / 86_400_000)
}

/** Why a date cannot be used, to follow its quoted text. */
export function dateFault({problem}: FoundDate): string {
  return problem === 'ambiguous'
    ? say({
        en: 'is ambiguous: the day and the month could be swapped',
        fr: 'est ambiguë : le jour et le mois pourraient être inversés'
      })
    : say({en: 'is not a day of the calendar', fr: 'n’existe pas dans le calendrier'})
}
