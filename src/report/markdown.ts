import type {Finding, Report} from '../model.js'
import {groupBy} from '../support/collections.js'
import {count} from '../support/text.js'
import {visible} from './plain.js'
import {skippedLines, totalsOf, worstFirst} from './totals.js'

export interface MarkdownOptions {
  /** The address that a path is appended to, such as a commit's `blob` URL. */
  linkBase?: string
  maxBytes?: number
}

/** In a code span nothing is markup, a mention or a link. Only a table's pipe needs escaping. */
function code(text: string): string {
  return `\`${visible(text).replaceAll('`', "'").replaceAll('\\|', '\\ |').replaceAll('|', '\\|')}\``
}

function prose(text: string): string {
  // A word joiner keeps GitHub from seeing a mention, an issue number, an emoji code or a web address.
  return visible(text)
    .replace(/[\\`*_[\]<>&|~$!]/g, '\\$&')
    .replace(/[@#]|:(?=\S)|\bwww(?=\.)/g, '$&\u2060')
}

/** A message's own code spans are kept, and everything else in it is text. */
export function markdownText(message: string): string {
  const parts = message.split('`')
  return parts
    .map((part, index) => (index % 2 && index < parts.length - 1 && part.trim() ? code(part) : prose(part)))
    .join('')
}

const icons = {error: '❌', warning: '⚠️', notice: 'ℹ️'}

function row({severity, path, line, rule, message}: Finding, linkBase: string | undefined): string {
  const place = code(line ? `${path}:${line}` : path)
  const encoded = path
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/')
  const linked = linkBase ? `[${place}](${linkBase}/${encoded}${line ? `?plain=1#L${line}` : ''})` : place
  return `| ${icons[severity]} ${severity} | ${linked} | ${markdownText(message)} | ${code(rule)} |`
}

// Room for the headings and the closing lines.
const reserve = 2000

export function formatMarkdown(report: Report, {linkBase, maxBytes = Infinity}: MarkdownOptions = {}): string {
  const ending = [...skippedLines(report.skipped), ...report.notes].map((line) => `- ${markdownText(line)}`)
  const rows = new Map<Finding, string>()
  const levels = new Set<string>()
  let room = maxBytes - reserve - Buffer.byteLength(ending.join('\n'))
  for (const finding of worstFirst(report.findings)) {
    const text = row(finding, linkBase)
    room -= Buffer.byteLength(text) + 1 + (levels.has(finding.level) ? 0 : Buffer.byteLength(finding.level) * 2 + 100)
    if (room < 0) break
    rows.set(finding, text)
    levels.add(finding.level)
  }
  const isNested = report.levels.filter(({kind}) => kind === 'level').length > 1
  const byLevel = groupBy(rows.keys(), ({level}) => level)
  const tables = [...byLevel.keys()]
    .sort()
    .flatMap((level) => [
      ...(isNested ? [`### Level ${code(level)}`] : []),
      [
        '| Severity | Where | Finding | Rule |',
        '|---|---|---|---|',
        ...(byLevel.get(level) ?? []).map((finding) => rows.get(finding))
      ].join('\n')
    ])
  const left = report.findings.length - rows.size
  const cut = left ? [`${count(left, 'more finding')} left out for size. The log lists them all.`] : []
  const skipped = report.skipped.length ? ` ${count(report.skipped.length, 'rule')} skipped in whole or in part.` : ''
  return `${['## cloture', totalsOf(report) + skipped, ...tables, ...cut, ...(ending.length ? [ending.join('\n')] : [])].join('\n\n')}\n`
}
