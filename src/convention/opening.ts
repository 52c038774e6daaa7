import type {Outline} from '../markdown/outline.js'
import {type Field, readFields} from './fields.js'
import type {Label} from './labels.js'

/** The blockquotes that open a file, above or below its title. */
export function openingQuotes({blocks}: Outline): [from: number, to: number][] {
  const spans: [number, number][] = []
  for (const block of blocks.slice(0, 30)) {
    if (block.quoted) spans.push([block.line, block.endLine])
    else if (
      block.kind === 'heading'
        ? block.rank > 1 && block !== blocks[0]
        : !['html', 'other'].includes(block.kind) && spans.length
    )
      break
  }
  return spans
}

export function readOpening<Key extends Label>(outline: Outline, keys: Key[]): Partial<Record<Key, Field>> {
  const parts = openingQuotes(outline).map(([from, to]) => readFields(outline.lines, from, to, keys))
  return parts.reduce((all, fields) => ({...fields, ...all}), {})
}
