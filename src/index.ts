import {validateOptions} from './engine/options.js'
import type {CheckOptions, LintPreset, Report} from './model.js'
import {preset as lintPreset} from './remark/standalone.js'
import {Session} from './engine/session.js'

export type * from './model.js'
export * from './remark/plugins.js'

/** Checks a repository, or a change to it. It throws when it cannot do that job. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  validateOptions(options)
  return new Session(options).check()
}

/** Every document rule, with remark-lint's ignore comments. */
const preset: LintPreset = lintPreset
export default preset
