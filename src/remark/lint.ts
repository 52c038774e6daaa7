import type {Root, RootContent} from 'mdast'
import remarkLint from 'remark-lint'
import {type Processor, unified} from 'unified'
import {VFile} from 'vfile'
import {type Control, controlVerbs} from '../markdown/controls.js'
import type {Finding} from '../model.js'
import {linesOf} from '../repo/docs.js'
import type {Doc} from '../repo/repo.js'
import type {Rule} from '../rules/rule.js'
import {memoized} from '../support/collections.js'
import {bind, pluginFor} from './plugin.js'

const emptyTree: Root = {type: 'root', children: []}
const obeyComments = unified().use(remarkLint)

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

/** Runs the document rules as remark-lint plugins, on cached facts in place of a freshly parsed tree. */
export function documentLinter(rules: readonly Rule[]): (doc: Doc) => Finding[] {
  const processorFor = memoized((roles: string): Processor => {
    const own = rules.filter((rule) => rule.document && rule.roles?.some((role) => roles.split(',').includes(role)))
    return unified().use(own.map(pluginFor)).freeze()
  })
  return (doc) => {
    const file = new VFile()
    const binding = bind(file, doc)
    processorFor(doc.roles.join()).runSync(emptyTree, file)
    if (binding.crash) throw binding.crash
    if (doc.facts.controls && file.messages.length) {
      file.value = linesOf(doc).join('\n')
      obeyComments.runSync(skeletonOf(doc.facts.controls), file)
    }
    return file.messages.flatMap((message) => binding.findings.get(message) ?? [])
  }
}
