import type {Root, RootContent} from 'mdast'
import remarkLint from 'remark-lint'
import {unified} from 'unified'
import {VFile} from 'vfile'
import {type Control, controlVerbs} from '../markdown/controls.js'
import type {Finding, Point} from '../model.js'
import {linesOf} from '../repo/docs.js'
import type {Doc} from '../repo/repo.js'

const obeyComments = unified().use(remarkLint)

/** A finding's range, as a message of remark's has it. */
export function placeOf({line, column = 1, endLine, endColumn}: Finding): {start: Point; end: Point} | undefined {
  return line === undefined
    ? undefined
    : {start: {line, column}, end: {line: endLine ?? line, column: endColumn ?? column}}
}

/** All that remark-lint needs of the tree: each comment, and where what follows it ends. */
function skeletonOf(controls: readonly Control[]): Root {
  const children = controls
    .filter(({verb}) => controlVerbs.includes(verb))
    .map(({comment, line, column, reach}): RootContent => {
      const start = {line, column}
      const following = reach
        ? [{type: 'html' as const, value: '', position: {start, end: {line: reach, column: Infinity}}}]
        : []
      return {
        type: 'blockquote',
        children: [{type: 'html', value: comment, position: {start, end: start}}, ...following]
      }
    })
  return {type: 'root', children}
}

/** remark-lint itself reads the comments, so that they mean the same here as under remark-cli. */
export function withoutIgnored(doc: Doc, findings: Finding[]): Finding[] {
  if (findings.length === 0 || !doc.facts.controls) return findings
  const file = new VFile(linesOf(doc).join('\n'))
  const messages = findings.map((finding) =>
    file.message(finding.message, {place: placeOf(finding), ruleId: `cloture-${finding.rule}`, source: 'remark-lint'})
  )
  obeyComments.runSync(skeletonOf(doc.facts.controls), file)
  const kept = new Set(file.messages)
  return findings.filter((_, index) => kept.has(messages[index] as (typeof messages)[number]))
}
