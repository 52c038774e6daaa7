import {findDate} from '../convention/dates.js'
import {type Field, holdsLabel, locateField} from '../convention/fields.js'
import {type Language, type Style, formatField, label} from '../convention/labels.js'
import {type ResumeKey, formatResume, isTask, readResumeBlocks} from '../convention/todos.js'
import {type Block, type Outline, headingsOf} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {fold, spansLine} from '../support/text.js'
import type {TextFile} from '../write/text-file.js'

export const stateKeys = ['where', 'inProgress', 'next', 'caveats'] as const
export type StateKey = (typeof stateKeys)[number]

/** One line of Markdown for each field to write. An empty one clears its field, and an absent one leaves it. */
export type ResumeValues = Partial<Record<StateKey, string>>

const range = (first: number, last: number): number[] => Array.from({length: last - first + 1}, (_, at) => first + at)
const blockAt = ({blocks}: Outline, line: number): Block | undefined => blocks.find((block) => spansLine(block, line))

/** The lines below a label that hold its value: the rest of its paragraph, and the list or block that it announces. */
function valueLines(outline: Outline, field: Field, key: ResumeKey): number[] {
  const {lines, blocks} = outline
  const [source = '', own] = [lines[field.line - 1], blockAt(outline, field.line)]
  const {value, isLast} = locateField(source, key)
  if (!own || !isLast) return []
  const wrapped = (from: number, to: number): number[] => {
    const stop = range(from, to).find(
      (line) => holdsLabel(lines[line - 1] ?? '') || /^\s*\|/.test(lines[line - 1] ?? '')
    )
    return range(from, (stop ?? to + 1) - 1)
  }
  const found = own.kind === 'paragraph' ? wrapped(field.line + 1, own.endLine) : []
  if ((found.at(-1) ?? field.line) < own.endLine) return found
  const text = [source.slice(...value), ...found.map((line) => lines[line - 1])].join('').trim()
  const below = blocks.filter(({line}) => line > own.endLine && line <= field.endLine)
  const [first] = below
  if (!first || first.quoted !== own.quoted) return found
  if (first.listDepth > own.listDepth && (own.listDepth > 0 || /^$|[:：]$/.test(text))) {
    // A task is never part of a value, wherever it stands.
    const end = below.findIndex((block) => block.listDepth <= own.listDepth || isTask(block) || block.kind === 'html')
    return [...found, ...below.slice(0, end < 0 ? undefined : end).flatMap(({line, endLine}) => range(line, endLine))]
  }
  if (first.opensItem) return found
  if (first.kind === 'fence' && /^$|[:：]$/.test(text)) return [...found, ...range(first.line, first.endLine)]
  return first.kind === 'paragraph' && !text ? wrapped(first.line, first.endLine) : found
}

/** Takes lines out, with the blank ones that would then stand twice. */
function removeLines(file: TextFile, lines: readonly number[]): void {
  for (const line of lines.toSorted((left, right) => right - left)) {
    file.splice(line, 1, [])
    const isBlank = (at: number): boolean => /^>?\s*$/.test(file.lines[at - 1] ?? 'none')
    if (isBlank(line - 1) && isBlank(line)) file.splice(line - 1, 1, [])
  }
}

export interface FieldValue {
  /** Its prose, as one line. */
  text: string
  /** The list or the code block that follows, as written. */
  below: string[]
}

export function fieldValue(outline: Outline, field: Field | undefined, key: ResumeKey): FieldValue {
  if (!field) return {text: '', below: []}
  const source = outline.lines[field.line - 1] ?? ''
  const lines = valueLines(outline, field, key)
  const isProse = (line: number): boolean => {
    const block = blockAt(outline, line)
    return block?.kind === 'paragraph' && (block.line <= field.line || block.listDepth === 0)
  }
  const prose = lines.filter(isProse)
  const wrapped = prose.map((line) => outline.lines[line - 1]?.replace(/^[>\s]+/, ''))
  return {
    text: [source.slice(...locateField(source, key).value), ...wrapped].join(' ').trim(),
    below: outline.lines.slice(prose.at(-1) ?? field.line, lines.at(-1) ?? field.line)
  }
}

