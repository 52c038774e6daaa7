import {type Block, type Outline, headingsOf, lastFilledLine, plainText} from '../markdown/outline.js'
import type {Point} from '../model.js'
import {fold, shorten} from '../support/text.js'
import {type FoundDate, findDate} from './dates.js'
import {type Fields, readFields} from './fields.js'
import {type Language, containsLabel, formatField, label, startsWithLabel} from './labels.js'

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

export function readResumeBlocks(outline: Outline): ResumeBlock[] {
  const headings = headingsOf(outline)
  const titles = headings.map(titleOf)
  const named = titles.map((title) => containsLabel(title, 'resume'))
  const hasNamed = named.includes(true)
  const opens = titles.map((title, index) => {
    // "Handoff" is also an ordinary word, so beside a named block it needs a date to be a second one.
    const isHandoff = /^hand ?off\b/.test(title) && (!hasNamed || findDate(headings[index]?.cells[0]?.raw ?? ''))
    return named[index] || Boolean(isHandoff)
  })

  return headings.flatMap((heading, index) => {
    if (!opens[index]) return []
    let after = index + 1
    while ((headings[after]?.rank ?? 0) > heading.rank && !opens[after] && !taskSection.test(titles[after] ?? ''))
      after += 1
    const endLine = lastFilledLine(outline.lines, (headings[after]?.line ?? outline.lines.length + 1) - 1, heading.line)
    const fields = readFields(outline.lines, heading.endLine + 1, endLine, resumeKeys)
    const firstField = Math.min(endLine + 1, ...Object.values(fields).map(({line}) => line))
    const date = findDate(outline.lines.slice(heading.line - 1, Math.min(firstField - 1, heading.line + 4)).join(' '))
    return {line: heading.line, endLine, rank: heading.rank, date, fields}
  })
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
