import {cellOf, cellsFor, docsTables} from '../convention/indexes.js'
import {splitTarget} from '../markdown/link-target.js'
import {type Row, type Table, insertRow} from '../markdown/tables.js'
import type {Edit} from '../model.js'
import {memoized, weakMemoize} from '../support/collections.js'
import {isWithin, linkTarget, nameOf, parentOf, relativeTo, resolveFrom} from '../support/paths.js'
import {appendix, docsIn} from '../repo/docs.js'
import {pathToday, referencesOf} from '../claims/references.js'
import {statusMark} from '../convention/page-header.js'
import type {Doc, Level, Repo} from '../repo/repo.js'

export interface IndexRow {
  index: Doc
  table: Table
  row: Row
}

export interface DocsIndex {
  top?: Doc
  /** The indexes that the top one leads to, itself included. */
  indexes: Doc[]
  reached: Set<string>
  rows: Map<string, IndexRow>
}

export function rowsOf(index: Doc): (IndexRow & {page: string})[] {
  return docsTables(index.facts.tables ?? []).flatMap((table) =>
    table.rows.flatMap((row) => {
      const cell = cellOf(table, row, 'page')
      const file = splitTarget(cell?.paths[0] ?? cell?.text.trim() ?? '')?.file
      const page =
        file &&
        [parentOf(index.path), index.level.root, '']
          .map((base) => resolveFrom(base, file))
          .find((path) => path && index.repo.doc(path))
      return page ? {index, table, row, page} : []
    })
  )
}

const indexes = weakMemoize((repo: Repo) => memoized((level: Level) => readIndex(repo, level)))

export function docsIndexOf(repo: Repo, level: Level): DocsIndex {
  return indexes(repo)(level)
}

function readIndex(repo: Repo, level: Level): DocsIndex {
  const all = docsIn(repo, level, 'docs-index')
  const tops = all.filter(({path}) => parentOf(path) === level.docs)
  const found: DocsIndex = {top: tops[0], indexes: tops, reached: new Set(), rows: new Map()}
  for (const index of found.indexes) {
    for (const row of rowsOf(index)) found.rows.set(row.page, row)
    // A link to a page that moved is fixed where it stands, and must not get a second row.
    const linked = referencesOf(index).flatMap(({verdict}) => pathToday(verdict) ?? [])
    for (const path of [...linked, ...found.rows.keys()]) found.reached.add(repo.tree.realPath(path) ?? path)
    const isReached = ({path}: Doc): boolean => found.reached.has(path) || found.reached.has(parentOf(path))
    found.indexes.push(...all.filter((other) => !found.indexes.includes(other) && isReached(other)))
  }
  return found
}

/** Lists a page in the nearest index that is itself reached, with what the page's own header says. */
export function addPageRow(page: Doc): Edit | undefined {
  const candidates = docsIndexOf(page.repo, page.level).indexes.filter(({path}) => isWithin(page.path, parentOf(path)))
  const index = candidates.sort((left, right) => right.path.length - left.path.length)[0]
  if (!index || index.facts.refusal || !page.facts.page) return undefined
  const {type = '', scope, status, checked} = page.facts.page
  const name = nameOf(page.path)
    .replace(/\.\w+$/, '')
    .replace(/[[\]\\`*<]/g, '\\$&')
  const link = `[${name}](${linkTarget(relativeTo(parentOf(index.path), page.path))})`
  const table = docsTables(index.facts.tables ?? [])[0]
  if (!table) return appendix(index, `\n\n- ${link}`)
  const globs = scope.map(({glob}) => `\`${glob}\``).join(', ')
  return insertRow(
    index.path,
    table,
    cellsFor(table, {
      page: link,
      type,
      scope: globs,
      status: status ? statusMark(status) : '',
      checkedOn: checked?.iso ?? ''
    })
  )
}
