import {type Block, type Outline, headingsOf, lastFilledLine, plainText} from '../markdown/outline.js'
import type {Point} from '../model.js'
import {fold, shorten} from '../support/text.js'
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

/** A block runs to the next heading, unless that heading is one of its fields. */
function blockUnder({lines}: Outline, headings: Block[], index: number): ResumeBlock {
  const heading = headings[index] as Block
  const isField = (below: Block | undefined): boolean =>
    below !== undefined &&
    below.rank > heading.rank &&
    !taskSection.test(titleOf(below)) &&
    resumeKeys.some((key) => startsWithLabel(titleOf(below), key))
  let after = index + 1
  while (isField(headings[after])) after += 1
  const endLine = lastFilledLine(lines, (headings[after]?.line ?? lines.length + 1) - 1, heading.line)
  const fields = readFields(lines, heading.endLine + 1, endLine, resumeKeys)
  const firstField = Math.min(endLine + 1, ...Object.values(fields).map(({line}) => line))
  const date = findDate(lines.slice(heading.line - 1, Math.min(firstField - 1, heading.line + 4)).join(' '))
  return {line: heading.line, endLine, rank: heading.rank, date, fields}
}

/** "Handoff to the ops team" and "Fix the resume state parser" are tasks: a longer heading needs a field under it. */
export function readResumeBlocks(outline: Outline): ResumeBlock[] {
  const headings = headingsOf(outline)
  const candidates = headings.flatMap((heading, index) => {
    const title = titleOf(heading)
    if (!containsLabel(title, 'resume') && !/^hand ?off\b/.test(title)) return []
    const block = blockUnder(outline, headings, index)
    const words = fold(
      plainText(heading.cells[0])
        .normalize('NFC')
        .replace(block.date?.written ?? '', '')
    )
    const isBare = isLabel(words, 'resume') || (/^hand ?off$/.test(words) && block.date !== undefined)
    const isLikely = startsWithLabel(title, 'resume') || /^hand ?off(?! (?:to|for|with)\b)/.test(title)
    return {block, isSure: Object.keys(block.fields).length > 0 || (isBare && heading.rank > 1), isLikely}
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

export function formatResume(
  date: string,
  values: Partial<Record<ResumeKey, string>>,
  language: Language,
  rank = 2
): string {
  const fields = resumeKeys.flatMap((key) => (values[key] ? formatField(key, values[key], language) : []))
  return [`${'#'.repeat(rank)} 🔄 ${label('resume', language)}, ${date}`, ...fields].join('\n\n')
}
