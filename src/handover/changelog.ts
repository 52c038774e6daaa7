import type {Journal} from '../convention/block.js'
import {readChangelog} from '../convention/changelog.js'
import {findDate} from '../convention/dates.js'
import {type Language, type Style, colon, formatField, label} from '../convention/labels.js'
import {asProse} from '../convention/prose.js'
import {readResumeBlocks} from '../convention/todos.js'
import {plainText} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {comparable, fold} from '../support/text.js'
import type {TextFile} from '../write/text-file.js'
import type {LevelInput} from './input.js'

type Entry = NonNullable<LevelInput['entry']>

export function formatEntry(entry: Entry, journal: Journal, {date, language}: Style): string {
  const title = asProse(entry.title)
  const fields = (['what', 'why', 'rollback'] as const).flatMap((key) =>
    entry[key]?.trim() ? [[key, asProse(entry[key])] as const] : []
  )
  if (journal === 'date-titre')
    return [`## ${date}, ${title}`, ...fields.map(([key, value]) => formatField(key, value, language))].join('\n\n')
  const sentence = (text: string): string => (/[.!?。]$/.test(text) ? text : `${text}.`)
  const rest = fields.map(([key, value]) =>
    sentence(key === 'what' ? value : `${label(key, language)}${colon(language)} ${value}`)
  )
  // A title that was cut from the start of `what` would say it twice.
  const isRepeated =
    fields[0]?.[0] === 'what' && comparable(fields[0][1]).startsWith(comparable(title.replace(/…$/, '')))
  const lead = (isRepeated && rest.shift()) || sentence(title)
  // At the start of a list item these would open a heading, a quote or a fence.
  const opening = journal === 'crochets' ? `[${date}] ${lead}` : `- ${lead.replace(/^(?=[#>]|[-+*] |```|~~~)/, '\\')}`
  return [opening, ...rest].join(' ')
}

/** On top, in the file's own style. */
export function addEntry(file: TextFile, text: string, journal: Journal, language: Language): void {
  const outline = parseMarkdown(file.text)
  const entries = readChangelog(
    outline,
    readResumeBlocks(outline).map(({line}) => line)
  )
  const top = entries.find(({kind}) => journal === 'keep-a-changelog' || kind !== 'unreleased')
  const changed = language === 'fr' ? 'Modifié' : 'Changed'
  if (journal === 'crochets' && top?.kind === 'line') {
    const bullet = /^[-*] /.exec(file.lines[top.line - 1] ?? '')?.[0] ?? ''
    const isSpaced = entries.length > 1 && file.lines[top.endLine]?.trim() === ''
    file.splice(top.line, 0, isSpaced ? [bullet + text, ''] : [bullet + text])
  } else if (journal !== 'keep-a-changelog') {
    const marks = /^#+/.exec(file.lines[(top?.line ?? 0) - 1] ?? '')?.[0] ?? '##'
    const datedItem = outline.blocks.find(
      ({opensItem, cells}) => opensItem && findDate(cells[0]?.raw.slice(0, 30) ?? '')
    )
    file.insertBlock(top?.line ?? datedItem?.line ?? Infinity, text.replace(/^##/, marks))
  } else if (top?.kind !== 'unreleased')
    file.insertBlock(top?.line ?? Infinity, `## [Unreleased]\n\n### ${changed}\n\n${text}`)
  else {
    const inside = outline.blocks.filter(({line}) => line > top.line && line <= top.endLine)
    const section = inside.findIndex(
      (block) => block.kind === 'heading' && /^(?:changed|modifie)/.test(fold(plainText(block.cells[0])))
    )
    const next = inside[section + 1]
    if (next?.opensItem)
      file.splice(next.line, 0, [text.replace('-', /^[*+]/.exec(file.lines[next.line - 1] ?? '')?.[0] ?? '-')])
    else if (section >= 0) file.insertBlock((inside[section]?.endLine ?? 0) + 1, text)
    else file.insertBlock(next?.kind === 'heading' ? next.line : top.endLine + 1, `### ${changed}\n\n${text}`)
  }
}

/** Entries are found and corrected without their opening mark, which follows the file's style. */
export const withoutMark = (entry: string): string => entry.replace(/^(?:##|-) /, '')
