import {readBlobs} from '../git/blobs.js'
import type {GitRepository} from '../git/repository.js'
import {blobId} from '../support/hash.js'
import {diskReader, tooLarge} from './disk.js'
import type {Listing} from './listing.js'
import type {Snapshot, Unreadable} from './snapshot.js'

/** A commit or the index: content as git stores it, whatever is on disk. */
export function storedSnapshot({git, root}: GitRepository, listing: Listing): Snapshot {
  const readDisk = diskReader(root)
  const lacking = new Set<string>()
  const idOf = (path: string): string => listing.entry(path)?.id ?? ''
  const storedPath = (path: string): string => listing.entry(path)?.storedPath ?? path

  // A file on disk that hashes to the blob's id is that blob, and costs no process.
  const identicalOnDisk = (path: string): Buffer | undefined => {
    const content = readDisk(storedPath(path))
    return Buffer.isBuffer(content) && blobId(content) === idOf(path) ? content : undefined
  }

  return {
    paths: listing.paths,
    special: listing.special,
    lacking,
    storedPath,
    idOf,
    read(paths) {
      const contents = paths.map(identicalOnDisk)
      const blobs = readBlobs(git, paths.filter((_, index) => !contents[index]).map(idOf)).reverse()
      return paths.map((path, index): Buffer | Unreadable => {
        const content = contents[index] ?? blobs.pop() ?? 'missing'
        if (typeof content !== 'string') return content
        if (content === 'missing') lacking.add(path)
        return {
          reason:
            content === 'too-large'
              ? tooLarge
              : {en: 'this clone lacks its content', fr: 'son contenu manque dans ce clone'},
          stamp: idOf(path)
        }
      })
    }
  }
}
