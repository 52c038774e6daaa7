// Among names that mostly never were files here, one that was is a coincidence, and proves nothing.
import type {Doc, Repo} from '../../repo/repo.js'
import {memoized, weakMemoize} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf, isWithin} from '../../support/paths.js'
import {isIgnoredOrExternal, sourceOf} from '../source.js'
import {type PathClaim, checkPath, pathOf} from './check.js'

/** Whether this repository has ever had a path: at a place that its text means, only somewhere else, or never. */
export type Origin = 'here' | 'elsewhere' | 'never'

export function originOf(doc: Doc, claim: PathClaim): Origin | undefined {
  const {tree, history} = doc.repo
  const found = claim.isRoot || claim.form === 'text' ? undefined : checkPath(claim, tree, sourceOf(doc))
  if (!found) return undefined
  if ((found.holds && !found.loose) || found.places?.some((place) => history.goneAt(place))) return 'here'
  // A drawing gives places, so there a name that turns up elsewhere does not count.
  if (claim.form !== 'tree' && (found.holds || history.endingWith(found.sought ?? '').length)) return 'elsewhere'
  return found.places?.some((place) => isIgnoredOrExternal(doc.repo, place)) ? undefined : 'never'
}

export function tally(origins: Iterable<Origin | undefined>): Record<Origin, number> {
  const counts = {here: 0, elsewhere: 0, never: 0}
  for (const origin of origins) if (origin) counts[origin] += 1
  return counts
}

const borrowedSkills = weakMemoize((repo: Repo) =>
  memoized((skill: string): boolean => {
    const origins = new Map<string, Origin | undefined>()
    for (const doc of repo.tree.paths.under(skill).flatMap((path) => repo.doc(path) ?? [])) {
      for (const claim of doc.facts.claims?.paths ?? []) {
        const path = pathOf(claim)
        const isOwn = isWithin(path, skill) || repo.tree.exists(childOf(skill, path))
        // Every project has a `package.json`, `origin/main` is no file, and what the skill creates need not have been here.
        const isTelling = /[^./]\/./.test(path) && (isFileName(path) || claim.text.endsWith('/'))
        if (isTelling && !isOwn && claim.wording !== 'toBeCreated')
          origins.set(path, origins.get(path) ?? originOf(doc, claim))
      }
    }
    const {here, never} = tally(origins.values())
    return never > 2 * Math.max(2, here)
  })
)

/** A skill may be copied in with no record of it. It then cites mostly paths that this repository never had. */
export function isBorrowed({repo, skill}: Doc, target = ''): boolean {
  return skill !== undefined && !isWithin(target, skill) && borrowedSkills(repo)(skill)
}
