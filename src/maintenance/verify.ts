import {locateField} from '../convention/fields.js'
import {columnOf} from '../convention/indexes.js'
import {type Label, type Language, formatField} from '../convention/labels.js'
import {type PageHeader, formatStatus, readPageHeader, statusMark} from '../convention/page-header.js'
import {restamped} from '../convention/stamp.js'
import {parseMarkdown} from '../markdown/parse.js'
import type {Edit} from '../model.js'
import {languageOf} from '../repo/docs.js'
import {type IndexRow, addPageRow, docsIndexOf} from '../levels/docs-index.js'
import {scopeDigest, scopeOf} from '../levels/scope.js'
import type {Doc} from '../repo/repo.js'
import {driftHints, driftOf} from '../review/drift.js'
import {unique} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {listed, oneLine, quote, shellWord} from '../support/text.js'
import type {Draft} from '../write/draft.js'
import type {TextFile} from '../write/text-file.js'
import {type Outcome, type MaintenanceOptions, maintain} from './maintain.js'
import {pathArgument, requireAdopted, requireReadable} from './requirements.js'

export interface VerifyOptions extends MaintenanceOptions {
  pages: string[]
  /** Globs that replace each page's scope. */
  scope?: string[]
}

export function verify({scope = [], ...options}: VerifyOptions): Promise<Outcome> {
  return maintain(options, `verify ${[...options.pages, ...scope].join(' ')}`, ({workspace, repo, draft}) => {
    const pages = unique(options.pages.map((page) => pathArgument(workspace, page))).map((path) => {
      requireAdopted(repo.levelOf(path))
      const stamped = repo.doc(path)
      requireReadable(stamped)
      if (!stamped?.facts.page)
        throw new UserError(
          say({
            en: `${quote(path)} is not a doc page. Indexes, ADRs, plans and dated logs carry no status.`,
            fr: `${quote(path)} n’est pas une fiche. Les index, ADR, plans et journaux datés n’ont pas de statut.`
          })
        )
      const header = scope.length
        ? setScope(draft.open(stamped.path), stamped.facts.page, scope, languageOf(repo, stamped.level))
        : stamped.facts.page
      const doc = {...stamped, facts: {...stamped.facts, page: header}}
      requireLiveScope(doc, scope)
      return {doc, header, stamped}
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
      if (row) restampRow(draft, row, header, options.date, scope.length > 0)
    }
    // New rows come last, because they shift the lines of the others. The line that one follows may have been restamped.
    const atLineEnd = (edit: Edit): Edit => ({
      ...edit,
      column: (draft.open(edit.path).lines[edit.line - 1]?.length ?? 0) + 1
    })
    draft.apply(pages.flatMap(({doc, header}) => newRow(doc, header, options.date)).map(atLineEnd))
    return pages.flatMap(({doc, stamped}) => [
      say({
        en: `Stamped ${doc.path} as up to date on ${options.date}.`,
        fr: `${doc.path} est marquée à jour au ${options.date}.`
      }),
      ...(scopeOf(doc).length ? changesSinceStamp(stamped) : [withoutScope(doc)])
    ])
  })
}

function changesSinceStamp(doc: Doc): string[] {
  const drift = driftOf(doc)
  if (!drift) return []
  const [files, hints] = [listed(drift.files.map(quote), 10), driftHints(doc, drift)]
  const since = `${drift.since.id.slice(0, 7)}, ${drift.since.date}`
  return [
    say({
      en: `  Changed since the last stamp (${since}): ${files}.`,
      fr: `  Modifications depuis la dernière vérification (${since}) : ${files}.`
    }),
    `  ${hints}`
  ]
}

function withoutScope({path}: Doc): string {
  const command = `\`cloture verify ${shellWord(path)} --scope GLOB\``
  return say({
    en: `  It has no scope, so it can never drift. Tie it to its code with ${command}.`,
    fr: `  Elle n’a pas de portée : aucune dérive ne sera jamais signalée. Reliez-la à son code avec ${command}.`
  })
}

function requireLiveScope(doc: Doc, given: string[]): void {
  const globs = scopeOf(doc)
  const isRead = (glob: string): boolean => globs.some(({written}) => written === glob.normalize('NFC'))
  const dead =
    globs.find(({files}) => files.length === 0)?.written ?? given.find((glob) => !glob.startsWith('!') && !isRead(glob))
  if (dead === undefined) return
  const remedy = given.length
    ? say({en: "Give it from the root of the page's level.", fr: 'Indiquez-la depuis la racine du niveau de la fiche.'})
    : say({en: 'Correct it first, or archive the page.', fr: 'Corrigez-la d’abord, ou archivez la fiche.'})
  throw new UserError(
    say({
      en: `The scope ${quote(dead)} of ${quote(doc.path)} matches no file. ${remedy}`,
      fr: `La portée ${quote(dead)} de ${quote(doc.path)} ne correspond à aucun fichier. ${remedy}`
    })
  )
}

/** Returns the header as it then reads. */
function setScope(
  file: TextFile,
  {scopeField, statusField}: PageHeader,
  globs: string[],
  language: Language
): PageHeader {
  const value = globs.map((glob) => `\`${oneLine(glob)}\``).join(', ')
  const field = formatField('scope', value, language)
  if (scopeField) {
    const {line, endLine} = scopeField
    const [first = '', ...wrapped] = file.lines.slice(line - 1, endLine)
    const joined = [first, ...wrapped.map((text) => text.replace(/^[>\s]+/, ''))].join(' ')
    const [start, end] = locateField(joined, 'scope').value
    const label = joined.slice(0, start).replace(/(?<=\S)$/, ' ')
    file.splice(line, endLine - line + 1, [label + value + joined.slice(end)])
  } else if (statusField) file.splice(statusField.endLine + 1, 0, [`> ${field}`])
  else addField(file, field)
  return readPageHeader(parseMarkdown(file.text))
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
  addField(file, formatField('status', status, language))
}

function addField(file: TextFile, field: string): void {
  const {blocks, bodyStart} = parseMarkdown(file.text)
  const line = `> ${field}`
  const fields = blocks.slice(0, 2).find(({quoted, cells}) => quoted && /^(?:\*\*|__)/.test(cells[0]?.raw ?? ''))
  if (fields) file.splice(fields.line, 0, [line])
  else file.insertBlock(bodyStart + 1, line)
}

function restampRow(
  draft: Draft,
  {index, table, row}: IndexRow,
  {scope}: PageHeader,
  date: string,
  isNewScope: boolean
): void {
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
  if (isNewScope || isScopeStale) values.push(['scope', globs.map((glob) => `\`${glob}\``).join(', ')])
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
