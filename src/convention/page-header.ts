import {type Outline, plainText} from '../markdown/outline.js'
import {fold} from '../support/text.js'
import {type FoundDate, findDate} from './dates.js'
import {type Field, codeSpansIn} from './fields.js'
import type {Language} from './labels.js'
import {readOpening} from './opening.js'

export type PageStatus = 'current' | 'to-verify' | 'obsolete'

export interface PageHeader {
  statusField?: Field
  /** The room that the status takes: its own line, and the blank ones that set it apart. */
  statusLines?: number
  status?: PageStatus
  checked?: FoundDate
  /** The line that holds the check date. */
  checkedLine?: number
  /** Of the scope's content, as `cloture verify` last saw it. */
  digest?: string
  type?: string
  scopeField?: Field
  scope: {glob: string; line: number}[]
  /** Globs that the scope leaves out, with `!` or after "except". */
  excluded?: string[]
  title?: string
}

const statusWords: [PageStatus, string, RegExp][] = [
  ['current', '✅', /^(?:a jour|up to date|current)\b/],
  ['to-verify', '🟡', /^(?:a verifier|to verify|to be verified|to check)\b/],
  ['obsolete', '🔴', /^(?:obsolete|outdated|perimee?)\b/]
]

export function statusIn(text: string): PageStatus | undefined {
  const byWords = statusWords.find(([, , words]) => words.test(fold(text)))
  const marks = text.replace(/&#x([\da-f]{4,5});/gi, (_, code: string) => String.fromCodePoint(parseInt(code, 16)))
  return (byWords ?? statusWords.find(([, mark]) => marks.includes(mark)))?.[0]
}

export function statusMark(status: PageStatus): string {
  return statusWords.find(([known]) => known === status)?.[1] ?? ''
}

const exception = /(?<=[\s(])(?:except|excluding|but not|sauf|hors)\s[^`,;()]{0,40}(?:`[^`]+`(?:,? (?:and |et )?)?)+/gi

export function readPageHeader(outline: Outline): PageHeader {
  const {status, checkedOn, type, scope} = readOpening(outline, ['status', 'checkedOn', 'type', 'scope', 'seeAlso'])
  const ownDate = findDate(checkedOn?.value ?? '')
  const checked = ownDate ?? findDate(status?.value ?? '')
  const spans = codeSpansIn(scope?.value ?? '')
  const excluded = [
    ...spans.filter((glob) => glob.startsWith('!')),
    ...(scope?.value.match(exception) ?? []).flatMap(codeSpansIn)
  ]
  const globs = spans
    .filter((glob) => !excluded.includes(glob))
    .map((glob) => {
      const below = outline.lines.slice((scope?.line ?? 1) - 1, scope?.endLine).findIndex((line) => line.includes(glob))
      return {glob: glob.normalize('NFC'), line: (scope?.line ?? 1) + Math.max(below, 0)}
    })
  const title = outline.blocks.find(({kind, quoted}) => kind === 'heading' && !quoted)
  return {
    statusField: status,
    statusLines: status && 1 + [-2, 0].filter((step) => outline.lines[status.line + step]?.trim() === '').length,
    status: statusIn(status?.value ?? ''),
    checked,
    checkedLine: checked && (ownDate ? checkedOn : status)?.line,
    digest: /\b(?:digest|empreinte) `?([\da-f]{12})\b/i.exec(status?.value ?? '')?.[1],
    type: type?.value,
    scopeField: scope,
    scope: globs,
    excluded: excluded.length ? excluded.map((glob) => glob.replace(/^!/, '')) : undefined,
    title: title && plainText(title.cells[0])
  }
}

export function formatStatus(date: string, scopeDigest: string | undefined, language: Language): string {
  const stamp = language === 'fr' ? `✅ à jour, vérifié le ${date}` : `✅ up to date, checked on ${date}`
  return scopeDigest ? `${stamp}, ${language === 'fr' ? 'empreinte' : 'digest'} ${scopeDigest}` : stamp
}
