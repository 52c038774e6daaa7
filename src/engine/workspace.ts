import {existsSync, realpathSync} from 'node:fs'
import {basename, dirname, join, resolve} from 'node:path'
import {FactStore} from '../facts/store.js'
import {type FileChange, committedChanges, reversed, stagedChanges, workingChanges} from '../git/changes.js'
import type {GitOptions} from '../git/git.js'
import {type GitRepository, findRepository, nextParents, requireCommit} from '../git/repository.js'
import {loadTimeline} from '../history/load.js'
import {removalsIn} from '../history/moves.js'
import {BlobReader} from '../history/blob-reader.js'
import {History, type HistoryParts, withoutHistory} from '../history/history.js'
import type {CheckOptions} from '../model.js'
import {KeptListing, areComposed} from '../snapshot/kept-listing.js'
import {type Listing, listCommit, listIndex, withChanges} from '../snapshot/listing.js'
import {overlaySnapshot} from '../snapshot/overlay.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {storedSnapshot} from '../snapshot/stored.js'
import {pairMoves, workingSnapshot} from '../snapshot/working-tree.js'
import {CacheFolder} from '../support/cache.js'
import {memoized} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {ContentCache} from '../support/content-cache.js'
import {inside, realFolder} from '../support/disk-paths.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import type {State} from './load.js'

export type WorkspaceOptions = Pick<CheckOptions, 'cwd' | 'root' | 'cache' | 'onProgress'> &
  GitOptions & {
    /** Check this commit, whatever is checked out. */
    at?: string
  }

/** The state that is checked, with how it differs from HEAD. */
export interface HeadState extends State {
  pending: FileChange[]
  /** The same state with these files written. */
  edited(files: ReadonlyMap<string, Buffer>): HeadState
}

/** A repository or a plain folder on this machine, from which states are taken. */
export class Workspace {
  /** Real and absolute. */
  readonly root: string
  /** What `--root` names, from the root. */
  readonly scope: string
  /** Where the command was run, from the root. Undefined when that is outside it. */
  readonly here: string | undefined
  readonly repository: GitRepository | undefined
  readonly cache: CacheFolder
  private readonly listings = new Map<string | undefined, Promise<Listing>>()
  private keptListing?: KeptListing
  private facts?: FactStore
  private blobs?: BlobReader

  constructor(private readonly options: WorkspaceOptions = {}) {
    const cwd = realFolder(options.cwd ?? '.')
    const target = options.root === undefined ? cwd : realFolder(resolve(cwd, options.root))
    const found = findRepository(target, options)
    // Git knows nothing of a folder that it ignores, so that is checked as a plain one.
    const isIgnored = found && options.root !== undefined && target !== found.root && isUnknownTo(found, target)
    const head =
      found && options.at !== undefined
        ? requireCommit(found, options.at, say({en: 'The ref to check', fr: 'La référence à vérifier'}))
        : found?.head
    this.repository = found && !isIgnored ? {...found, head} : undefined
    const enclosesTarget = !found && inside(cwd, target) !== undefined && existsSync(join(cwd, 'CODEMAP.md'))
    this.root = this.repository?.root ?? (enclosesTarget ? cwd : target)
    this.scope = options.root === undefined ? '' : (inside(this.root, target) ?? '')
    this.here = inside(this.root, cwd)
    this.cache = new CacheFolder(
      this.repository && options.cache !== false ? join(this.repository.commonDir, 'cloture', 'cache') : undefined
    )
  }

  get store(): FactStore {
    return (this.facts ??= new FactStore(new ContentCache(this.cache), this.options.onProgress))
  }

  /** The same place as it is now, with all that was parsed so far. */
  reopened(): Workspace {
    const next = new Workspace(this.options)
    next.facts = this.facts
    return next
  }

  /** An absolute path from the root, or undefined when it lies outside. The file need not exist, and may be a link. */
  pathOf(file: string): string | undefined {
    const real = (path: string): string =>
      existsSync(path) || dirname(path) === path ? realpathSync.native(path) : join(real(dirname(path)), basename(path))
    return inside(this.root, join(real(dirname(file)), basename(file))) ?? inside(this.root, real(file))
  }

  requireGit(feature = 'cloture'): GitRepository {
    if (this.repository) return this.repository
    throw new UserError(
      say({
        en: `${feature} needs a git repository, and ${quote(this.root)} is not in one. Run the command without it.`,
        fr: `${feature} exige un dépôt git, et ${quote(this.root)} n’en fait pas partie. Relancez la commande sans cela.`
      })
    )
  }

  /** `since` is a base whose changes count as evidence even when a shallow clone hides their commits. */
  async head(staged: boolean, since?: string): Promise<HeadState> {
    if (!this.repository && !staged) {
      const snapshot = (await import('../snapshot/folder.js')).folderSnapshot(this.root)
      return headState(snapshot, [], (now) => Promise.resolve(withoutHistory(now)))
    }
    const repository = this.requireGit('--staged')
    const {git, head} = repository
    const {tips} = this
    const isCommit = this.options.at !== undefined
    const reading = staged
      ? this.readIndex(repository)
      : Promise.all([isCommit ? [] : workingChanges(git), this.keepListing(head)])
    // Git works on these while the caches load. A failure of the history surfaces where it is awaited.
    this.timeline(tips.join()).catch(() => undefined)
    const [[changes, listing]] = await Promise.all([reading, this.store.prepare()])
    if (staged && areComposed(changes)) await this.keepListing(head)
    const snapshot =
      staged || isCommit ? storedSnapshot(repository, listing) : workingSnapshot(repository, listing, changes)
    const pendingPlace = staged ? 'commit' : isCommit ? 'change' : 'working tree'
    return headState(snapshot, staged ? changes : pairMoves(git, changes, snapshot), (now, pending) =>
      this.historyOf(repository, now, {tips, head, pending, since, pendingPlace})
    )
  }

