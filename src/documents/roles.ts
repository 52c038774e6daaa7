import {adrNumber} from '../convention/adr.js'
import type {Level, Role} from '../repo/repo.js'
import {isMarkdown, isWithin, nameOf, relativeTo} from '../support/paths.js'
import {isSample, isVendored} from './set-aside.js'

// The role that a file's path gives it.

export const isIndex = (path: string): boolean => /^(?:readme|index|_index)\.mdx?$/i.test(nameOf(path))

const decisionFolder = /(?:^|\/)(?:decisions|adrs?)\//i

/** Templates and samples are written for wherever they get copied to, and records are past, so their references are no claims. */
export function skillRole(pathInSkill: string): Role {
  const isPast =
    decisionFolder.test(pathInSkill) ||
    /(?:^|\/)(?:changelog|changes|history|release[-_]?notes)\.md$/i.test(pathInSkill)
  return isMarkdown(pathInSkill) && !isSample(pathInSkill) && !isPast && !isVendored(pathInSkill)
    ? 'skill-page'
    : 'skill-asset'
}

// Under `modules/` and `features/`, a page called `history.md` describes a feature of that name.
const isDatedOrPlan =
  /(?:^|\/)(?:plans?|journal|changelogs?)\/|(?<!\d)\d{4}-[01]\d(?:-[0-3]\d)?(?!\d)|^(?!(?:modules|features)\/)(?:(?:.*\/)?(?:changelog|history|todos?|backlog|roadmap|plan)|.*[-_.]plan)\.md$/i

export function docsRole(level: Level, path: string): Role {
  if (!isMarkdown(path)) return 'other'
  const inDocs = relativeTo(level.docs ?? '', path)
  if (/^adr[-_ ]?\d/i.test(nameOf(path)) || (decisionFolder.test(inDocs) && !isIndex(path))) {
    return adrNumber(path) === undefined ? 'log' : 'adr'
  }
  if ((level.plans && isWithin(path, level.plans)) || isDatedOrPlan.test(inDocs)) return 'log'
  return isIndex(path) ? 'docs-index' : 'page'
}

export function includedRole(path: string): Role {
  const isDecision = adrNumber(path) !== undefined || (decisionFolder.test(path) && !isIndex(path))
  return isMarkdown(path) && !isDatedOrPlan.test(path) && !isDecision ? 'included' : 'other'
}

/** Some word of a name or a title says that it is a record or a plan. */
export function namesRecord(name: string): boolean {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).some((word) => isDatedOrPlan.test(`${word}.md`))
}
