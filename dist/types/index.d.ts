import type { CheckOptions, LintPreset, Report } from './model.js';
export type * from './model.js';
export * from './remark/plugins.js';
/** Checks a repository, or a change to it. It throws when it cannot do that job. */
export declare function check(options?: CheckOptions): Promise<Report>;
/** Every document rule, with remark-lint's ignore comments. */
declare const preset: LintPreset;
export default preset;
