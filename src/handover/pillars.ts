import type {Journal} from '../convention/block.js'
import {readChangelog} from '../convention/changelog.js'
import {type Language, formatField, label} from '../convention/labels.js'
import {asProse} from '../convention/prose.js'
import {findNextStepsHeading, formatResume, readResumeBlocks, readTasks} from '../convention/todos.js'
import {headingsOf, lastFilledLine, plainText, sectionEnd} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {fold, shorten} from '../support/text.js'
import type {TextFile} from '../write/text-file.js'
import type {LevelInput} from './input.js'

type Entry = NonNullable<LevelInput['entry']>

export interface Style {
  date: string
  language: Language
}

export function formatEntry(entry: Entry, journal: Journal, {date, language}: Style): string {
  const title = asProse(entry.title)
  const fields = (['what', 'why', 'rollback'] as const).flatMap((key) =>
    entry[key]?.trim() ? [[key, asProse(entry[key])] as const] : []
  )
  if (journal === 'date-titre')
    return [`## ${date}, ${title}`, ...fields.map(([key, value]) => formatField(key, value, language))].join('\n\n')
  const sentence = (text: string): string => (/[.!?。]$/.test(text) ? text : `${text}.`)
  const rest = fields.map(([key, value]) =>
    sentence(key === 'what' ? value : `${label(key, language)}${language === 'fr' ? ' :' : ':'} ${value}`)
  )
  // At the start of a list item these would open a heading, a quote or a fence.
  const opening =
    journal === 'crochets'
      ? `[${date}] ${sentence(title)}`
      : `- ${sentence(title).replace(/^(?=[#>]|[-+*] |```|~~~)/, '\\')}`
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
  } else if (journal !== 'keep-a-changelog') file.insertBlock(top?.line ?? Infinity, text)
  else if (top?.kind !== 'unreleased')
    file.insertBlock(top?.line ?? Infinity, `## [Unreleased]\n\n### ${changed}\n\n${text}`)
  else {
    const inside = outline.blocks.filter(({line}) => line > top.line && line <= top.endLine)
    const section = inside.findIndex(
      (block) => block.kind === 'heading' && /^(?:changed|modifie)/.test(fold(plainText(block.cells[0])))
    )
    const next = inside[section + 1]
    if (next?.opensItem) file.splice(next.line, 0, [text])
    else if (section >= 0) file.insertBlock((inside[section]?.endLine ?? 0) + 1, text)
    else file.insertBlock(next?.kind === 'heading' ? next.line : top.endLine + 1, `### ${changed}\n\n${text}`)
  }
}

/** Replaces every resume block with one. Tasks and the terrain check inside the old one are carried over. */
export function replaceResume(
  file: TextFile,
  resume: NonNullable<LevelInput['resume']>,
  {date, language}: Style
): void {
  const outline = parseMarkdown(file.text)
  const blocks = readResumeBlocks(outline)
  const [first] = blocks
  const tasks = readTasks(outline).filter((task) =>
    blocks.some(({line, endLine}) => line < task.line && task.line <= endLine)
  )
  const linesOf = ({line, endLine}: {line: number; endLine: number}): string =>
    file.lines.slice(line - 1, endLine).join('\n')
  const terrain = first?.fields.terrain
  const isInTerrain = ({line}: {line: number}): boolean =>
    terrain !== undefined && terrain.line <= line && line <= terrain.endLine
  const carried = [
    terrain && linesOf(terrain),
    tasks
      .filter((task) => !isInTerrain(task))
      .map(linesOf)
      .join('\n')
  ]
  const values = Object.fromEntries(Object.entries(resume).map(([key, value]) => [key, asProse(value)]))
  const text = [formatResume(date, values, language, first?.rank), ...carried].filter(Boolean).join('\n\n')

  for (const {line, endLine} of blocks.slice(1).reverse())
    file.splice(
      line,
      endLine - line + (file.lines[endLine]?.trim() === '' && endLine + 1 < file.lines.length ? 2 : 1),
      []
    )
  if (first) file.splice(first.line, first.endLine - first.line + 1, text.split('\n'))
  else file.insertBlock(headingsOf(outline).find(({rank}) => rank === 2)?.line ?? Infinity, text)
}

/** Adds those that are not tasks already, and returns how many. */
export function addIntents(file: TextFile, intents: readonly string[], language: Language): number {
  const outline = parseMarkdown(file.text)
  const keyOf = (text: string): string => fold(shorten(text, 400)) || text
  const known = new Set(
    readTasks(outline)
      .filter(({done}) => !done)
      .map(({text}) => keyOf(text))
  )
  const tasks = intents
    .map(asProse)
    .filter((intent) => !known.has(keyOf(intent)) && known.add(keyOf(intent)))
    .map((intent) => `- [ ] ${intent}`)
  if (tasks.length === 0) return 0
  const heading = findNextStepsHeading(outline)
  if (!heading) {
    file.insertBlock(Infinity, `## ${label('nextSteps', language)}\n\n${tasks.join('\n')}`)
    return tasks.length
  }
  const end = lastFilledLine(outline.lines, sectionEnd(outline, heading), heading.line)
  const endsInList = (outline.blocks.findLast(({line}) => line <= end)?.listDepth ?? 0) > 0
  if (endsInList) file.splice(end + 1, 0, tasks)
  else file.insertBlock(end + 1, tasks.join('\n'))
  return tasks.length
}
