import type {Root} from 'mdast'
import {lintRule} from 'unified-lint-rule'
import type {VFile} from 'vfile'
import type {Finding, LintPlugin} from '../model.js'
import type {Doc} from '../repo/repo.js'
import {findingsIn} from '../rules/apply.js'
import type {Rule} from '../rules/rule.js'
import {weakMemoize} from '../support/collections.js'

/** What a file is to the plugins, and what they learn about it beyond its messages. */
export interface Binding {
  /** Undefined for a file that no rule reads. */
  doc: Doc | undefined
  findings: Map<VFile['messages'][number], Finding>
  /** `lintRule` turns an exception into an ordinary message, so one is caught first and kept here. */
  crash?: Error
}

export const bindings = new WeakMap<VFile, Binding>()

export function bind(file: VFile, doc: Doc | undefined): Binding {
  const binding: Binding = {doc, findings: new Map()}
  bindings.set(file, binding)
  return binding
}

function report(rule: Rule, file: VFile, binding: Binding): void {
  try {
    for (const finding of binding.doc ? findingsIn(rule, binding.doc) : []) {
      const place = finding.line === undefined ? undefined : {line: finding.line, column: finding.column ?? 1}
      binding.findings.set(file.message(finding.message, {place}), finding)
    }
  } catch (error) {
    binding.crash ??= error as Error
  }
}

/** The rules that a processor's settings set to `warn`, which `lintRule` does not tell from its default. */
export const loweredIn = weakMemoize((_processor: object) => new Set<string>())

/** The engine binds each file beforehand; under remark-cli the plugin has to. */
function lint(rule: Rule, tree: Root, file: VFile): Promise<void> | void {
  const binding = bindings.get(file)
  if (binding) return report(rule, file, binding)
  return import('./locate.js').then(async ({bindFromDisk}) => {
    const found = await bindFromDisk(file)
    report(rule, file, found)
    if (found.crash) throw found.crash
    // remark-lint drops messages between the last text and the end of the tree, where a closing link's target lies.
    if (found.doc) delete tree.position?.end.offset
  })
}

/** The rule as a remark-lint plugin. */
export const pluginFor = weakMemoize((rule: Rule): LintPlugin => {
  const attach = lintRule(`remark-lint:cloture-${rule.id}`, (tree: Root, file: VFile) =>
    lint(rule, tree, file)
  ) as LintPlugin
  function plugin(this: object, severity?: Parameters<LintPlugin>[0]): undefined {
    const [level] = [severity].flat()
    if (level === 'warn' || level === 1) loweredIn(this).add(rule.id)
    return attach.call(this, severity)
  }
  return Object.defineProperty(plugin, 'name', {value: attach.name})
})
