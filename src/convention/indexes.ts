import {type Cell, type Row, type Table, formatRow} from '../markdown/tables.js'
import {fold} from '../support/text.js'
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

export function isPurged({cells}: Row): boolean {
  return cells.some(({text}) => /\b(?:supprimee?|purgee?|deleted|purged) (?:le |on )?(?:\d|\w+ \d)/.test(fold(text)))
}

/** The values in the order of this table's columns, whatever the user made of them. */
export function cellsFor(table: Table, values: Partial<Record<Label, string>>): string[] {
  const keys = Object.keys(values) as Label[]
  return table.columns.map((column) => values[keys.find((key) => startsWithLabel(column, key)) as Label] ?? '')
}

export function formatTableHead(columns: readonly Label[], language: Language): string {
  return `${formatRow(columns.map((key) => label(key, language)))}\n|${'---|'.repeat(columns.length)}`
}
