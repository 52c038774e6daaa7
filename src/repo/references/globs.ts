import type {Revision} from '../../history/history.js'
import {globBase, matching} from '../../support/globs.js'
import type {PathList} from '../../support/path-list.js'
import {childOf, resolveFrom} from '../../support/paths.js'
import {type Query, type Resolution, citedWhileAlive, isForeign, isOutOfSight, unknown} from './resolution.js'

/** A glob is dead when it matches nothing now and git shows that it once did. */
export function resolveGlob({doc, claim, path: written, bases, anchored}: Query): Resolution {
  const {tree, history} = doc.repo
  const folder = globBase(written)
  // Without a folder it is a naming rule, such as `*.spec.ts`, which holds whether or not a file follows it.
  if (!folder || folder === '.') return unknown
  const pattern = written.slice(folder.length + 1)
  const matchesIn = (list: PathList, place: string): readonly string[] =>
    list.hasFolder(place) ? matching(list, childOf(place, pattern)) : []
  const places = bases.flatMap((base) => {
    const place = resolveFrom(base, folder)
    return place === undefined ? [] : {base, place: tree.realPath(place) ?? place}
  })
  const live = places.find(({place}) => matchesIn(tree.paths, place).length > 0)
  if (live) return {kind: 'found', path: live.place, ambiguous: true}

  for (const {base, place} of places) {
    const former = history.formerPaths
      .flatMap((list) => matchesIn(list, place))
      .map((path) => ({path, when: history.goneAt(path) as Revision}))
    const last = former.reduce<(typeof former)[number] | undefined>(
      (latest, next) => (latest && latest.when.order >= next.when.order ? latest : next),
      undefined
    )
    if (!last || isOutOfSight(doc, last.path) || isOutOfSight(doc, place)) continue
    const hasNamesake =
      !anchored && tree.paths.endingWith(folder).some((other) => matchesIn(tree.paths, other).length > 0)
    const needsProof = claim.soft || hasNamesake || isForeign(doc, place)
    if (needsProof && !citedWhileAlive(doc, claim.text, last.path, last.when)) continue
    const move = tree.exists(place) ? undefined : history.removalOf(place)?.move
    const followed =
      move && matchesIn(tree.paths, move.to).length > 0 ? {...move, to: childOf(move.to, pattern)} : undefined
    return {kind: 'gone', base, removal: {path: childOf(place, pattern), when: last.when, move: followed}}
  }
  return unknown
}
