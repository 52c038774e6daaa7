import type {Block, Outline} from './outline.js'

/** Lines that a reader judges as one: a paragraph, a list item, a table row or a fenced block. */
export interface Extent {
  kind: 'heading' | 'text' | 'fence'
  line: number
  endLine: number
}

const marks: Partial<Record<Block['kind'], string>> = {heading: 'h', paragraph: 't', row: 't', fence: 'f'}

/** One character a line, because every run loads these for every document. `+` continues what the line above began. */
export function encodeExtents({blocks}: Outline): string {
  let encoded = ''
  for (const {kind, line, endLine, header} of blocks) {
    const mark = kind === 'row' && !header ? undefined : marks[kind]
    if (mark && line > encoded.length) encoded = encoded.padEnd(line - 1) + mark.padEnd(endLine - line + 1, '+')
  }
  return encoded
}

export function decodeExtents(encoded: string): Extent[] {
  return Array.from(encoded.matchAll(/[htf]\+*/g), ({0: run, index}) => ({
    kind: run[0] === 'h' ? 'heading' : run[0] === 'f' ? 'fence' : 'text',
    line: index + 1,
    endLine: index + run.length
  }))
}
