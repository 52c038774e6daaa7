import type {Outline} from '../markdown/outline.js'
import {wordSet} from '../support/collections.js'
import {fold} from '../support/text.js'
import {type FoundDate, findDate} from './dates.js'
import {type Field, codeSpansIn, linkTargetsIn} from './fields.js'
import {type Language, formatField, label} from './labels.js'
import {openingQuotes, readOpening} from './opening.js'

export interface ArchiveHeader {
  line: number
  rotation: boolean
  date?: FoundDate
  origin?: string
  reason?: Field
  replacedBy?: Field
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
