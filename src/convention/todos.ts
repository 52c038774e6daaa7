import {type Block, type Outline, endBefore, headingsOf, lastFilledLine, plainText} from '../markdown/outline.js'
import type {Point} from '../model.js'
import {fold, shorten} from '../support/text.js'
import {lineEntryIn} from './changelog.js'
import {type FoundDate, findDate} from './dates.js'
import {type Fields, readFields} from './fields.js'
import {type Language, containsLabel, formatField, isLabel, label, startsWithLabel} from './labels.js'

const resumeKeys = ['where', 'inProgress', 'next', 'caveats', 'terrain'] as const
export type ResumeKey = (typeof resumeKeys)[number]

export interface ResumeBlock {
  line: number
  endLine: number
  rank: number
  date?: FoundDate
  fields: Fields<ResumeKey>
}

export interface Task extends Point {
  endLine: number
  text: string
  done: boolean
  due?: string
}

const titleOf = (heading: Block): string => fold(plainText(heading.cells[0]))
const taskSection =
  /^(?:bloque|blocked|prochaines etapes|next steps|dette|debt|idees|uncommitted ideas|ideas|backlog|tasks|taches)\b/

const namesResume = (title: string): boolean => containsLabel(title, 'resume') || /\bhand ?off\b/.test(title)

/** In a file that is also the changelog, entries of one line may follow the last field with no heading between. */
function beforeJournal(lines: readonly string[], lastField: number, end: number): number {
  const hasValue = (line: number): boolean => line > lastField || !/[:：][*_]*\s*$/.test(lines[line - 1] ?? '')
  for (let line = lastField + 1; line <= end; line += 1) {
    const above =
      lines[line - 2]?.trim() === '' && lineEntryIn(lines[line - 1] ?? '') && lastFilledLine(lines, line - 1, lastField)
    if (above && hasValue(above)) return above
  }
  return end
}

/** A block runs to the first heading after its last field. Its fields may stand in sub-sections, but not among the tasks. */
function blockUnder({lines}: Outline, headings: Block[], index: number): ResumeBlock {
  const heading = headings[index] as Block
  const isInside = (below: Block | undefined): boolean =>
    below !== undefined &&
    below.rank > heading.rank &&
    !taskSection.test(titleOf(below)) &&
    !namesResume(titleOf(below))
  let after = index + 1
  while (isInside(headings[after])) after += 1
  const readTo = (last: number): Fields<ResumeKey> => readFields(lines, heading.endLine + 1, last, resumeKeys)
  const found = Object.values(readTo(endBefore(lines, heading, headings[after])))
  const lastField = Math.max(heading.line, ...found.map((field) => field.endLine))
  const sectionsEnd = endBefore(
    lines,
    heading,
    headings.slice(index + 1, after + 1).find(({line}) => line > lastField)
  )
  const endLine = beforeJournal(lines, Math.max(heading.line, ...found.map((field) => field.line)), sectionsEnd)
  const fields = readTo(endLine)
  const firstField = Math.min(endLine + 1, ...Object.values(fields).map(({line}) => line))
  const date = findDate(lines.slice(heading.line - 1, Math.min(firstField - 1, heading.line + 4)).join(' '))
  return {line: heading.line, endLine, rank: heading.rank, date, fields}
}

/** "Handoff to the ops team" and "Fix the resume state parser" are tasks: a longer heading needs a field under it. */
export function readResumeBlocks(outline: Outline): ResumeBlock[] {
  const headings = headingsOf(outline)
  const candidates = headings.flatMap((heading, index) => {
    const title = titleOf(heading)
    if (!namesResume(title)) return []
    const block = blockUnder(outline, headings, index)
    const words = fold(
      plainText(heading.cells[0])
        .normalize('NFC')
        .replace(block.date?.written ?? '', '')
    )
    const isDated = findDate(plainText(heading.cells[0])) !== undefined
    const isBare = isLabel(words, 'resume') || (/^(?:session )?hand ?off$/.test(words) && block.date !== undefined)
    const isLikely = startsWithLabel(title, 'resume') || /^(?:session )?hand ?off(?! (?:to|for|with)\b)/.test(title)
    const hasFields = Object.keys(block.fields).length > 0 && (isDated || isLikely || !/ hand ?off\b/.test(title))
    const isTitled = isBare || (isDated && startsWithLabel(title, 'resume'))
    return {block, isSure: hasFields || (isTitled && heading.rank > 1), isLikely}
  })
  const sure = candidates.filter(({isSure}) => isSure)
  return (sure.length ? sure : candidates.filter(({isLikely}) => isLikely).slice(0, 1)).map(({block}) => block)
}

export function isTask({opensItem, cells}: Block): boolean {
  return opensItem && /^\[[ xX]\](?:\s|$)/.test(cells[0]?.raw ?? '')
}

export function readTasks({blocks}: Outline): Task[] {
  return blocks.filter(isTask).flatMap(({cells: [cell], endLine}) => {
    if (!cell) return []
    const dueText = /\((?:[ée]ch[ée]ance|due)\b([^()]{1,40})\)/i.exec(cell.raw.normalize('NFC'))?.[1]
    return {
      ...cell.locate(0),
      endLine,
      text: shorten(cell.raw.slice(3), 400),
      done: cell.raw[1] !== ' ',
      due: findDate(dueText ?? '')?.iso
    }
  })
}

export function findNextStepsHeading(outline: Outline): Block | undefined {
  return headingsOf(outline).find((heading) => startsWithLabel(titleOf(heading), 'nextSteps'))
}

export function formatResume(date: string, values: Partial<Record<ResumeKey, string>>, language: Language): string {
  const fields = resumeKeys.flatMap((key) => (values[key] ? formatField(key, values[key], language) : []))
  return [`## 🔄 ${label('resume', language)}, ${date}`, ...fields].join('\n\n')
}
