import type {Finding, Report} from '../model.js'
import type {Review} from '../review/model.js'
import {groupBy} from '../support/collections.js'
import {say} from '../support/locale.js'
import {count, shorten} from '../support/text.js'
import {visible} from './plain.js'
import {changeLine, excerptOf} from './review.js'
import {severityName, skippedLines, totalsOf, worstFirst} from './totals.js'

export interface MarkdownOptions {
  /** The address that a path is appended to, such as a commit's `blob` URL. */
  linkBase?: string
  maxBytes?: number
  review?: Review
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

function link(
  {path, line, endLine}: {path: string; line?: number; endLine?: number},
  linkBase: string | undefined
): string {
  const place = code(line ? `${path}:${line}` : path)
  const encoded = path
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/')
  const range = endLine && endLine !== line ? `-L${endLine}` : ''
  return linkBase ? `[${place}](${linkBase}/${encoded}${line ? `?plain=1#L${line}${range}` : ''})` : place
}

function row({severity, path, line, rule, message}: Finding, linkBase: string | undefined): string {
  return `| ${icons[severity]} ${severityName(severity)} | ${link({path, line}, linkBase)} | ${markdownText(message)} | ${code(rule)} |`
}

function reviewSection({passages, notes}: Review, linkBase: string | undefined): string[] {
  const rows = passages.map((passage) => {
    const changes = passage.changes.map((change) => `<br>${code(changeLine(change))}`).join('')
    return `| ${link(passage, linkBase)} | ${markdownText(shorten(excerptOf(passage).join('\n'), 400))} | ${markdownText(passage.why)}${changes} |`
  })
  const opening = say({
    en: '### Passages to read again\n\nThis change may have made them false. They never fail the run.\n\n| Where | Passage | Why |',
    fr: '### Passages à relire\n\nCe changement les a peut-être rendus faux. Ils ne font jamais échouer le job.\n\n| Où | Passage | Pourquoi |'
  })
  return rows.length ? [[opening, '|---|---|---|', ...rows].join('\n'), ...notes.map(markdownText)] : []
}

// Room for the headings and the closing lines.
const reserve = 2000

export function formatMarkdown(report: Report, {linkBase, maxBytes = Infinity, review}: MarkdownOptions = {}): string {
  const passages = review ? reviewSection(review, linkBase) : []
  const ending = [...skippedLines(report.skipped), ...report.notes].map((line) => `- ${markdownText(line)}`)
  const rows = new Map<Finding, string>()
  const levels = new Set<string>()
  let room = maxBytes - reserve - Buffer.byteLength([...ending, ...passages].join('\n'))
  for (const finding of worstFirst(report.findings)) {
    const text = row(finding, linkBase)
    room -= Buffer.byteLength(text) + 1 + (levels.has(finding.level) ? 0 : Buffer.byteLength(finding.level) * 2 + 100)
    if (room < 0) break
    rows.set(finding, text)
    levels.add(finding.level)
  }
  const isNested = report.levels.filter(({kind}) => kind === 'level').length > 1
  const byLevel = groupBy(rows.keys(), ({level}) => level)
  const tables = [...byLevel.keys()].sort().flatMap((level) => [
    ...(isNested ? [`### ${say({en: 'Level', fr: 'Niveau'})} ${code(level)}`] : []),
    [
      say({
        en: '| Severity | Where | Finding | Rule |',
        fr: '| Gravité | Où | Problème | Règle |'
      }),
      '|---|---|---|---|',
      ...(byLevel.get(level) ?? []).map((finding) => rows.get(finding))
    ].join('\n')
  ])
  const left = report.findings.length - rows.size
  const cut = left
    ? [
        say({
          en: `${count(left, 'more finding')} left out for size. The log lists them all.`,
          fr: `${count(left, 'autre problème omis', 'autres problèmes omis')} faute de place. Les logs du job les donnent tous.`
        })
      ]
    : []
  const skipped = report.skipped.length
    ? say({
        en: ` ${count(report.skipped.length, 'rule')} skipped in whole or in part.`,
        fr: ` ${count(report.skipped.length, 'règle non appliquée', 'règles non appliquées')}, en tout ou en partie.`
      })
    : ''
  return `${['## cloture', totalsOf(report) + skipped, ...tables, ...cut, ...(ending.length ? [ending.join('\n')] : []), ...passages].join('\n\n')}\n`
}
