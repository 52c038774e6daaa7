import {escapeRegExp} from '../support/text.js'
import type {PageHeader} from './headers.js'

const statusLabel = /(?<!\p{L})statu[st][^:：\n]{0,20}(?:[:：](?:\s?(?:\*\*|__)(?=\s))?|$)/imu
const scopeMark = '(?:commit|digest|empreinte) `?[\\da-f]{6,40}`?'
const stampParts = [
  '[✅🟡🔴\\uFE0F]|&#x[\\da-f]+;',
  '[àa] jour|up.to.date|current|[àa] v[ée]rifier|to (?:be )?(?:verif(?:y|ied)|check)|obsol[eè]te|outdated|p[ée]rim[ée]e?',
  '(?:last )?(?:checked|verified)(?: on)?|v[ée]rifi[ée]e? le',
  scopeMark
]

/** The lines of a status field with a new stamp. Remarks after the old one, and other fields on its lines, stay. */
export function restamped(field: string, {status, checked}: PageHeader, stamp: string, date: string): string {
  const text = field.normalize('NFC')
  const {0: label = '', index = 0} = statusLabel.exec(text) ?? {}
  const opening = text.slice(0, index + label.length) + (/[:：]/.test(label) ? '' : ':')
  const value = text.slice(index + label.length)
  const parts = [...stampParts, ...(checked ? [escapeRegExp(checked.written)] : [])].join('|')
  // A status that is none of ours is replaced up to its first comma.
  const unknown = status ? '' : '[^,;·|*<(\\n]*(?<!\\s)'
  const [old = ''] = new RegExp(`^${unknown}(?:[\\s,;:>*_(—–-]{0,12}(?:${parts})){0,12}`, 'iu').exec(value) ?? []
  let rest = value.slice(old.length)
  if ((old.match(/\*\*/g)?.length ?? 0) % 2) rest = rest.replace('**', '')
  if (old.includes('(')) rest = rest.startsWith(')') ? rest.slice(1) : rest.replace(/^[,;]? ?/, ' (')
  if (checked && !old.includes(checked.written)) rest = rest.replace(checked.written, date)
  return `${opening} ${stamp}${rest.replace(new RegExp(`, ${scopeMark}`, 'i'), '')}`
}
