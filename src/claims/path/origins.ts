// Among names that mostly never were files here, one that was is a coincidence, and proves nothing.
import {docsUnder} from '../../repo/docs.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {groupBy, memoized, weakMemoize} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf, isWithin, parentOf} from '../../support/paths.js'
import type {Failure} from '../claim.js'
import {isIgnoredOrExternal, sourceOf} from '../source.js'
import {type PathClaim, checkPath, pathOf, pathsIn} from './check.js'

/** Whether this repository has ever had a path: at a place that its text means, only somewhere else, or never. */
type Origin = 'here' | 'elsewhere' | 'never'

function originOf(doc: Doc, claim: PathClaim): Origin | undefined {
  const {tree, history} = doc.repo
  const found = claim.isRoot || claim.form === 'text' ? undefined : checkPath(claim, tree, sourceOf(doc))
  if (!found) return undefined
  if ((found.holds && !found.loose) || found.places?.some((place) => history.goneAt(place))) return 'here'
  // A drawing gives places, so there a name that turns up elsewhere does not count.
  if (claim.form !== 'tree' && (found.holds || history.endingWith(found.sought ?? '').length)) return 'elsewhere'
  return found.places?.some((place) => isIgnoredOrExternal(doc.repo, place)) ? undefined : 'never'
}

function tally(origins: Iterable<Origin | undefined>): Record<Origin, number> {
  const counts = {here: 0, elsewhere: 0, never: 0}
  for (const origin of origins) if (origin) counts[origin] += 1
  return counts
}

const groupsOf = weakMemoize((doc: Doc) => groupBy(pathsIn(doc), ({group, line}) => group ?? line))
const tallyIn = weakMemoize((doc: Doc) =>
  weakMemoize((group: PathClaim[]) => tally(group.map((claim) => originOf(doc, claim))))
)

/** Its passage lists branches, say, or its drawing is an illustration. */
export function isAmongUnknownNames(doc: Doc, claim: PathClaim, {proof, removal, certainty, target}: Failure): boolean {
  const group = groupsOf(doc).get(claim.group ?? claim.line) ?? []
  const {here, elsewhere, never} = tallyIn(doc)(group)
  if (claim.form !== 'tree' || proof) return never > Math.max(1, here + elsewhere)
  // With no proof, only a neighbour that is there shows which folder an entry was drawn in.
  const isNeighbour = (other: PathClaim): boolean => {
    const found = other.parent === claim.parent ? checkPath(other, doc.repo.tree, sourceOf(doc)) : undefined
    return found?.holds === true && !found.loose && parentOf(found.target) === parentOf(target ?? '')
  }
  return never * 2 > here || (certainty === 'likely' && !removal && !group.some(isNeighbour))
}

/** A skill may be copied in with no record of it. It then cites mostly paths that this repository never had. */
export const borrowedSkills = weakMemoize((repo: Repo) =>
  memoized((skill: string): boolean => {
    const origins = new Map<string, Origin | undefined>()
    for (const doc of docsUnder(repo, skill)) {
      for (const claim of pathsIn(doc)) {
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
