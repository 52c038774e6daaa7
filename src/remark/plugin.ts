import type {Root} from 'mdast'
import {lintRule} from 'unified-lint-rule'
import type {VFile} from 'vfile'
import {placeOf} from '../engine/ignore-comments.js'
import type {Finding, LintPlugin} from '../model.js'
import {findingsIn} from '../rules/apply.js'
import type {Rule} from '../rules/rule.js'
import {ruleUrl} from '../rules/url.js'
import {weakMemoize} from '../support/collections.js'
import {documentOf} from './locate.js'

/** The finding behind each message of ours. */
export const findingOf = new WeakMap<VFile['messages'][number], Finding>()

/** The rules that a processor's settings set to `warn`, which `lintRule` does not tell from its default. */
export const loweredIn = weakMemoize((_processor: object) => new Set<string>())

// By tree, because the same file may be processed again after an edit.
const documents = new WeakMap<Root, ReturnType<typeof documentOf>>()

async function lint(rule: Rule, tree: Root, file: VFile): Promise<void> {
  if (!documents.has(tree)) documents.set(tree, documentOf(file))
  const doc = await documents.get(tree)
  if (!doc) return
  for (const finding of findingsIn(rule, doc)) {
    findingOf.set(file.message(finding.message, {place: placeOf(finding)}), finding)
  }
  // remark-lint drops messages between the last text and the end of the tree, where a closing link's target lies.
  delete tree.position?.end.offset
}

/** The rule as a remark-lint plugin. */
export const pluginFor = weakMemoize((rule: Rule): LintPlugin => {
  const attach = lintRule(
    {origin: `remark-lint:cloture-${rule.id}`, url: ruleUrl(rule.id)},
    (tree: Root, file: VFile) => lint(rule, tree, file)
  ) as LintPlugin
  function plugin(this: object, severity?: Parameters<LintPlugin>[0]): undefined {
    const [level] = [severity].flat()
    if (level === 'warn' || level === 1) loweredIn(this).add(rule.id)
    return attach.call(this, severity)
  }
  return Object.defineProperty(plugin, 'name', {value: attach.name})
})
