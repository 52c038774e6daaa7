import {type Language, type Style, label} from '../convention/labels.js'
import {asProse} from '../convention/prose.js'
import {
  type ResumeBlock,
  findNextStepsHeading,
  formatResume,
  isTask,
  readResumeBlocks,
  readTasks
} from '../convention/todos.js'
import {type Outline, endBefore, headingsOf, lastFilledLine, sectionEnd} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {comparable, shorten} from '../support/text.js'
import type {TextFile} from '../write/text-file.js'
import type {LevelInput} from './input.js'

/** What a resume block holds that is no state: its terrain check, other sub-sections, tasks with their notes, comments and link definitions. */
function keepsakesIn(outline: Outline, resumes: ResumeBlock[]): string[] {
  const {blocks, lines} = outline
  const holds = ({line, endLine}: {line: number; endLine: number}, at: number): boolean => line <= at && at <= endLine
  const terrain = resumes[0]?.fields.terrain
  const spans = terrain ? [{line: terrain.line, endLine: terrain.endLine}] : []
  const fields = resumes.flatMap((resume) => Object.values(resume.fields))
  const asides = headingsOf(outline)
    .map((heading, index, all) => ({line: heading.line, endLine: endBefore(lines, heading, all[index + 1])}))
    .filter(({line}) => resumes.some((resume) => resume.line < line && line <= resume.endLine))
    .filter((section) => !fields.some((field) => holds(section, field.line) || holds(field, section.line)))
  let taskDepth = Infinity
  for (const block of blocks.filter(({line}) => resumes.some((resume) => holds(resume, line)))) {
    if (asides.some((aside) => holds(aside, block.line))) continue
    const isUnderTask = block.listDepth > taskDepth || (block.listDepth === taskDepth && !block.opensItem)
    if (!isUnderTask) taskDepth = isTask(block) ? block.listDepth : Infinity
    const isKept =
      taskDepth < Infinity || block.kind === 'definition' || (block.kind === 'html' && /^\s*<!--/.test(block.text))
    if (!isKept || (terrain && holds(terrain, block.line))) continue
    const last = spans.at(-1)
    if (last && (isUnderTask || last.endLine + 1 === block.line)) last.endLine = block.endLine
    else spans.push({line: block.line, endLine: block.endLine})
  }
  return [...spans, ...asides].map(({line, endLine}) => lines.slice(line - 1, endLine).join('\n'))
}

/** Replaces every resume block with one. Returns the labels of the fields that had text and got none. */
export function replaceResume(
  file: TextFile,
  resume: NonNullable<LevelInput['resume']>,
  {date, language}: Style
): string[] {
  const outline = parseMarkdown(file.text)
  const blocks = readResumeBlocks(outline)
  const [first] = blocks
  const values = Object.fromEntries(Object.entries(resume).map(([key, value]) => [key, asProse(value)]))
  const text = [formatResume(date, values, language, first?.rank), ...keepsakesIn(outline, blocks)].join('\n\n')

  for (const {line, endLine} of blocks.slice(1).reverse())
    file.splice(
      line,
      endLine - line + (file.lines[endLine]?.trim() === '' && endLine + 1 < file.lines.length ? 2 : 1),
      []
    )
  if (first) file.splice(first.line, first.endLine - first.line + 1, text.split('\n'))
  else file.insertBlock(headingsOf(outline).find(({rank}) => rank === 2)?.line ?? Infinity, text)
  return (['where', 'caveats'] as const)
    .filter((key) => first?.fields[key]?.value && !values[key])
    .map((key) => label(key, language))
}

/** Adds those that are not tasks already, and returns how many. */
export function addIntents(file: TextFile, intents: readonly string[], language: Language): number {
  const outline = parseMarkdown(file.text)
  const keyOf = (text: string): string => comparable(shorten(text, 400))
  const known = new Set(
    readTasks(outline)
      .filter(({done}) => !done)
      .map(({text}) => keyOf(text))
  )
  const tasks = intents
    .map((intent) => asProse(intent.replace(/^\s*(?:[-*] )?\[ \] /, '')))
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
