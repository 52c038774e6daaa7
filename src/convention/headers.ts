import {type Outline, plainText} from '../markdown/outline.js'
import {wordSet} from '../support/collections.js'
import {fold} from '../support/text.js'
import {type FoundDate, findDate} from './dates.js'
import {type Field, codeSpansIn, linkTargetsIn, readFields} from './fields.js'
import {type Label, type Language, formatField, label} from './labels.js'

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

export interface ArchiveHeader {
  line: number
  rotation: boolean
  date?: FoundDate
  origin?: string
  reason?: Field
  replacedBy?: Field
}

/** The blockquotes that open a file, above or below its title. */
function openingQuotes({blocks}: Outline): [from: number, to: number][] {
  const spans: [number, number][] = []
  for (const block of blocks.slice(0, 30)) {
    if (block.quoted) spans.push([block.line, block.endLine])
    else if (
      block.kind === 'heading'
        ? block.rank > 1 && block !== blocks[0]
        : !['html', 'other'].includes(block.kind) && spans.length
    )
      break
  }
  return spans
}

function readOpening<Key extends Label>(outline: Outline, keys: Key[]): Partial<Record<Key, Field>> {
  const parts = openingQuotes(outline).map(([from, to]) => readFields(outline.lines, from, to, keys))
  return parts.reduce((all, fields) => ({...fields, ...all}), {})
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
  const dated = [checkedOn, status].find((field) => field && findDate(field.value))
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
    checked: findDate(dated?.value ?? ''),
    checkedLine: dated?.line,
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

/** The paths in a field: in backticks, as links, or bare when that is all there is. */
export function pathsIn(value: string): string[] {
  const marked = [...codeSpansIn(value), ...linkTargetsIn(value)]
  const bare = /^\S*[./]\S*\w/.exec(value)?.[0]
  return (marked.length || !bare ? marked : [bare]).map((path) => path.normalize('NFC').replaceAll('\\', '/'))
}

export function readArchiveHeader(outline: Outline): ArchiveHeader | undefined {
  const spans = openingQuotes(outline)
  const {origin, reason, replacedBy, month} = readOpening(outline, ['origin', 'reason', 'replacedBy', 'month'])
  const quoted = spans.flatMap(([from, to]) =>
    outline.lines.slice(from - 1, to).map((text, index) => ({text, line: from + index}))
  )
  const stamp = quoted.find(({text}) => /\barchive[de]?\b/.test(fold(text.replace(/`[^`]*`/g, ''))))
  const saysRotation = quoted.some(({text}) => /(?:^|[\s*(])rotation\b/i.test(text.replace(/`[^`]*`/g, '')))
  const line = (stamp ?? origin ?? reason ?? month)?.line
  if (line === undefined) return undefined
  return {
    line,
    rotation: saysRotation && (month !== undefined || !reason),
    date: findDate(stamp?.text ?? ''),
    origin: pathsIn(origin?.value ?? '')[0],
    reason: reason && withoutWarning(reason),
    replacedBy: replacedBy && withoutWarning(replacedBy)
  }
}

// The closing warning reads as a wrapped value when it is not in bold.
function withoutWarning(field: Field): Field {
  const warning =
    /(?:this (?:file|document) is |do not use (?:it )?as |ne pas utiliser comme |ce (?:fichier|document) n.est )?(?:not a |no |pas une |a )?source (?:of truth|de v[ée]rit[ée])\.?$/i
  return {
    ...field,
    value: field.endLine > field.line ? field.value.normalize('NFC').replace(warning, '').trim() : field.value
  }
}

const voidWords = wordSet(
  'obsolete obsoletes outdated old deprecated stale unused legacy archived archive perime perimee vieux ancien ancienne inutile',
  'depasse deprecie cleanup clean up menage todo tbd n a na none aucune aucun x xxx reason raison no not longer needed used useful',
  'relevant anymore out of date plus pas jour utile utilise necessaire it this is was now very too est c ce cette devenu devenue',
  'and et the le la page file doc document fiche fichier veraltet obsoleto obsoleta'
)

/** A reason has to say something that can be checked. */
export function isVoidReason(reason: string): boolean {
  return (
    /^(?:<[^<>]*>|\{\{.*\}\}|已?(?:过时|过期|废弃|弃用|不再使用)了?。?|(?:더 이상 )?사용하지 않음\.?)$/.test(
      reason.trim()
    ) ||
    fold(reason)
      .split(' ')
      .every((word) => !word || voidWords.has(word))
  )
}

export function saysNone(value: string): boolean {
  return /^(?:none|nothing|no replacement|aucune?|rien|neant|n a|sans remplacant|pas de remplacant)\b/.test(fold(value))
}

export function noReplacement(language: Language): string {
  return language === 'fr' ? 'aucun remplaçant' : 'none'
}

function formatOpening(date: string, purpose: [fr: string, en: string], fields: string[], language: Language): string {
  const stamp = label('archivedOn', language).replace(/^\S+/, (word) => word.toUpperCase())
  const warning =
    language === 'fr' ? "Ce fichier n'est pas une source de vérité." : 'This file is not a source of truth.'
  return [`⚠️ **${stamp} ${date}**, ${purpose[language === 'fr' ? 0 : 1]}.`, ...fields, `**${warning}**`]
    .map((line) => `> ${line}`)
    .join('\n')
}

export function formatArchiveHeader(
  values: {date: string; origin: string; reason: string; replacedBy: string},
  language: Language
): string {
  const fields = [
    formatField('origin', `\`${values.origin}\``, language),
    formatField('reason', values.reason, language),
    formatField('replacedBy', values.replacedBy, language)
  ]
  return formatOpening(values.date, ['conservé pour mémoire', 'kept for the record'], fields, language)
}

export function formatRotationHeader(
  values: {date: string; origin: string; month: string},
  language: Language
): string {
  const fields = [formatField('origin', `\`${values.origin}\``, language), formatField('month', values.month, language)]
  return formatOpening(values.date, ['rotation du journal', 'changelog rotation'], fields, language)
}
