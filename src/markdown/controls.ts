import type {Point} from '../model.js'
import {nearest} from '../support/text.js'
import {type Outline, piecesOf} from './outline.js'

/** A `<!--lint …-->` comment, with the last line of what follows it. */
export interface Control extends Point {
  comment: string
  verb: string
  reach?: number
}

export const controlVerbs = ['ignore', 'disable', 'enable']

const pattern = /^<!--\s*lint(?:\s+(\S*?)(?:\s[^]*)?)?-->$/

export function readControls({blocks}: Outline): Control[] {
  const controls: Control[] = []
  const add = (html: string, place: () => Point, reach: number | undefined): void => {
    const comment = html.trim()
    const match = comment.length < 2000 ? pattern.exec(comment) : null
    const verb = match?.[1] ?? ''
    // `<!-- lint rules are in eslint.config.js -->` is a remark.
    const isMeant = /^<!--lint|cloture/.test(comment) || nearest(verb, controlVerbs) !== undefined
    if (match && isMeant) controls.push({...place(), comment, verb, reach})
  }
  for (const block of blocks) {
    if (block.kind === 'html') add(block.text, () => ({line: block.line, column: 1}), block.nextEndLine)
    for (const cell of block.cells) {
      if (!cell.raw.includes('<!--')) continue
      for (const {text, offset} of piecesOf(cell, 'html')) add(text, () => cell.locate(offset), block.endLine)
    }
  }
  return controls
}
