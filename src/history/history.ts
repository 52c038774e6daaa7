import type {FileChange} from '../git/changes.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {unique} from '../support/collections.js'
import {matching} from '../support/globs.js'
import {PathList} from '../support/path-list.js'
import {say} from '../support/locale.js'
import {isWithin, nameOf} from '../support/paths.js'
import type {BlobReader} from './blob-reader.js'
import {type Removals, type Move, removalsIn, folderMoveIn, movedInto, removedFrom} from './moves.js'
import {type Commit, Timeline} from './timeline.js'

/** A commit, or the changes that are not committed yet, which come last and take the date of HEAD. */
export interface Revision {
  id?: string
  date?: string
  /** Where the uncommitted changes are. */
  place?: 'commit' | 'change' | 'working tree'
  order: number
}

/** How a path that once existed went. */
export interface Removal {
  path: string
  when: Revision
  /** Where it is now, through every later rename. */
  move?: Move
}

export interface HistoryParts {
  snapshot: Snapshot
  timeline: Timeline
  /** What the snapshot changes on top of the timeline's tips. */
  pending: readonly FileChange[]
  pendingPlace?: Revision['place']
  /** Undefined outside git. */
  old: BlobReader | undefined
  /** Why history is incomplete, when it is. */
  gap: string | undefined
  today: string | undefined
  /** The commit that `pending` applies to. */
  head: string | undefined
  /** The commit that the snapshot is compared with, when a change is checked. */
  base?: string
  /** For a clone too shallow to show the commits since a base: that base, and what went since. */
  unseen?: {id: string; removals: Removals}
}

const maxRenames = 20
const maxVersionsRecalled = 20
const maxDeletionsRecalled = 8
const maxBranchSeconds = 14 * 86_400

/** What git proves about one snapshot's past. */
export class History {
  readonly gap: string | undefined
  /** The date of HEAD. No rule reads the clock. */
  readonly today: string | undefined
  readonly uncommitted: Revision
  readonly old: BlobReader | undefined
  readonly base: string | undefined
  /** HEAD, when something is pending, and the base that a shallow clone was given. */
  readonly recent: (Revision & {id: string; removals?: Removals})[]
  private readonly pending: Map<string, FileChange>
  private readonly pendingRemovals: Removals
  private readonly justGone: PathList

  constructor(private readonly parts: HistoryParts) {
    this.gap = parts.gap
    this.today = parts.today
    this.old = parts.old
    this.base = parts.base
    this.uncommitted = {order: Infinity, date: parts.today, place: parts.unseen ? 'change' : parts.pendingPlace}
    this.pending = new Map(parts.pending.map((change) => [change.path, change]))
    this.pendingRemovals = [...removalsIn(parts.pending), ...(parts.unseen?.removals ?? [])]
    const head = parts.head && parts.pending.length ? parts.timeline.commit(parts.head) : undefined
    this.recent = [head ?? [], parts.unseen ? {...parts.unseen, order: 0} : []].flat()
    this.justGone = new PathList(unique(this.pendingRemovals.map(([path]) => path)).sort())
  }

  /** The files and folders, gone or not, whose last segments are these. */
  endingWith(suffix: string): string[] {
    return unique([this.justGone, this.parts.timeline.paths].flatMap((list) => list.endingWith(suffix)))
  }

  parentOf(id: string): Commit | undefined {
    return this.parts.timeline.parentOf(id)
  }

  /** What a commit deleted or renamed. */
  removalsOf(id: string): Removals {
    const {timeline} = this.parts
    return (timeline.mayHaveRemoved(id) ? this.old?.removalsOf(id, timeline.parentOf(id)?.id) : undefined) ?? []
  }

  /**
   * Among the commits after one, the first that passes a test which the later ones pass too. Those that touched these
   * paths are tried first.
   */
  firstChange(since: string, paths: string[], test: (id: string) => boolean): Revision {
    const {head, timeline} = this.parts
    const firstAmong = (commits: string[] = []): string | undefined => {
      let [low, high] = [0, commits.length]
      while (low < high) {
        const middle = (low + high) >> 1
        if (test(commits[middle] as string)) high = middle
        else low = middle + 1
      }
      return commits[low]
    }
    const first =
      firstAmong(this.commitsAfter(since, paths)) ??
      (head && test(head) ? firstAmong(this.old?.commitsBetween(since, head, [])) : undefined)
    return (first && timeline.commit(first)) || this.uncommitted
  }

  /** The first commit after one that put this text into one of these files, or took it out. */
  firstMention(since: string, paths: string[], text: string): Commit | undefined {
    const [first] = this.commitsAfter(since, paths, text)
    return first === undefined ? undefined : this.parts.timeline.commit(first)
  }

  private commitsAfter(since: string, paths: string[], needle?: string): string[] {
    const {timeline, head} = this.parts
    const changes = paths.flatMap((path) => timeline.changeOf(path) ?? [])
    // The last change stands for HEAD, so that the answer outlives the next commit.
    const last = changes.length === paths.length ? changes.sort((left, right) => right.order - left.order)[0]?.id : head
    return last ? (this.old?.commitsBetween(since, last, paths, needle) ?? []) : []
  }

  isUntracked(path: string): boolean {
    return this.pending.get(path)?.untracked ?? false
  }

  pendingChange(path: string): FileChange | undefined {
    return this.pending.get(path)
  }

  changesSinceBase(): FileChange[] {
    const {base, head, pending} = this.parts
    return [...((base && head && base !== head && this.old?.changesFrom(base, head)) || []), ...pending]
  }

  lastChange(path: string): Revision | undefined {
    return this.pending.has(path) || this.justGone.hasFile(path) ? this.uncommitted : this.parts.timeline.changeOf(path)
  }

