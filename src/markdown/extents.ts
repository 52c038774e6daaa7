import type {Block, Outline} from './outline.js'

/** Lines that a reader takes as one: a paragraph, a list item, a table row or a fenced block. */
export interface Extent {
  line: number
  endLine: number
  isFenced: boolean
}

const marks: Partial<Record<Block['kind'], string>> = {paragraph: 't', row: 't', fence: 'f'}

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
  return Array.from(encoded.matchAll(/[tf]\+*/g), ({0: run, index}) => ({
    line: index + 1,
    endLine: index + run.length,
    isFenced: run.startsWith('f')
  }))
}
