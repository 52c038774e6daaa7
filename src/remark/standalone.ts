import remarkLint from 'remark-lint'
import type {VFile} from 'vfile'
import {ruleById, rules} from '../rules/index.js'
import type {Rule} from '../rules/rule.js'
import type {LintPlugin, LintPreset} from '../model.js'
import {bindings, pluginFor} from './plugin.js'

export function pluginById(id: string): LintPlugin {
  return pluginFor(ruleById.get(id) as Rule)
}

/** remark-lint gives a rule one severity, while ours depends on the proof. An explicit `error` in remark's settings still wins. */
function carrySeverities(): (tree: unknown, file: VFile) => void {
  return (_, file) => {
    for (const [message, {severity}] of bindings.get(file)?.findings ?? []) {
      message.fatal ||= severity === 'notice' ? undefined : severity === 'error'
    }
    // The same file may be processed again, after an edit.
    bindings.delete(file)
  }
}

export const preset: LintPreset = {
  plugins: [remarkLint, ...rules.filter((rule) => rule.document).map(pluginFor), carrySeverities] as LintPlugin[]
}
