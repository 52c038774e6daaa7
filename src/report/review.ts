import type {ChangedLine, Passage, Review} from '../review/model.js'
import {say} from '../support/locale.js'
import {shorten} from '../support/text.js'

export const placeOf = ({path, line, endLine}: Passage): string =>
  `${path}:${line}${endLine > line ? `-${endLine}` : ''}`

export const changeLine = ({path, line, change, text}: ChangedLine): string =>
  `${path}:${line} ${change === 'added' ? '+' : '-'} ${text}`

const maxBlockLines = 8

/** Of a tall block, only the lines that matter, each after its number. */
export function excerptOf({text, line, focus}: Passage): string[] {
  const lines = text.split('\n')
  if (!focus || lines.length <= maxBlockLines) return lines
  return focus.toSorted((left, right) => left - right).map((at) => `${at}: ${lines[at - line] ?? ''}`)
}

/** Each passage with its reason and the changed lines. They are users' text: print them through `plainLines`. */
export function passageLines(passages: readonly Passage[]): string[] {
  return passages.flatMap((passage) => [
    placeOf(passage),
    ...excerptOf(passage).map((line) => `  > ${shorten(line, 600)}`),
    `  ${passage.why}`,
    ...passage.changes.map((change) => `    ${changeLine(change)}`),
    ''
  ])
}

export function reviewLines({passages, notes}: Review): string[] {
  const ending = passages.length
    ? say({
        en: 'Read each passage against the code, and correct what no longer holds.',
        fr: 'Relisez chaque passage au regard du code, et corrigez ce qui n’est plus vrai.'
      })
    : say({en: 'No passage seems to speak of this change.', fr: 'Aucun passage ne semble parler de ce changement.'})
  return [...passageLines(passages), ...notes, ending]
}
