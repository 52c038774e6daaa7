import type {Outline} from '../markdown/outline.js'
import type {Point} from '../model.js'
import {blanked, shorten} from '../support/text.js'

/** What `cloture init` puts in front of a question that only a person or an agent can answer. */
export const questionPrefix = 'TODO(cloture):'

export interface Placeholder extends Point {
  text: string
}

const variable = /(?<!\$)\{\{\s?(?:[A-Za-z][\w-]*|[A-Z]+ [A-Z ]{1,40})\s?\}\}/
const templateWord =
  'nom|name|chemin|path|cmd|commande?|fichier|file|dir|racine|root|t[âa]che|task|module|command|role|date|title|titre|description|service|folder|dossier'
// Angle brackets are a placeholder only where a value should start; elsewhere they are notation or HTML.
const slot = new RegExp(
  `(?<=^|^\\[[ xX]\\] |\\*\\*\\s?:\\s|:\\*\\*\\s)(?:\`?<(?:${templateWord})>(?![/\\w.-])|<(?![!/]|\\w+:)[^<>=\\n]{0,200} [^<>=]{1,300}(?<!/)>)`,
  'mi'
)
const treeSlot = new RegExp(`^[^\\w<]*(<(?:racine|dir)>)/\\s*(?:#|$)`)

/** At most one a line. */
export function readPlaceholders({blocks}: Outline): Placeholder[] {
  const found = new Map<number, Placeholder>()
  const add = (placeholder: Placeholder): unknown =>
    found.has(placeholder.line) || found.set(placeholder.line, placeholder)
  for (const block of blocks) {
    for (const cell of block.cells) {
      const prose = cell.raw.replace(/`[^`]*`/g, blanked)
      const match = new RegExp(`TODO\\(cloture\\):.*|${variable.source}`).exec(prose) ?? slot.exec(cell.raw)
      if (match)
        add({
          ...cell.locate(match.index),
          text: shorten(cell.raw.slice(match.index, match.index + match[0].length).replace(/^`/, ''), 160)
        })
    }
    if (block.kind !== 'fence') continue
    for (const [index, line] of block.text.split('\n').entries()) {
      const text = line.length < 200 ? treeSlot.exec(line)?.[1] : undefined
      if (text) add({line: block.line + 1 + index, column: line.indexOf(text) + 1, text})
    }
  }
  return [...found.values()]
}
