import {type FileChange, emptyBlobs} from '../git/changes.js'
import {addTo, groupBy, weakMemoize} from '../support/collections.js'
import {isWithin, nameOf, parentOf, relativeTo} from '../support/paths.js'

/** Where a file or folder went in one step. Only a `certain` move may be written into a document. */
export interface Move {
  to: string
  certain: boolean
  /** It was renamed again since. */
  later?: boolean
}

/** Each path that a set of changes removed, with its move when git saw one. */
export type Removals = [string, Move | null][]

// Git pairs files from 50% on, which also pairs two small files that share their boilerplate.
const trustedSimilarity = 75
const namedByFolder = /^(?:\+?(?:page|layout|server)|route|index|main|mod|__init__|README|SKILL)\./

export function removalsIn(changes: readonly FileChange[]): Removals {
  const arrivals = groupBy(
    changes.filter(({status}) => status === 'added' || status === 'renamed'),
    ({id}) => id
  )
  const leavers = groupBy(
    changes.filter(({status}) => status === 'deleted' || status === 'renamed'),
    ({oldId}) => oldId
  )
  const hasTwin = ({id, oldId}: FileChange): boolean =>
    emptyBlobs.includes(oldId) ||
    (id !== '' && (arrivals.get(id)?.length ?? 0) > 1) ||
    (leavers.get(oldId)?.length ?? 0) > 1
  const folderMove = ({from = '', path}: FileChange): string => `${parentOf(from)}\0${parentOf(path)}`
  const distinct = groupBy(
    changes.filter((change) => change.from !== undefined && !hasTwin(change)),
    folderMove
  )

  return changes.flatMap((change): Removals => {
    const {status, path, from, similarity = 0} = change
    if (from === undefined) return status === 'deleted' ? [[path, null]] : []
    const sameName = nameOf(from) === nameOf(path)
    const isVouched = distinct.get(folderMove(change))?.some((other) => other !== change) ?? false
    // Among files with equal content git picks at will, so a distinct neighbour has to have gone the same way. The same
    // goes for `users/page.tsx` and `orders/page.tsx`, which share a name and their boilerplate without being one file.
    const isNameless = namedByFolder.test(nameOf(from)) && nameOf(parentOf(from)) !== nameOf(parentOf(path))
    const certain =
      hasTwin(change) || (sameName && isNameless && similarity < 100)
        ? sameName && isVouched
        : sameName || similarity >= trustedSimilarity
    return [[from, {to: path, certain}]]
  })
}

/** Each removal under every path that holds the one given for it. A renamed source folder makes thousands. */
const indexedBy = (
  pathOf: (removal: Removals[number]) => string | undefined
): ((removals: Removals) => Map<string, Removals>) =>
  weakMemoize((removals: Removals): Map<string, Removals> => {
    const index = new Map<string, Removals>()
    for (const removal of removals)
      for (let path = pathOf(removal); path; path = parentOf(path)) addTo(index, path, removal)
    return index
  })
const byOrigin = indexedBy(([gone]) => gone)
const byDestination = indexedBy(([, move]) => move?.to)

/** The removals of a file, or of what lay in a folder. */
export function removedFrom(removals: Removals, path: string): Removals {
  return path ? (byOrigin(removals).get(path) ?? []) : removals
}

export function movedInto(removals: Removals, path: string): Removals {
  return byDestination(removals).get(path) ?? []
}

/** A folder moved when most of its files kept their place under one new name. */
export function folderMoveIn(removals: Removals, folder: string): Move | undefined {
  const inside = removedFrom(removals, folder)
  const destinations = inside.flatMap(([path, move]) => {
    const rest = `/${relativeTo(folder, path)}`
    return move?.to.endsWith(rest) ? [{to: move.to.slice(0, -rest.length), certain: move.certain}] : []
  })
  const [best] = [...groupBy(destinations, ({to}) => to).values()].sort((left, right) => right.length - left.length)
  if (!best?.[0] || best.length * 2 <= inside.length) return undefined
  const {to} = best[0]
  const stayedTogether = inside.every(([, move]) => !move || isWithin(move.to, to))
  return {to, certain: stayedTogether && best.some(({certain}) => certain)}
}
