import type {PathClaim} from '../../facts/claims/claims.js'
import {skillFolderVariable} from '../../facts/claims/path-shape.js'
import type {Revision} from '../../history/history.js'
import {weakMemoize, unique} from '../../support/collections.js'
import {isFileName, isSourceFile} from '../../support/file-kinds.js'
import {isGlob} from '../../support/globs.js'
import {nameOf, resolveFrom} from '../../support/paths.js'
import {isVendored} from '../../documents/layout.js'
import type {Doc} from '../repo.js'
import {basesOf} from './bases.js'
import {isExcused} from './excuses.js'
import {resolveGlob} from './globs.js'
import {neverExisted} from './missing.js'
import {
  type PathReference,
  type Place,
  type Query,
  type Resolution,
  citedWhileAlive,
  isForeign,
  isOutOfSight,
  isPresentTense,
  unknown
} from './resolution.js'

/** The one look-up of backticked paths that every rule shares. Its indexes are those of the document's claims. */
export const pathReferences = weakMemoize((doc: Doc): PathReference[] => {
  const all = (doc.facts.claims?.paths ?? []).map((claim) => ({
    claim,
    resolution: isPresentTense(doc, claim) ? resolvePath(doc, claim) : unknown
  }))
  return all.map((reference) => (isExcused(doc, reference, all) ? {...reference, resolution: unknown} : reference))
})

export function resolvePath(doc: Doc, claim: PathClaim): Resolution {
  const written = /[^ -~]|\\/.test(claim.text) ? claim.text.normalize('NFC').replaceAll('\\', '/') : claim.text
  const inSkill = skillFolderVariable.test(written)
  const isRooted = written.startsWith('/')
  const path = written.replace(skillFolderVariable, '').replace(/^\/|\/$/g, '')
  // `/api/orders` is a route, and `/etc/hosts` is not ours either.
  if (!path || (isRooted && !isFileName(path)) || (inSkill && doc.skill === undefined)) return unknown
  const bases = inSkill
    ? [doc.skill ?? '']
    : isRooted
      ? unique([doc.level.root, '', doc.skill ?? ''])
      : basesOf(doc, claim.under)
  const query = {doc, claim, path, bases, anchored: inSkill || isRooted || path.startsWith('../')}

  const [, before, choices, after] = /^([^{}]*)\{([^{}]*,[^{}]*)\}([^{}]*)$/.exec(path) ?? []
  if (!choices) return isGlob(path) ? resolveGlob(query) : resolvePlain(query)
  const results = choices
    .split(',')
    .slice(0, 50)
    .map((choice) => {
      const each = {...query, path: `${before}${choice}${after}`}
      return isGlob(each.path) ? unknown : resolvePlain(each)
    })
  const dead = results.find((result) => result.kind === 'gone')
  return dead ? {...dead, ambiguous: true} : unknown
}

function resolvePlain(query: Query): Resolution {
  const {doc, path, bases} = query
  const {tree} = doc.repo
  const places: Place[] = []
  for (const base of bases) {
    const place = resolveFrom(base, path)
    if (place === undefined) continue
    if (tree.exists(place))
      return goneFromNearerBase(query, places, {base, path: place}) ?? {kind: 'found', path: place}
    places.push({base, path: place})
  }
  // Asking .gitignore is the costly part, so it is asked only once there is something to report.
  const isUnseen = (): boolean => places.some((place) => isOutOfSight(doc, place.path) || isModuleName(doc, place.path))
  const suffix = query.anchored ? undefined : resolveFrom('', path)
  const namesakes = (): string[] =>
    suffix ? tree.paths.endingWith(suffix).filter((found) => !isForeign(doc, found)) : []
  const gone = goneFromBase(query, places, () => namesakes().length > 0, isUnseen)
  if (gone) return gone
  const [namesake, rival] = namesakes()
  if (namesake) return isUnseen() ? unknown : {kind: 'found', path: namesake, ambiguous: rival !== undefined}
  const former =
    suffix && !places.some((place) => isModuleName(doc, place.path)) ? goneBySuffix(query, suffix) : undefined
  const dead = miscased(query, places) ?? former ?? neverExisted(query, places)
  return dead && (dead === former || !isUnseen()) ? dead : unknown
}