  /** Its last change came after a commit, or shortly before on another branch, which that commit may not have seen. */
  mayHaveChangedSince(path: string, since: Revision & {id: string}): boolean {
    const {id, order = 0} = this.lastChange(path) ?? {}
    if (order > since.order || id === undefined) return order > since.order
    return order > since.order - maxBranchSeconds && !this.parts.timeline.leadsBackTo(since.id, {id, order})
  }

  /** The files at or under a path that changed or went after a moment. */
  changedAfter({order}: Revision, path: string): string[] {
    if (order === Infinity) return []
    const {timeline} = this.parts
    const committed = (timeline.changeOf(path)?.order ?? 0) > order ? [path] : timeline.changedAfter(order, path)
    const pending = [...this.pending.keys(), ...this.justGone.all].filter((changed) => isWithin(changed, path))
    return pending.length ? unique([...pending, ...committed]) : committed
  }

  /** The last change under a folder to a file that passes the test. */
  latestChange(folder: string, test: (path: string) => boolean): {path: string; when: Revision} | undefined {
    const pending = [...this.pending.keys(), ...this.justGone.all]
      .sort()
      .find((path) => isWithin(path, folder) && test(path))
    const path = pending ?? this.parts.timeline.latestUnder(folder, test)
    const when = path === undefined ? undefined : this.lastChange(path)
    return path === undefined || !when ? undefined : {path, when}
  }

  versionsOf(path: string): Commit[] {
    return this.parts.timeline.versionsOf(path)
  }

  /** For a path that the snapshot lacks: when it went, if it ever existed. */
  goneAt(path: string): Revision | undefined {
    if (!path) return undefined
    if (this.justGone.has(path)) return this.uncommitted
    const {timeline} = this.parts
    const files = timeline.paths.hasFile(path)
      ? [path]
      : timeline.paths.hasFolder(path)
        ? timeline.paths.under(path)
        : []
    let latest: Commit | undefined
    for (const file of files) {
      const commit = timeline.deletionOf(file) ?? timeline.changeOf(file)
      if (commit && commit.order > (latest?.order ?? -1)) latest = commit
    }
    return latest
  }

  /** Whether an earlier commit, too, removed a document, or left a folder or a glob with no file. */
  wasEmptied(glob: string, {order}: Revision): boolean {
    const {timeline} = this.parts
    const versions = timeline
      .versionsOf(glob)
      .filter((commit) => commit.order < order && timeline.mayHaveRemoved(commit.id))
    if (versions.length)
      return versions.slice(0, maxVersionsRecalled).some(({id}) => this.old?.existedAt(id, glob) === false)
    const deletions = matching(timeline.paths, glob).flatMap((path) => timeline.deletionOf(path) ?? [])
    const earlier = deletions.filter((commit) => commit.order < order).sort((left, right) => right.order - left.order)
    return unique(earlier.map(({id}) => id))
      .slice(0, maxDeletionsRecalled)
      .some((id) => this.old?.ask(id, `empty ${glob}`, ({paths}) => matching(paths, glob).length === 0))
  }

  /** What a path that is gone was renamed to, whatever became of it then. */
  nextNameOf(path: string): string | undefined {
    const when = this.goneAt(path)
    return when && this.moveAt(path, when)?.to
  }

  removalOf(path: string): Removal | undefined {
    const when = this.goneAt(path)
    if (!when) return undefined
    let move = this.moveAt(path, when)
    for (let step = 0; move && !this.parts.snapshot.paths.has(move.to); step += 1) {
      const later = step < maxRenames ? this.goneAt(move.to) : undefined
      const next: Move | undefined = later && this.moveAt(move.to, later)
      move = next && {to: next.to, certain: next.certain && move.certain, later: true}
    }
    return {path, when, move}
  }

  private moveAt(path: string, when: Revision): Move | undefined {
    const removals = when.id ? this.removalsOf(when.id) : this.pendingRemovals
    const inside = removedFrom(removals, path)
    const file = inside.find(([gone]) => gone === path)
    if (file) return file[1] ?? undefined
    const move = folderMoveIn(removals, path)
    const before = when.id ? `${when.id}^` : this.parts.head
    // Files poured into a folder that was already there do not make it the same folder.
    if (!move || before === undefined || this.old?.existedAt(before, move.to)) return undefined
    // Nor does moving the last few files of a folder that was emptied earlier.
    const everHeld = this.parts.timeline.paths.under(path).length
    const isMostOfIt = inside.length * 2 >= everHeld
    if (!isMostOfIt && nameOf(move.to) !== nameOf(path)) return undefined
    return {...move, certain: move.certain && this.isSameFolder(removals, path, move.to)}
  }

  /** Not when it was merged with another on the way, or most of its files have left it since. */
  private isSameFolder(removals: Removals, from: string, to: string): boolean {
    const {paths} = this.parts.snapshot
    const arrivals = movedInto(removals, to).map(([gone, move]) => ({gone, now: move?.to ?? ''}))
    const own = arrivals.filter(({gone}) => isWithin(gone, from))
    const isKept = !paths.hasFolder(to) || own.filter(({now}) => paths.hasFile(now)).length * 2 >= own.length
    return isKept && (arrivals.length - own.length) * 2 < own.length
  }
}

export function withoutHistory(snapshot: Snapshot): History {
  const nothing = {old: undefined, today: undefined, head: undefined}
  return new History({
    snapshot,
    timeline: new Timeline(),
    pending: [],
    gap: say({en: 'this is not a git repository', fr: 'ce dossier n’est pas un dépôt git'}),
    ...nothing
  })
}
