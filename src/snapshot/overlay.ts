import {blobId} from '../support/hash.js'
import {type Snapshot, readOne} from './snapshot.js'

/** A snapshot as it would be with these files written. */
export function overlaySnapshot(base: Snapshot, files: ReadonlyMap<string, Buffer>): Snapshot {
  const added = [...files.keys()].filter((path) => !base.paths.hasFile(path))
  return {
    ...base,
    paths: base.paths.toggled(added.sort()),
    idOf(path) {
      const content = files.get(path)
      return content ? blobId(content) : base.idOf(path)
    },
    read: (paths) => paths.map((path) => files.get(path) ?? readOne(base, path))
  }
}
