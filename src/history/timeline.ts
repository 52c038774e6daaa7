import type {LoggedCommit} from '../git/log.js'
import {PathList} from '../support/path-list.js'
import {isMarkdown} from '../support/paths.js'

export interface Commit {
  id: string
  date: string
  /** Its time, raised where needed to come after its parents. It depends on the commit alone. */
  order: number
}

/** Columns rather than records, because they load several times faster. Numbers in the last three name commits. */
export interface StoredTimeline {
  ids: string
  dates: string
  orders: number[]
  paths: string
  lastChange: number[]
  lastDeletion: number[]
  versions: [string, number[]][]
}

const none = -1
// No path holds two slashes in a row, and unlike NUL they need no escape in JSON.
const separator = '//'
const dateLength = 10

/** When each path that ever existed last changed and last went. Extending it gives the same as building it anew. */
export class Timeline {
  paths: PathList
  /** Fixed-width fields, back to back. */
  private ids: string
  private dates: string
  private readonly orders: number[]
  private lastChange: number[]
  private lastDeletion: number[]
  private readonly versions: Map<string, number[]>

  constructor(stored?: StoredTimeline) {
    this.paths = new PathList(stored?.paths ? stored.paths.split(separator) : [])
    this.ids = stored?.ids ?? ''
    this.dates = stored?.dates ?? ''
    this.orders = stored?.orders ?? []
    this.lastChange = stored?.lastChange ?? []
    this.lastDeletion = stored?.lastDeletion ?? []
    this.versions = new Map(stored?.versions)
  }

  store(): StoredTimeline {
    const {ids, dates, orders, lastChange, lastDeletion} = this
    return {
      ids,
      dates,
      orders,
      paths: this.paths.all.join(separator),
      lastChange,
      lastDeletion,
      versions: [...this.versions]
    }
  }

  commit(id: string): Commit | undefined {
    return this.commitAt(this.ids.lastIndexOf(id) / id.length)
  }

  changeOf(path: string): Commit | undefined {
    return this.commitAt(this.lastChange[this.paths.indexOf(path)])
  }

  deletionOf(path: string): Commit | undefined {
    return this.commitAt(this.lastDeletion[this.paths.indexOf(path)])
  }

  /** The paths under a folder that changed after a point in the order. */
  changedAfter(order: number, folder: string): string[] {
    const [start, end] = this.paths.span(folder)
    const found: string[] = []
    for (let index = start; index < end; index += 1) {
      if ((this.orders[this.lastChange[index] as number] as number) > order) found.push(this.paths.all[index] as string)
    }
    return found
  }

  latestUnder(folder: string, test: (path: string) => boolean): string | undefined {
    const [start, end] = this.paths.span(folder)
    let latest = none
    for (let index = start; index < end; index += 1) {
      const isLater = this.isLater(this.lastChange[index] as number, this.lastChange[latest] ?? none)
      if (isLater && test(this.paths.all[index] as string)) latest = index
    }
    return this.paths.all[latest]
  }

  /** The commits that touched a document, newest first. */
  versionsOf(path: string): Commit[] {
    const numbers = (this.versions.get(path) ?? []).toSorted((left, right) => (this.isLater(left, right) ? -1 : 1))
    return numbers.flatMap((number) => this.commitAt(number) ?? [])
  }

  extend(commits: readonly LoggedCommit[]): void {
    this.addPaths(commits)
    const numbers = new Map(commits.map(({id}, index) => [id, this.orders.length + index]))
    const orderOf = (id: string): number => this.orders[numbers.get(id) ?? this.ids.lastIndexOf(id) / id.length] ?? 0
    for (const {parents, time} of commits)
      this.orders.push(Math.max(time, ...parents.map((parent) => orderOf(parent) + 1)))
    this.ids += commits.map(({id}) => id).join('')
    this.dates += commits.map(({date}) => date.slice(-dateLength).padStart(dateLength, '0')).join('')
    for (const {id, changed, deleted} of commits) {
      for (const path of changed) this.record(path, numbers.get(id) as number, false)
      for (const path of deleted) this.record(path, numbers.get(id) as number, true)
    }
  }

  private addPaths(commits: readonly LoggedCommit[]): void {
    const fresh = new Set<string>()
    for (const {changed, deleted} of commits) {
      for (const paths of [changed, deleted]) for (const path of paths) if (!this.paths.hasFile(path)) fresh.add(path)
    }
    if (fresh.size === 0) return
    const paths = this.paths.all.concat([...fresh].sort()).sort()
    const widen = (column: number[]): number[] => {
      let old = 0
      return paths.map((path) => (path === this.paths.all[old] ? (column[old++] as number) : none))
    }
    this.lastChange = widen(this.lastChange)
    this.lastDeletion = widen(this.lastDeletion)
    this.paths = new PathList(paths)
  }

  private record(path: string, commit: number, isDeletion: boolean): void {
    const index = this.paths.indexOf(path)
    if (this.isLater(commit, this.lastChange[index] ?? none)) this.lastChange[index] = commit
    if (isDeletion && this.isLater(commit, this.lastDeletion[index] ?? none)) this.lastDeletion[index] = commit
    // Agents keep their settings in hidden files and folders.
    if (!isMarkdown(path) && !path.startsWith('.') && !path.includes('/.')) return
    if (!this.versions.get(path)?.push(commit)) this.versions.set(path, [commit])
  }

  private isLater(left: number, right: number): boolean {
    if (right === none) return true
    const gap = (this.orders[left] as number) - (this.orders[right] as number)
    return gap ? gap > 0 : left !== right && this.idAt(left) > this.idAt(right)
  }

  private idAt(number: number): string {
    const length = this.ids.length / this.orders.length
    return this.ids.slice(number * length, (number + 1) * length)
  }

  private commitAt(number: number = none): Commit | undefined {
    const order = this.orders[number]
    return order === undefined
      ? undefined
      : {id: this.idAt(number), date: this.dates.slice(number * dateLength, (number + 1) * dateLength), order}
  }
}
