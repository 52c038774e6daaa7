import type {Level} from '../repo/repo.js'
import {relativeTo} from '../support/paths.js'

// The paths that lie in a repository and do not speak of it as it is today.

const vendored =
  /(?:^|\/)(?<!skills\/)(?:node_modules|bower_components|vendor|vendored|third[_-]?party|\.?venv|site-packages|Pods|(?:__|test[_-]?)?fixtures?(?:__)?|test[_-]?data|__snapshots__)\//

/** Other people's code, and the data of tests. */
export function isVendored(path: string): boolean {
  return vendored.test(path)
}

const retired =
  /^(?:archives\/\d{4}-\d\d|archived?|(?:docs?|\.\w+)\/(?:.*\/)?(?<!skills\/)archive[sd]?|(?:.*\/)?[._]archive[sd]?)\//

/** Instructions, maps and skills that were put away, under the convention or by habit, are past. */
export function isRetired({root}: Level, path: string): boolean {
  return retired.test(relativeTo(root, path))
}

/** What lies here is copied into other people's projects. */
const template = /(?:^|\/)[._]?(?:[\w-]+[-_])?(?:templates?|skeletons?|boilerplates?|scaffolds?|starters?)(?:\/|$)/i

export const isTemplate = (folder: string): boolean => template.test(folder)

/** Within a skill or above it: a file that shows or tests, rather than instructs. */
export const isSample = (path: string): boolean =>
  /(?:^|[/._-])(?:assets|templates?|examples?|samples?|skeletons?|evals?|tests?)(?:[/._-]|$)/i.test(path)
