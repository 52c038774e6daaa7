import type {Entry} from '../documents/classify.js'
import type {FileChange} from '../git/changes.js'
import type {Touch} from '../git/touches.js'
import {unique} from '../support/collections.js'
import type {PathList} from '../support/path-list.js'
import {nameOf, parentOf} from '../support/paths.js'
import {type ReadKind, readKey} from '../support/reads.js'

export function touchesOf(changes: readonly FileChange[], paths: PathList): Touch[] {
  return changes.flatMap(({path, from, status, oldId}) => [
    // A file in conflict, or one that left the index, passes for modified even when HEAD lacks it.
    {path, moved: status !== 'modified' || !oldId || !paths.hasFile(path)},
    ...(from === undefined ? [] : [{path: from, moved: true}])
  ])
}

/** The keys of all questions whose answer may differ between states that these touches, and no others, tell apart. */
export function touchedKeys(touches: readonly Touch[], paths: PathList, patterns: Iterable<RegExp>): Set<number> {
  const keys = new Set([readKey('anything')])
  const add = (kind: ReadKind, subject: string): void => void keys.add(readKey(kind, subject))
  const addComingOrGoing = (path: string): void => {
    add('exists', path)
    add('name', nameOf(path).toLowerCase())
    add('children', parentOf(path))
  }

  const changed = new Set<string>()
  for (const {path} of touches) {
    add('content', path)
    for (let step = path; !changed.has(step); step = parentOf(step)) changed.add(step)
  }
  for (const path of changed) add('history', path)

  const moved = unique(touches.filter((touch) => touch.moved).map(({path}) => path))
  /** For each folder above a file that came or went: how many of those are in it now. */
  const arrivals = new Map<string, number>()
  for (const path of moved) {
    addComingOrGoing(path)
    const amount = Number(paths.hasFile(path))
    for (let folder = path; folder;) arrivals.set((folder = parentOf(folder)), (arrivals.get(folder) ?? 0) + amount)
  }
  for (const [folder, amount] of arrivals) {
    add('under', folder)
    const [start, end] = paths.span(folder)
    // One file that stayed put keeps a folder there in every state.
    if (folder && end - start <= amount) addComingOrGoing(folder)
  }
  for (const pattern of patterns) if (moved.some((path) => pattern.test(path))) add('pattern', String(pattern))
  return keys
}

/** The files that are documents on one side only, or of another sort on each. */
export function reclassified(left: readonly Entry[], right: readonly Entry[]): string[] {
  if (left === right) return []
  const sortOf = ({kind, ...entry}: Entry): string => JSON.stringify([entry, kind?.id, kind?.about])
  const sorts = new Map(left.map((entry) => [entry.path, sortOf(entry)]))
  const changed = right.filter((entry) => sorts.get(entry.path) !== sortOf(entry)).map(({path}) => path)
  for (const {path} of right) sorts.delete(path)
  return [...changed, ...sorts.keys()]
}
