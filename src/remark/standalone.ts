import remarkLint from 'remark-lint'
import type {VFile} from 'vfile'
import {ruleById, rules} from '../rules/index.js'
import type {Rule} from '../rules/rule.js'
import type {LintPlugin, LintPreset} from '../model.js'
import {findingOf, loweredIn, pluginFor} from './plugin.js'

export function pluginById(id: string): LintPlugin {
  return pluginFor(ruleById.get(id) as Rule)
}

/** remark-lint gives a rule one severity, while ours depends on the proof. One that remark's settings name still wins. */
function carrySeverities(this: object): (tree: unknown, file: VFile) => void {
  return (_, file) => {
    for (const message of file.messages) {
      const {rule = '', severity} = findingOf.get(message) ?? {}
      if (severity && !loweredIn(this).has(rule))
        message.fatal ||= severity === 'notice' ? undefined : severity === 'error'
    }
  }
}

export const preset: LintPreset = {
  plugins: [remarkLint, ...rules.filter((rule) => rule.document).map(pluginFor), carrySeverities] as LintPlugin[]
}
