import {type PageHeader, formatStatus, statusMark} from '../convention/headers.js'
import {columnOf} from '../convention/indexes.js'
import {type Label, type Language, formatField} from '../convention/labels.js'
import {restamped} from '../convention/stamp.js'
import {parseMarkdown} from '../markdown/parse.js'
import type {Edit} from '../model.js'
import {languageOf} from '../repo/docs.js'
import {type IndexRow, addPageRow, docsIndexOf, scopeDigest, scopeOf} from '../levels/pages.js'
import type {Doc} from '../repo/repo.js'
import {UserError} from '../support/errors.js'
import {quote} from '../support/text.js'
import type {Draft} from '../write/draft.js'
import type {TextFile} from '../write/text-file.js'
import {type Outcome, type UpkeepOptions, pathArgument, requireAdopted, requireReadable, upkeep} from './outcome.js'

export function verify(options: UpkeepOptions & {pages: string[]}): Promise<Outcome> {
  return upkeep(options, `verify ${options.pages.join(' ')}`, ({workspace, repo, draft}) => {
    const pages = [...new Set(options.pages.map((page) => pathArgument(workspace, page)))].map((path) => {
      requireAdopted(repo.levelOf(path))
      const doc = repo.doc(path)
      requireReadable(doc)
      if (!doc?.facts.page)
        throw new UserError(`${quote(path)} is not a doc page. Indexes, ADRs, plans and dated logs carry no status.`)
      const dead = scopeOf(doc).find(({files}) => files.length === 0)
      if (dead)
        throw new UserError(
          `The scope ${quote(dead.written)} of ${quote(path)} matches no file. Correct it first, or archive the page.`
        )
      return {doc, header: doc.facts.page}
    })
    for (const {doc, header} of pages) {
      const language = languageOf(repo, doc.level)
      stamp(
        draft.open(doc.path),
        header,
        formatStatus(options.date, scopeDigest(doc), language),
        options.date,
        language
      )
      const row = docsIndexOf(repo, doc.level).rows.get(doc.path)
      if (row) restampRow(draft, row, header, options.date)
    }
    // New rows come last, because they shift the lines of the others. The line that one follows may have been restamped.
    const atLineEnd = (edit: Edit): Edit => ({
      ...edit,
      column: (draft.open(edit.path).lines[edit.line - 1]?.length ?? 0) + 1
    })
    draft.apply(pages.flatMap(({doc, header}) => newRow(doc, header, options.date)).map(atLineEnd))
    return pages.map(({doc}) => `Stamped ${doc.path} as up to date on ${options.date}.`)
  })
}

function stamp(file: TextFile, header: PageHeader, status: string, date: string, language: Language): void {
  const {statusField, checked, checkedLine} = header
  if (checked && checkedLine && checkedLine !== statusField?.line)
    file.splice(checkedLine, 1, [(file.lines[checkedLine - 1] ?? '').normalize('NFC').replace(checked.written, date)])
  if (statusField) {
    const {line, endLine} = statusField
    const old = file.lines.slice(line - 1, endLine).join('\n')
    return file.splice(line, endLine - line + 1, restamped(old, header, status, {date, language}).split('\n'))
  }
  const {blocks, bodyStart} = parseMarkdown(file.text)
  const line = `> ${formatField('status', status, language)}`
  const fields = blocks.slice(0, 2).find(({quoted, cells}) => quoted && /^(?:\*\*|__)/.test(cells[0]?.raw ?? ''))
  if (fields) file.splice(fields.line, 0, [line])
  else file.insertBlock(bodyStart + 1, line)
}

function restampRow(draft: Draft, {index, table, row}: IndexRow, {scope}: PageHeader, date: string): void {
  const file = draft.open(index.path)
  const line = file.lines[row.line - 1] ?? ''
  const cells = line.split(/(?<!\\)\|/)
  const shift = line.trimStart().startsWith('|') ? 1 : 0
  const globs = scope.map(({glob}) => glob)
  const isScopeStale =
    globs.length > 0 && row.cells[columnOf(table, 'scope')]?.paths.some((glob) => !globs.includes(glob))
  const values: [Label, string][] = [
    ['status', statusMark('current')],
    ['checkedOn', date]
  ]
  if (isScopeStale) values.push(['scope', globs.map((glob) => `\`${glob}\``).join(', ')])
  for (const [key, value] of values) {
    const column = columnOf(table, key)
    if (column >= 0 && column + shift < cells.length && cells[column + shift]?.trim() !== value)
      cells[column + shift] = ` ${value} `
  }
  file.splice(row.line, 1, [cells.join('|')])
}

function newRow(doc: Doc, header: PageHeader, date: string): Edit[] {
  if (docsIndexOf(doc.repo, doc.level).reached.has(doc.path)) return []
  const edit = addPageRow({
    ...doc,
    facts: {...doc.facts, page: {...header, status: 'current', checked: {written: date, iso: date}}}
  })
  return edit ? [edit] : []
}
