import {check as runCheck} from './engine/check.js'
import type {CheckOptions, LintPreset, Report} from './model.js'
import {preset as lintPreset} from './remark/standalone.js'

export type * from './model.js'
export * from './remark/plugins.js'

/** Judges a repository, or a change to it. It throws when it cannot do that job. */
export const check: (options?: CheckOptions) => Promise<Report> = runCheck

/** Every document rule, with remark-lint's ignore comments. */
const preset: LintPreset = lintPreset
export default preset