function rewriteField(file: TextFile, outline: Outline, field: Field, key: StateKey, text: string): void {
  const source = file.lines[field.line - 1] ?? ''
  const {whole, value} = locateField(source, key)
  const below = valueLines(outline, field, key)
  const kind = blockAt(outline, field.line)?.kind
  removeLines(file, below)
  if (!text) {
    const rest = source.slice(0, whole[0]) + source.slice(whole[1])
    if (/[\p{L}\p{N}]/u.test(rest)) file.splice(field.line, 1, [rest.replace(/\s*[·|]?\s*$/, '')])
    else removeLines(file, [field.line])
  } else if (kind === 'heading' && value[0] === value[1])
    file.insertBlock(field.line + 1, text.replace(/^(?=[#>|]|[-+*] |```|~~~)/, '\\'))
  else {
    const opening = source.slice(0, value[0]).replace(/(?<=\S)$/, ' ')
    file.splice(field.line, 1, [
      opening + (kind === 'row' ? text.replaceAll('|', '\\|') : text) + source.slice(value[1])
    ])
  }
}

/** In the usual order, and dressed like its neighbour. */
function addField(file: TextFile, outline: Outline, key: StateKey, text: string, language: Language): void {
  const [block] = readResumeBlocks(outline)
  if (!block) return
  const fields = stateKeys.map((known) => block.fields[known])
  const later = fields.slice(stateKeys.indexOf(key)).find(Boolean)
  const neighbour = later ?? fields.findLast(Boolean)
  const own = blockAt(outline, neighbour?.line ?? block.line)
  // What reads as the rest of the field above must stay with it.
  let end = own?.endLine ?? block.line
  for (const next of outline.blocks.filter(({line}) => line > end && line <= (neighbour?.endLine ?? 0))) {
    if (isTask(next) || !['paragraph', 'fence'].includes(next.kind)) break
    end = next.endLine
  }
  const line = later?.line ?? end + 1
  const marks = /^[>\s]*(?:[-*+]\s+)?/.exec(file.lines[(neighbour?.line ?? 0) - 1] ?? '')?.[0].trimStart()
  if (own?.kind === 'row') file.splice(line, 0, [`| **${label(key, language)}** | ${text.replaceAll('|', '\\|')} |`])
  else if (marks) file.splice(line, 0, [marks + formatField(key, text, language)])
  else file.insertBlock(line, formatField(key, text, language))
}

/** Changes one field of the block at `index`, and no other line. */
export function setField(file: TextFile, key: StateKey, text: string, language: Language, index = 0): void {
  const outline = parseMarkdown(file.text)
  const field = readResumeBlocks(outline)[index]?.fields[key]
  if (field) rewriteField(file, outline, field, key, text)
  else if (text) addField(file, outline, key, text, language)
}

export function setDate(file: TextFile, date: string): void {
  const [block] = readResumeBlocks(parseMarkdown(file.text))
  if (!block) return
  const textAt = (line: number): string => (file.lines[line - 1] ?? '').normalize('NFC')
  const written = block.date?.written
  // Below the heading, a date is the block's own only when its line says nothing else.
  const isStamp = (line: number): boolean =>
    /^(?:|date|(?:last )?updated|as of|(?:derniere )?mise a jour)$/.test(fold(textAt(line).replace(written ?? '', '')))
  const line = range(block.line, block.line + 4).find(
    (at) => written && findDate(textAt(at))?.written === written && (at === block.line || isStamp(at))
  )
  if (line && written) return file.splice(line, 1, [textAt(line).replace(written, date)])
  const slot = /,?\s*(?:[<{]*(?:YYYY-MM-DD|AAAA-MM-JJ)[>}]*|<date>|\{\{\s?date\s?\}\})?(?:\s+#+)?\s*$/i
  file.splice(block.line, 1, [`${textAt(block.line).replace(slot, '')}, ${date}`])
}

/** A stacked block loses the fields that were given. Whatever else it holds stays, under a heading that is no resume block's. */
function retireBlock(file: TextFile, index: number, keys: StateKey[], language: Language): void {
  const find = (): ReturnType<typeof readResumeBlocks> => readResumeBlocks(parseMarkdown(file.text))
  const before = find()[index]
  if (!before) return
  // A heading that names itself plainly stays a block's while its fields go.
  const heading = blockAt(parseMarkdown(file.text), before.line)
  const marks = '#'.repeat(before.rank)
  file.splice(before.line, (heading?.endLine ?? before.line) - before.line + 1, [`## ${label('resume', language)}`])
  for (const key of keys) setField(file, key, '', language, index)
  const title = language === 'fr' ? 'Notes antérieures' : 'Earlier notes'
  if (find()[index]?.endLine === before.line) removeLines(file, [before.line])
  else file.splice(before.line, 1, [`${marks} ${title}${before.date ? ` (${before.date.written})` : ''}`])
}

export interface ResumeChange {
  written: StateKey[]
  cleared: StateKey[]
  kept: StateKey[]
}

/** Dates the resume block and changes the fields that are given. Every other line stays where it is. */
export function updateResume(file: TextFile, values: ResumeValues, {date, language}: Style): ResumeChange {
  const outline = parseMarkdown(file.text)
  const blocks = readResumeBlocks(outline)
  const given = stateKeys.filter((key) => values[key] !== undefined)
  const had = (key: StateKey): boolean => Boolean(blocks[0]?.fields[key]?.value)
  if (blocks.length === 0)
    file.insertBlock(
      headingsOf(outline).find(({rank}) => rank === 2)?.line ?? Infinity,
      formatResume(date, values, language)
    )
  else {
    for (let index = blocks.length - 1; index > 0; index -= 1) retireBlock(file, index, given, language)
    setDate(file, date)
    for (const key of given.filter((known) => values[known])) setField(file, key, values[key] ?? '', language)
    for (const key of given.filter((known) => !values[known])) setField(file, key, '', language)
  }
  return {
    written: given.filter((key) => values[key]),
    cleared: given.filter((key) => !values[key] && had(key)),
    kept: stateKeys.filter((key) => !given.includes(key) && had(key))
  }
}
