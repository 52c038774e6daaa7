import {type Language, label} from '../convention/labels.js'
import {asProse} from '../convention/prose.js'
import {findNextStepsHeading, readTasks} from '../convention/todos.js'
import {lastFilledLine, sectionEnd} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {comparable, shorten} from '../support/text.js'
import type {TextFile} from '../write/text-file.js'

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
