import {escapeRegExp} from '../support/text.js'
import type {Style} from './labels.js'
import type {PageHeader} from './page-header.js'

const statusLabel = /(?<!\p{L})statu[st][^:：\n]{0,20}(?:[:：](?:\s?(?:\*\*|__)(?=\s))?|$)/imu
const scopeMark = '(?:commit|digest|empreinte) `?[\\da-f]{6,40}`?'
const stampParts = [
  '[✅🟡🔴\\uFE0F]|&#x[\\da-f]+;',
  '[àa] jour|up.to.date|current|[àa] v[ée]rifier|to (?:be )?(?:verif(?:y|ied)|check)|obsol[eè]te|outdated|p[ée]rim[ée]e?',
  '(?:last )?(?:checked|verified)(?: on)?|v[ée]rifi[ée]e? le',
  scopeMark
]

// What follows a stamp on its line without belonging to the status.
const nextField = /^[\s.*_)]*(?:$|[·|\n]|<br|(?<=\*\*|__)\p{L})/u

/** The lines of a status field with a new stamp. Remarks after the old one, and other fields on its lines, stay. */
export function restamped(
  field: string,
  {status, checked}: PageHeader,
  stamp: string,
  {date, language}: Style
): string {
  const text = field.normalize('NFC')
  const {0: label = '', index = 0} = statusLabel.exec(text) ?? {}
  const opening = text.slice(0, index + label.length) + (/[:：]/.test(label) ? '' : ':')
  const value = text.slice(index + label.length)
  const parts = [...stampParts, ...(checked ? [escapeRegExp(checked.written)] : [])].join('|')
  // One word that is no status of ours, such as "draft", is replaced like one.
  const unknown = status ? '' : '(?:\\s*\\p{L}+)?'
  const [old = ''] = new RegExp(`^${unknown}(?:[\\s,;:>*_(—–-]{0,12}(?:${parts})){0,12}`, 'iu').exec(value) ?? []
  const withoutMark = (part: string): string => part.replace(new RegExp(`, ${scopeMark}`, 'i'), '')
  let rest = value.slice(old.length)
  if (checked && !old.includes(checked.written))
    rest = rest.replace(
      new RegExp(`(?<=(?:checked|verified|reviewed|vérifié)[^,;]{0,20})${escapeRegExp(checked.written)}`, 'i'),
      date
    )
  // The reason why a page was doubtful must not read as a remark on the new stamp.
  if (status !== 'current' && !nextField.test(rest))
    return `${opening} ${stamp}${language === 'fr' ? ' ; avant :' : '; was:'} ${withoutMark(old + rest).trimStart()}`
  if ((old.match(/\*\*/g)?.length ?? 0) % 2) rest = rest.replace('**', '')
  if (old.includes('(')) rest = rest.startsWith(')') ? rest.slice(1) : rest.replace(/^[,;]? ?/, ' (')
  return `${opening} ${stamp}${withoutMark(rest)}`
}
