import type {Message} from '../support/locale.js'
import type {PathList} from '../support/path-list.js'

export type EntryKind = 'file' | 'symlink' | 'submodule'

/** A file that cannot be read. `stamp` changes when the file does. */
export interface Unreadable {
  reason: Message
  stamp: string
}

/** The files of one state: the working tree, the index, a commit or a plain folder. */
export interface Snapshot {
  readonly paths: PathList
  /** Paths that are no plain files. */
  readonly special: ReadonlyMap<string, EntryKind>
  /** The files that were asked for so far and whose content a partial clone does not have. */
  readonly lacking?: ReadonlySet<string>
  /** Outside git: the folders that could not be listed, with the cause. */
  readonly closed?: ReadonlyMap<string, string>
  /** The name on disk or in git, which differs from the listed one when it is in decomposed Unicode. */
  storedPath(path: string): string
  /** Names the content. Equal ids mean equal bytes. */
  idOf(path: string): string
  /** A symlink's content is its target. */
  read(paths: readonly string[]): (Buffer | Unreadable)[]
}

export function readOne(snapshot: Snapshot, path: string): Buffer | Unreadable {
  return snapshot.read([path])[0] as Buffer | Unreadable
}