  async commit(id: string): Promise<State> {
    const repository = this.requireGit()
    const snapshot = storedSnapshot(repository, await this.listing(id))
    const history = async (): Promise<History> => {
      // Where history is cut short both sides get the same, or a finding could differ only by how much each one saw.
      const tips = (await this.gap()) ? this.tips : [id]
      return this.historyOf(repository, snapshot, {tips, head: id, pending: []})
    }
    return {snapshot, history}
  }

  /** Writes what this run learnt to the cache. */
  close(): void {
    this.facts?.contentCache.save()
  }

  /** The commits whose history leads to the checked state. */
  private get tips(): string[] {
    return nextParents(this.requireGit()).slice(0, this.options.at === undefined ? undefined : 1)
  }

  private listing(commit: string | undefined): Promise<Listing> {
    const list = async (): Promise<Listing> =>
      (commit && this.kept.exists ? await this.kept.at(commit) : undefined) ?? listCommit(this.requireGit().git, commit)
    const listing = this.listings.get(commit) ?? list()
    this.listings.set(commit, listing)
    return listing
  }

  private async keepListing(commit: string | undefined): Promise<Listing> {
    const listing = await this.listing(commit)
    if (commit) this.kept.keep(commit, listing)
    return listing
  }

  private get kept(): KeptListing {
    return (this.keptListing ??= new KeptListing(this.requireGit(), this.cache))
  }

  /** The index with what it changes. Either it or HEAD is listed, and gives the other. */
  private async readIndex({git, head}: GitRepository): Promise<[FileChange[], Listing]> {
    const staged = stagedChanges(git, head)
    const listing = head && this.kept.exists ? undefined : listIndex(git)
    const [{changes, intended}, before] = await Promise.all([staged, head ? this.kept.at(head) : undefined, listing])
    if (before && areComposed(changes)) {
      this.listings.set(head, Promise.resolve(before))
      return [changes, withChanges(before, changes)]
    }
    const index = withChanges(
      await (listing ?? listIndex(git)),
      intended.map((change) => ({...change, status: 'deleted'}))
    )
    this.listings.set(head, Promise.resolve(withChanges(index, reversed(changes))))
    return [changes, index]
  }

  private readonly timeline = memoized((tips: string) =>
    loadTimeline(this.requireGit(), tips ? tips.split(',') : [], this.cache)
  )

  /** Why history is cut short, when it is. */
  private async gap(): Promise<string | undefined> {
    if (this.repository?.shallow) return say({en: 'the clone is shallow', fr: 'le clone est superficiel'})
    const {treeless} = await this.timeline(this.tips.join())
    return treeless
      ? say({en: 'this clone lacks the trees of old commits', fr: 'ce clone n’a pas les arbres des anciens commits'})
      : undefined
  }

  private async historyOf(
    repository: GitRepository,
    snapshot: Snapshot,
    {tips, since, ...parts}: Pick<HistoryParts, 'head' | 'pending' | 'pendingPlace'> & {tips: string[]; since?: string}
  ): Promise<History> {
    const {git} = repository
    const {head} = parts
    const {timeline} = await this.timeline(tips.join())
    const gap = await this.gap()
    const today = repository.head && (await this.timeline(this.tips.join())).timeline.commit(repository.head)?.date
    const unseen =
      gap && since && head && since !== head
        ? {id: since, removals: removalsIn(committedChanges(git, since, head).changes)}
        : undefined
    this.blobs ??= new BlobReader(repository, this.store.contentCache)
    if (head && parts.pending.length) this.blobs.hold(head, await this.listing(head))
    return new History({snapshot, timeline, ...parts, base: since, today, unseen, gap, old: this.blobs})
  }
}

function headState(
  snapshot: Snapshot,
  pending: FileChange[],
  historyOf: (snapshot: Snapshot, pending: FileChange[]) => Promise<History>
): HeadState {
  const edited = (files: ReadonlyMap<string, Buffer>): HeadState => {
    const changes = new Map(pending.map((change) => [change.path, change]))
    for (const path of files.keys()) {
      const change = {path, storedPath: snapshot.storedPath(path), mode: '100644', id: '', oldId: ''}
      const known = changes.get(path)
      if (known)
        changes.set(path, {...known, id: '', ...(known.status === 'deleted' && {...change, status: 'modified'})})
      else if (snapshot.paths.hasFile(path))
        changes.set(path, {...change, status: 'modified', oldId: snapshot.idOf(path)})
      else changes.set(path, {...change, status: 'added', untracked: true})
    }
    return headState(overlaySnapshot(snapshot, files), [...changes.values()], historyOf)
  }
  return {snapshot, pending, edited, history: () => historyOf(snapshot, pending)}
}

function isUnknownTo({git}: GitRepository, folder: string): boolean {
  const listed = (...flags: string[]): boolean =>
    git.text(['ls-files', '-z', '--exclude-standard', ...flags, '--', folder]) !== ''
  return !listed('--cached', '--others') && listed('--others', '--ignored')
}
