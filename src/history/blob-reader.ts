import {readBlobs} from '../git/blobs.js'
import {type FileChange, committedChanges} from '../git/changes.js'
import type {GitRepository} from '../git/repository.js'
import {type Listing, parseListing} from '../snapshot/listing.js'
import {OldListings} from '../snapshot/old-listings.js'
import {overlaySnapshot} from '../snapshot/overlay.js'
import {storedSnapshot} from '../snapshot/stored.js'
import {Tree} from '../snapshot/tree.js'
import type {ContentCache} from '../support/content-cache.js'
import {readableText} from '../support/encoding.js'
import {recorded} from '../support/reads.js'
import {type Removals, removalsIn} from './moves.js'
import type {Commit} from './timeline.js'

const maxTreesHeld = 4
const maxNamesHeld = 6
const maxBytesHeld = 4_000_000

interface Versions {
  path: string
  commits: string[]
  contents: Buffer[]
  isPartial: boolean
  bytes: number
}

/** Old commits, read on demand. What they answer never goes stale, so it is cached for good. */
export class BlobReader {
  /** Rises each time an answer needed content that a partial clone lacks. */
  misses = 0
  private readonly trees = new Map<string, Tree | undefined>()
  private readonly partialAnswers = new Map<string, unknown>()
  /** The commits that git listed, the last used last. */
  private readonly listed = new Set<string>()
  /** Of the document in hand, under each name that it has had. */
  private versions: Versions[] = []
  private readonly listings: OldListings

  constructor(
    private readonly repository: GitRepository,
    private readonly contentCache: ContentCache
  ) {
    this.listings = new OldListings(repository.git)
  }

  /** An answer that rests on a miss is kept for this run only. */
  remember<Value>(key: string, compute: () => Value): Value {
    if (this.partialAnswers.has(key)) {
      this.misses += 1
      return this.partialAnswers.get(key) as Value
    }
    const known = this.contentCache.get(key)
    if (known !== undefined) return known as Value
    const missesBefore = this.misses
    const value = compute()
    if (this.misses === missesBefore) this.contentCache.set(key, value)
    else this.partialAnswers.set(key, value)
    return value
  }

  /**
   * What a commit's tree answers, or nothing where this clone cannot tell. `question` must name all that it depends on.
   * With `only`, the tree has that one file.
   */
  ask<Value>(commit: string, question: string, answer: (tree: Tree) => Value, only?: string): Value | undefined {
    const compute = (): [Value?] => {
      const tree = only === undefined || this.trees.has(commit) ? this.treeAt(commit) : this.fileAt(commit, only)
      // No later change can touch what is read of an old tree, so those reads are dropped.
      const value = tree && recorded(answer, tree).value
      const isPartial = !tree || tree.snapshot.lacking?.size
      if (isPartial) this.misses += 1
      return isPartial || value === undefined ? [] : [value]
    }
    return this.remember(`asked ${commit} ${question}`, compute)[0]
  }

  /** Spares git the listing of a commit that is already known. */
  hold(commit: string, listing: Listing): void {
    if (!this.trees.get(commit))
      this.trees.set(commit, new Tree(storedSnapshot(this.repository, listing), this.contentCache))
  }

  private fileAt(commit: string, path: string): Tree {
    const content = Buffer.from(this.textAt(commit, path) ?? '')
    const empty = storedSnapshot(this.repository, parseListing(''))
    return new Tree(overlaySnapshot(empty, new Map([[path, content]])), this.contentCache)
  }

  private treeAt(commit: string): Tree | undefined {
    if (this.listed.delete(commit)) this.listed.add(commit)
    if (this.trees.has(commit)) return this.trees.get(commit)
    const listing = this.listings.of(commit)
    if (listing) this.hold(commit, listing)
    else this.trees.set(commit, undefined)
    const [oldest = ''] = this.listed.add(commit)
    if (this.listed.size > maxTreesHeld) for (const held of [this.trees, this.listed]) held.delete(oldest)
    return this.trees.get(commit)
  }

  removalsOf(commit: string, parent: string | undefined): Removals {
    return this.remember(`removals ${commit}`, () => {
      if (!parent) {
        if (this.repository.shallow) this.misses += 1
        return []
      }
      const {changes, partial} = committedChanges(this.repository.git, parent, commit)
      if (partial) this.misses += 1
      return removalsIn(changes)
    })
  }

  changesFrom(base: string, head: string): FileChange[] {
    return committedChanges(this.repository.git, base, head).changes
  }

  /** The commits between two that touched any of these paths, oldest first. With a needle, those that added or removed it. */
  commitsBetween(from: string, to: string, paths: string[], needle?: string): string[] {
    const filter = needle === undefined ? [] : ['--no-textconv', '--no-renames', `-S${needle}`]
    const range = [...filter, `${from}..${to}`, '--', ...paths.map((path) => path || '.')]
    return this.remember(`changes ${range.join('\0')}`, () => {
      const ids = this.repository.git.attempt(['log', '--format=%H', '--reverse', '--topo-order', ...range])
      if (ids === undefined) this.misses += 1
      return ids?.split('\n').filter(Boolean) ?? []
    })
  }

  existedAt(commit: string, path: string): boolean {
    const {git} = this.repository
    const held = this.trees.get(commit)
    if (held) return held.paths.has(path)
    return this.remember(`exists ${commit} ${path}`, () =>
      Boolean(git.attempt(['ls-tree', '--full-tree', commit, '--', path]))
    )
  }

  /** Many files in one look-up, for hints: what is not in this clone counts as no miss. */
  textsAt(commit: string, paths: readonly string[]): (string | undefined)[] {
    const blobs = readBlobs(
      this.repository.git,
      paths.map((path) => `${commit}:${path}`)
    )
    return blobs.map((blob) => (typeof blob === 'string' ? undefined : readableText(blob)))
  }

  /** Undefined where the file was absent or binary, or is not in this clone. */
  textAt(commit: string, path: string): string | undefined {
    const [blob = 'missing'] = readBlobs(this.repository.git, [`${commit}:${path}`])
    if (blob === 'missing' && this.existedAt(commit, path)) this.misses += 1
    return typeof blob === 'string' ? undefined : readableText(blob)
  }

  /** A document's content in each of these commits, read in one batch. */
  versionsOf(path: string, commits: readonly Commit[]): Buffer[] {
    const ids = commits.map(({id}) => id)
    let found = this.versions.find((each) => each.path === path && each.commits.join() === ids.join())
    if (!found) {
      const blobs = readBlobs(
        this.repository.git,
        ids.map((id) => `${id}:${path}`)
      )
      const contents = blobs.map((blob) => (typeof blob === 'string' ? Buffer.alloc(0) : blob))
      const isPartial = ids.some((id, index) => blobs[index] === 'missing' && this.existedAt(id, path))
      found = {path, commits: ids, contents, isPartial, bytes: contents.reduce((sum, {length}) => sum + length, 0)}
      const kept = this.versions.filter(({bytes}, index) => index === 0 || bytes < maxBytesHeld)
      this.versions = [found, ...kept].slice(0, maxNamesHeld)
    }
    if (found.isPartial) this.misses += 1
    return found.contents
  }
}
