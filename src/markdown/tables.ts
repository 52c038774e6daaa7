import type {Edit} from '../model.js'
import {fold, oneLine} from '../support/text.js'
import {linksIn} from './links.js'
import {type Block, type Outline, piecesOf, plainText} from './outline.js'

export interface Cell {
  text: string
  /** The link targets and code spans in it, in that order. */
  paths: string[]
}

export interface Row {
  line: number
  cells: Cell[]
}

export interface Table {
  /** The header's labels, folded. */
  columns: string[]
  rows: Row[]
  /** The line of the `|---|` row. */
  ruleLine: number
  /** The length of each line from the `|---|` row on, which is where text can be added after it. */
  lengths: number[]
}

function readRow(block: Block, lines: readonly string[]): Row {
  const cells = block.cells.map((cell) => ({
    text: plainText(cell),
    paths: [
      ...linksIn({...block, cells: [cell]}, lines).map(({target}) => target),
      ...piecesOf(cell, 'code').map(({text}) => text)
    ]
  }))
  return {line: block.line, cells}
}

export function readTables({blocks, lines}: Outline): Table[] {
  const tables: Table[] = []
  for (const block of blocks) {
    if (block.kind !== 'row') continue
    const lengthOf = (line: number): number => lines[line - 1]?.length ?? 0
    if (block.header) {
      tables.at(-1)?.rows.push(readRow(block, lines))
      tables.at(-1)?.lengths.push(lengthOf(block.line))
    } else {
      const columns = block.cells.map((cell) => fold(plainText(cell)))
      tables.push({columns, rows: [], ruleLine: block.line + 1, lengths: [lengthOf(block.line + 1)]})
    }
  }
  return tables
}

export function formatRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`
}

/** The edit that makes these cells the row at `index`. */
export function insertRow(path: string, table: Table, cells: readonly string[], index = table.rows.length): Edit {
  return {
    path,
    line: table.ruleLine + index,
    column: (table.lengths[index] ?? 0) + 1,
    remove: '',
    insert: `\n${formatRow(cells)}`
  }
}
