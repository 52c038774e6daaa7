import {type FileChange, plainChanges} from '../git/changes.js'
import type {GitRepository} from '../git/repository.js'
import {type CacheFolder, type Parts, wholeParts} from '../support/cache.js'
import {digest} from '../support/hash.js'
import {PackedPaths} from '../support/packed-paths.js'
import {PathList} from '../support/path-list.js'
import {type Listing, withChanges} from './listing.js'
import type {EntryKind} from './snapshot.js'

const prefix = 'listing-'
const maxStored = 4
/** Past this many changed files, the listing is stored again. */
const maxBehind = 200

/** Two names may share one composed form, and only git's own listing tells which of them is left after a change. */
export const areComposed = (changes: readonly FileChange[]): boolean =>
  changes.every(({path, storedPath, from, storedFrom = from}) => path === storedPath && from === storedFrom)

/** One commit's listing, kept in the cache. That of any other then costs only their difference. */
export class KeptListing {
  private readonly name: string
  private readonly file: Parts
  private readonly commit: string | undefined
  private loaded?: Listing
  /** The commits that it was found to be close to. */
  private readonly near = new Set<string>()

  constructor(
    private readonly repository: GitRepository,
    private readonly cache: CacheFolder
  ) {
    this.name = prefix + digest(repository.gitDir)
    this.file = cache.readParts(this.name)
    this.commit = this.file.part(0)?.toString()
  }

  get exists(): boolean {
    return this.commit !== undefined
  }

  /** Undefined when git has to list the commit. */
  async at(commit: string): Promise<Listing | undefined> {
    if (this.commit === undefined) return undefined
    const reading = commit === this.commit ? [] : plainChanges(this.repository.git, this.commit, commit)
    // Every caller has set git to work before the decoding starts.
    await Promise.resolve()
    this.loaded ??= this.load(this.commit)
    const changes = await reading
    if (!this.loaded || !changes || !areComposed(changes)) return undefined
    if (changes.length <= maxBehind) this.near.add(commit)
    return withChanges(this.loaded, changes)
  }

  keep(commit: string, listing: Listing): void {
    if (this.near.has(commit) || this.cache.isOff) return
    this.near.add(commit)
    const {paths, special} = listing
    const hex = paths.all.map((path, index) => {
      const entry = listing.entry(path, index)
      return entry?.storedPath === path ? entry.id : undefined
    })
    if (hex.includes(undefined)) return
    const ids = Buffer.from(hex.join(''), 'hex')
    this.cache.writeParts(this.name, [commit, JSON.stringify([...special]), ...paths.packed().store(), ids])
    this.cache.keepNewest(prefix, maxStored)
  }

  private load(commit: string): Listing | undefined {
    const [, special, text, starts, ids] = wholeParts(this.file)
    if (!special || !text || !starts || !ids) return undefined
    const paths = new PathList(PackedPaths.load(text, starts))
    const width = commit.length / 2
    return {
      paths,
      special: new Map(JSON.parse(special.toString()) as [string, EntryKind][]),
      entry(path) {
        const index = paths.indexOf(path)
        return index < 0 ? undefined : {id: ids.toString('hex', index * width, (index + 1) * width), storedPath: path}
      }
    }
  }
}
