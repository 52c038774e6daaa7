import type {Level} from '../repo/repo.js'
import {relativeTo} from '../support/paths.js'

// The paths that lie in a repository and do not speak of it as it is today.

const vendored =
  /(?:^|\/)(?<!skills\/)(?:node_modules|bower_components|vendor|vendored|third[_-]?party|\.?venv|site-packages|Pods|(?:__|[Tt]est[_-]?)?[Ff]ixtures?(?:__)?|[Tt]est[_-]?[Dd]ata|__snapshots__)\//

/** Other people's code, and the data of tests. */
export function isVendored(path: string): boolean {
  return vendored.test(path)
}

const output = /(?:^|\/)dist\/|(?:[.-]lock\.\w+|\.(?:lockb?|sum|snap|map|min\.\w+))$/

/** What a build or a package manager wrote. */
export const isOutput = (path: string): boolean => output.test(path)

const tests = 'tests?|specs?|e2e|mocks?|fixtures?|testdata'
const demos = 'examples?|samples?|bench(?:es|marks?)?'
const inName = (words: string): RegExp => new RegExp(`(?:^|[/._-])(?:${words})(?:[/._-]|$)|Tests?[./]`)
const [test, testOrDemo] = [inName(tests), inName(`${tests}|${demos}`)]
const testOrDemoFolder = new RegExp(`(?:^|/)_*(?:${tests}|${demos})_*/`, 'i')

export const isTest = (path: string): boolean => test.test(path)

/** A word of its path says that it tests or shows the product, and is no part of it. */
export const isTestOrDemo = (path: string): boolean => testOrDemo.test(path)

/** Stricter, for what a map must name: `test-utils/` and `openapi-spec/` may well be modules. */
export const isInTestOrDemoFolder = (path: string): boolean => testOrDemoFolder.test(path)

const demoFolder = new RegExp(`(?:^|/)_*(?:${demos})_*/`, 'i')

export const isInDemoFolder = (path: string): boolean => demoFolder.test(path)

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
