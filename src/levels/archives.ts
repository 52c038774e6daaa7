import {type FoundDate, findDate} from '../convention/dates.js'
import {pathsIn} from '../convention/archive-header.js'
import {
  archiveColumns,
  archiveTables,
  cellOf,
  cellsFor,
  columnOf,
  formatTableHead,
  isEmptyRow,
  isPurged
} from '../convention/indexes.js'
import {splitTarget} from '../markdown/link-target.js'
import {type Cell, formatRow, insertRow} from '../markdown/tables.js'
import type {Edit} from '../model.js'
import {weakMemoize} from '../support/collections.js'
import {childOf, isWithin, nameOf, parentOf, relativeTo, resolveFrom} from '../support/paths.js'
import {appendix, docsIn, languageOf} from '../repo/docs.js'
import type {Doc, Level, Repo} from '../repo/repo.js'

export interface ArchiveRow {
  line: number
  /** From the repository's root. A folder covers the files in it. */
  location?: string
  origin?: string
  purged: boolean
}

export function archiveIndexOf(repo: Repo, level: Level): Doc | undefined {
  return docsIn(repo, level, 'archive-index')[0]
}

/** The files that need a row: everything in the archives but their index and housekeeping files. */
export function archivedFiles(repo: Repo, level: Level): string[] {
  const index = archiveIndexOf(repo, level)?.path
  const all = level.archives === undefined ? [] : repo.tree.paths.under(level.archives)
  return all.filter(
    (path) =>
      path !== index &&
      !/^\.(?:git|keep|DS_Store)/.test(nameOf(path)) &&
      !repo.isLeftOut(path) &&
      repo.levelOf(path) === level
  )
}

/** A path as a header or a row gives it: from the level's root, or from the repository's. */
export function fromLevel(level: Level, written: string): string | undefined {
  const path = resolveFrom('', written)
  return path === undefined || (level.root && isWithin(path, level.root)) ? path : childOf(level.root, path)
}

function firstPath(cell: Cell | undefined): string | undefined {
  const written = cell?.paths[0] ?? pathsIn(cell?.text.trim() ?? '')[0]
  // A path that is shown, unlike a link's target, may have a `#` or a `%` in its name.
  const isShown = written !== undefined && /[#%?].*\.\w+$/.test(written) && cell?.text.includes(written)
  return isShown ? written.normalize('NFC') : written && splitTarget(written)?.file
}

export const archiveRows = weakMemoize(({facts, level}: Doc): ArchiveRow[] => {
  const archives = level.archives ?? ''
  const place = (written: string): string | undefined => {
    const path = fromLevel(level, written)
    return path !== undefined && isWithin(path, archives) ? path : resolveFrom(archives, written)
  }
  return archiveTables(facts.tables ?? []).flatMap((table) =>
    table.rows
      .filter((row) => !isEmptyRow(row))
      .map((row) => {
        const [location, origin] = [firstPath(cellOf(table, row, 'location')), firstPath(cellOf(table, row, 'origin'))]
        const month = findDate(cellOf(table, row, 'archivedOn')?.text ?? '')?.iso?.slice(0, 7)
        const implied =
          columnOf(table, 'location') < 0 && month && origin ? `${archives}/${month}/${origin}` : undefined
        return {
          line: row.line,
          location: location ? place(location) : implied,
          origin: origin && fromLevel(level, origin),
          purged: isPurged(table, row)
        }
      })
  )
})

const rowsByLocation = weakMemoize((index: Doc) => new Map(archiveRows(index).map((row) => [row.location, row])))

export function rowFor(index: Doc, path: string): ArchiveRow | undefined {
  const isInside = path !== index.level.archives && isWithin(path, index.level.archives ?? '')
  return isInside ? (rowsByLocation(index).get(path) ?? rowFor(index, parentOf(path))) : undefined
}

export interface RowValues {
  date: string
  /** From the level's root. */
  origin: string
  /** From the repository's root. */
  location: string
  reason: string
  replacedBy: string
}

export function archiveRowCells(
  level: Level,
  {date, origin, location, reason, replacedBy}: RowValues
): Record<(typeof archiveColumns)[number], string> {
  return {
    archivedOn: date,
    origin: `\`${origin}\``,
    location: `\`${relativeTo(level.root, location)}\``,
    reason,
    replacedBy
  }
}

/** Puts the row where its date belongs, newest first. */
export function addArchiveRow(index: Doc, values: RowValues): Edit {
  const cells = archiveRowCells(index.level, values)
  const table =
    archiveTables(index.facts.tables ?? []).find((found) => columnOf(found, 'location') >= 0) ??
    archiveTables(index.facts.tables ?? [])[0]
  if (!table)
    return appendix(
      index,
      `\n\n${formatTableHead(archiveColumns, languageOf(index.repo, index.level))}\n${formatRow(Object.values(cells))}`
    )
  const dates = table.rows.map((row): FoundDate | undefined => findDate(cellOf(table, row, 'archivedOn')?.text ?? ''))
  return insertRow(
    index.path,
    table,
    cellsFor(table, cells),
    dates.findLastIndex((date) => (date?.iso ?? '') > values.date) + 1
  )
}
