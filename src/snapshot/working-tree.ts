import {lstatSync} from 'node:fs'
import {join} from 'node:path'
import {type FileChange, idsWhenAdded} from '../git/changes.js'
import type {Git} from '../git/git.js'
import type {GitRepository} from '../git/repository.js'
import {groupBy, memoized} from '../support/collections.js'
import {nameOf} from '../support/paths.js'
import {contentId, diskReader} from './disk.js'
import {type Listing, withChanges} from './listing.js'
import {type Snapshot, type Unreadable, readOne} from './snapshot.js'
import {storedSnapshot} from './stored.js'

export function workingSnapshot(repository: GitRepository, head: Listing, changes: readonly FileChange[]): Snapshot {
  const listing = withChanges(
    head,
    changes.map((change) => withLinkMode(repository.root, change))
  )
  const stored = storedSnapshot(repository, listing)
  const readDisk = diskReader(repository.root)
  // A sparse checkout lists files that are not on disk.
  const read = (path: string): Buffer | Unreadable => readDisk(stored.storedPath(path)) ?? readOne(stored, path)
  const idOf = memoized((path: string) => {
    const content = readDisk(stored.storedPath(path))
    return content ? contentId(content) : stored.idOf(path)
  })
  return {...stored, idOf, read: (paths) => paths.map(read)}
}

function withLinkMode(root: string, change: FileChange): FileChange {
  const isLink = change.untracked && lstatSync(join(root, change.storedPath), {throwIfNoEntry: false})?.isSymbolicLink()
  return isLink ? {...change, mode: '120000'} : change
}

// Hashing a whole untracked build folder would cost more than it can prove.
const maxHashed = 2000

/** Git sees a plain `mv` as a deletion and an untracked file. Equal content makes them one rename. */
export function pairMoves(git: Git, changes: readonly FileChange[], snapshot: Snapshot): FileChange[] {
  const deleted = groupBy(
    changes.filter(({status}) => status === 'deleted'),
    ({oldId}) => oldId
  )
  const added = changes.filter(({status, path}) => status === 'added' && !snapshot.special.has(path))
  if (deleted.size === 0 || added.length === 0 || added.length > maxHashed) return [...changes]
  const result = new Set(changes)
  const converted = idsWhenAdded(
    git,
    added.map(({storedPath}) => storedPath)
  )
  for (const [index, arrival] of added.entries()) {
    // Under autocrlf the bytes on disk are not the blob's, unless it was committed with CRLF.
    const id = [converted[index] ?? ''].find((stored) => deleted.has(stored)) ?? snapshot.idOf(arrival.path)
    const origins = deleted.get(id)?.filter((change) => result.has(change)) ?? []
    const origin = origins.find(({path}) => nameOf(path) === nameOf(arrival.path)) ?? origins[0]
    result.delete(arrival)
    if (origin) result.delete(origin)
    result.add(
      origin ? {...arrival, id, oldId: id, status: 'renamed', from: origin.path, similarity: 100} : {...arrival, id}
    )
  }
  return [...result]
}
