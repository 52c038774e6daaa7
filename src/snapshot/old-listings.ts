import {readFromRunningGit} from '../git/blobs.js'
import type {Git} from '../git/git.js'
import {PathList} from '../support/path-list.js'
import {compareText} from '../support/text.js'
import {type Entry, type Listing, parseListing, specialModes} from './listing.js'
import type {EntryKind} from './snapshot.js'

const maxEntriesHeld = 300_000
const notAscii = /[^\0-\x7f]/

/** One version of a folder. Git writes each entry as a mode, a space, a name, a NUL, and an id of `width` bytes. */
interface Folder {
  tree: Buffer
  width: number
  items: (File | Folder)[]
}

class File implements Entry {
  constructor(
    readonly path: string,
    readonly storedPath: string,
    readonly kind: EntryKind | undefined,
    private readonly folder: Folder,
    private readonly idStart: number
  ) {}

  get id(): string {
    return this.folder.tree.toString('hex', this.idStart, this.idStart + this.folder.width)
  }
}

/** Old commits share most of their folders, so each version of one is read once. */
export class OldListings {
  private readonly folders = new Map<string, Folder>()
  private entries = 0

  constructor(private readonly git: Git) {}

  /** Undefined when the clone lacks a part of it. */
  of(commit: string): Listing | undefined {
    if (this.entries > maxEntriesHeld) {
      this.folders.clear()
      this.entries = 0
    }
    const root: Folder = {tree: Buffer.alloc(0), width: commit.length / 2, items: []}
    let unread: Unread[] | undefined = [{name: `${commit}^{tree}`, prefix: '', folder: root}]
    while (unread?.length) unread = this.read(unread)
    if (unread) return listingOf(root)
    this.entries = Infinity
    const output = this.git.attempt(['ls-tree', '-r', '-z', '--full-tree', commit])
    return output === undefined ? undefined : parseListing(output)
  }

  /** Fills these folders, and returns the new ones that they hold. */
  private read(unread: Unread[]): Unread[] | undefined {
    const names = unread.map(({name}) => name)
    const trees = readFromRunningGit(this.git, names, 'tree')
    const next: Unread[] = []
    for (const [index, {prefix, folder}] of unread.entries()) {
      const tree = trees?.[index]
      if (!Buffer.isBuffer(tree)) return undefined
      folder.tree = tree
      this.fill(folder, prefix, next)
      this.entries += folder.items.length
    }
    return next
  }

  private fill(folder: Folder, prefix: string, unread: Unread[]): void {
    const {tree, width, items} = folder
    const text = tree.toString('latin1')
    const isPlainPrefix = !notAscii.test(prefix)
    for (let start = 0, end; (end = text.indexOf('\0', start)) >= 0; start = end + 1 + width) {
      const space = text.indexOf(' ', start)
      const [mode, name] = [text.slice(start, space), text.slice(space + 1, end)]
      const isPlain = isPlainPrefix && !notAscii.test(name)
      const path = prefix + (isPlain ? name : tree.toString('utf8', space + 1, end))
      if (!mode.endsWith('40000')) {
        items.push(new File(isPlain ? path : path.normalize('NFC'), path, specialModes[mode], folder, end + 1))
        continue
      }
      const id = tree.toString('hex', end + 1, end + 1 + width)
      let inner = this.folders.get(id + path)
      if (!inner) {
        this.folders.set(id + path, (inner = {tree, width, items: []}))
        unread.push({name: id, prefix: `${path}/`, folder: inner})
      }
      items.push(inner)
    }
  }
}

interface Unread {
  /** What git knows it by. */
  name: string
  prefix: string
  folder: Folder
}

function listingOf(root: Folder): Listing {
  const files: File[] = []
  const special = new Map<string, EntryKind>()
  const gather = ({items}: Folder): void => {
    for (const item of items) {
      if (!(item instanceof File)) gather(item)
      else if (files.push(item) && item.kind) special.set(item.path, item.kind)
    }
  }
  gather(root)
  // Git's order is ours but for names outside ASCII, so this takes one pass.
  files.sort((left, right) => compareText(left.path, right.path))
  const paths = new PathList(files.map(({path}) => path))
  return {paths, special, entry: (path) => files[paths.indexOf(path)]}
}