/** The root's `src/main.ts` does not stand in for the one in the document's own package, which it was written about. */
function goneFromNearerBase(query: Query, nearer: Place[], found: Place): Resolution | undefined {
  const {doc, claim, path: written} = query
  const {history} = doc.repo
  // A folder that the text itself names is the one that it means.
  for (const {base, path} of basesOf(doc).includes(found.base) ? nearer : []) {
    const when = history.goneAt(path)
    const isMeant = when && written.includes('/') && isFileName(written) && citedWhileAlive(doc, claim.text, path, when)
    const removal = isMeant && !isOutOfSight(doc, path) ? history.removalOf(path) : undefined
    if (removal && removal.move?.to !== found.path) return {kind: 'gone', removal, base}
  }
  return undefined
}

/** `src/db` for `src/db.ts`: an import path. */
function isModuleName({repo}: Doc, path: string): boolean {
  const {paths} = repo.tree
  return !isFileName(path) && (paths.all[paths.position(`${path}.`)]?.startsWith(`${path}.`) ?? false)
}

function goneFromBase(
  {doc, claim, path: written}: Query,
  places: Place[],
  hasNamesake: () => boolean,
  isUnseen: () => boolean
): Resolution | undefined {
  const {history, tree} = doc.repo
  for (const {base, path: named} of places) {
    const path = tree.realPath(named) ?? named
    const when = history.goneAt(path)
    // Every project has a `scripts/` or a `src/`, so in a skill one such word says nothing about this one.
    if (!when || (isForeign(doc, path) && !isFileName(path) && !written.replace('./', '').includes('/'))) continue
    // A bare name, an example or a skill's words may be about another file that merely has the same name.
    const isSpecific = (written.includes('/') || isSourceFile(path)) && !hasNamesake()
    const isProven =
      (isSpecific && !claim.soft && !isForeign(doc, path) && !isUnseen()) ||
      citedWhileAlive(doc, claim.text, path, when)
    const removal = isProven ? history.removalOf(path) : undefined
    // What git now ignores is still there as output, unless it is one file that was renamed.
    if (removal && (isModuleName(doc, path) || (!(removal.move && isFileName(path)) && isOutOfSight(doc, path))))
      return unknown
    // An example that gives only a file's name still holds when that file has merely changed folders.
    if (claim.soft && removal?.move && nameOf(removal.move.to) === written) return undefined
    if (removal) return {kind: 'gone', removal, base}
  }
  return undefined
}

function goneBySuffix({doc, claim}: Query, suffix: string): Resolution | undefined {
  const {history} = doc.repo
  const former = unique(history.formerPaths.flatMap((list) => list.endingWith(suffix)))
    .filter((path) => !isForeign(doc, path) && !isVendored(path))
    .map((path) => ({path, when: history.goneAt(path) as Revision}))
    .sort((left, right) => (left.when.order === right.when.order ? 0 : right.when.order - left.when.order))
  const [last, previous] = former
  if (!last || isOutOfSight(doc, last.path) || !citedWhileAlive(doc, claim.text, last.path, last.when)) return undefined
  const removal = history.removalOf(last.path)
  if (!removal) return undefined
  const isRival = previous && history.removalOf(previous.path)?.move?.to !== removal.move?.to
  const ambiguous = isRival && citedWhileAlive(doc, claim.text, previous.path, previous.when)
  return {kind: 'gone', removal, base: last.path.slice(0, Math.max(0, last.path.length - suffix.length - 1)), ambiguous}
}

function miscased({doc, claim, path: written}: Query, places: Place[]): Resolution | undefined {
  // `App\Models` is a namespace, `Node.js` and `CI/CD` are names, and "never write `a/b.ts`" is about its very spelling.
  if (claim.unwanted || (!isFileName(written) && (!written.includes('/') || claim.text.includes('\\'))))
    return undefined
  if (/^(?:[A-Z][a-z]+\.js|[A-Z]+\/[A-Z]+)$/.test(written)) return undefined
  for (const {base, path: wanted} of places) {
    // `AGENTS.md` in a page is the well-known file, even beside a page called `agents.md`.
    if (/^[A-Z_]+(?:\.\w+)?$/.test(written) && base !== doc.level.root) continue
    const path = doc.repo.tree.paths.ignoringCase(wanted)
    if (path !== undefined && !isForeign(doc, path)) return {kind: 'miscased', path, base}
  }
  return undefined
}
