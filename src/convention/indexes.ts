import {type Cell, type Row, type Table, formatRow} from '../markdown/tables.js'
import {fold} from '../support/text.js'
import {findDate, findDates} from './dates.js'
import {type Label, type Language, label, startsWithLabel} from './labels.js'

export const archiveColumns = ['archivedOn', 'origin', 'location', 'reason', 'replacedBy'] as const
export const docsColumns = ['page', 'type', 'scope', 'status', 'checkedOn'] as const

export function columnOf(table: Table, key: Label): number {
  return table.columns.findIndex((column) => startsWithLabel(column, key))
}

export function cellOf(table: Table, row: Row, key: Label): Cell | undefined {
  return row.cells[columnOf(table, key)]
}

export function isEmptyRow({cells}: Row): boolean {
  return cells.every(({text}) => !text.trim())
}

export function archiveTables(tables: readonly Table[]): Table[] {
  return tables.filter((table) => columnOf(table, 'location') >= 0 || columnOf(table, 'origin') >= 0)
}

export function docsTables(tables: readonly Table[]): Table[] {
  return tables.filter((table) => columnOf(table, 'page') >= 0)
}

/** A reason may itself tell of a deletion. There, the mark opens the cell or is later than the archiving. */
export function isPurged(table: Table, row: Row): boolean {
  const archivedOn = findDate(cellOf(table, row, 'archivedOn')?.text ?? '')?.iso ?? ''
  return row.cells.some((cell) => {
    const mark = /\b(?:supprimee?|purgee?|deleted|purged) (?:le |on )?(?:\d|\w+ \d)/.exec(fold(cell.text))
    if (!mark || mark.index === 0 || cell !== cellOf(table, row, 'reason')) return mark !== null
    return findDates(cell.text).some(({iso = ''}) => iso > archivedOn)
  })
}

/** The values in the order of this table's columns, whatever the user made of them. */
export function cellsFor(table: Table, values: Partial<Record<Label, string>>): string[] {
  const keys = Object.keys(values) as Label[]
  return table.columns.map((column) => values[keys.find((key) => startsWithLabel(column, key)) as Label] ?? '')
}

export function formatTableHead(columns: readonly Label[], language: Language): string {
  return `${formatRow(columns.map((key) => label(key, language)))}\n|${'---|'.repeat(columns.length)}`
}
