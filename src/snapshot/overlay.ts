import {unique} from '../support/collections.js'
import {blobId} from '../support/hash.js'
import {PathList} from '../support/path-list.js'
import {type Snapshot, readOne} from './snapshot.js'

/** A snapshot as it would be with these files written. */
export function overlaySnapshot(base: Snapshot, files: ReadonlyMap<string, Buffer>): Snapshot {
  return {
    ...base,
    paths: new PathList(unique([...base.paths.all, ...files.keys()]).sort()),
    idOf(path) {
      const content = files.get(path)
      return content ? blobId(content) : base.idOf(path)
    },
    read: (paths) => paths.map((path) => files.get(path) ?? readOne(base, path))
  }
}
