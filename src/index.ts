import {checkIn} from './engine/check.js'
import {validateOptions} from './engine/options.js'
import type {CheckOptions, LintPreset, Report} from './model.js'
import {preset as lintPreset} from './remark/standalone.js'
import {Workspace} from './engine/workspace.js'

export type * from './model.js'
export * from './remark/plugins.js'

/** Judges a repository, or a change to it. It throws when it cannot do that job. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  validateOptions(options)
  return (await checkIn(new Workspace(options), options)).report
}

/** Every document rule, with remark-lint's ignore comments. */
const preset: LintPreset = lintPreset
export default preset
