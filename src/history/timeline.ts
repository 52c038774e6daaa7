import {type Log, placeOf} from '../git/log.js'
import {numbersIn} from '../support/cache.js'
import {unique} from '../support/collections.js'
import {PackedPaths} from '../support/packed-paths.js'
import {PathList} from '../support/path-list.js'
import {isMarkdown} from '../support/paths.js'

export interface Commit {
  id: string
  date: string
  /** Its time, raised where needed to come after its parents. It depends on the commit alone. */
  order: number
}

const none = -1
const dateLength = 10

/** Agents keep their settings in hidden files and folders, but for a plugin's hooks and OpenCode's. */
const hasVersions = (path: string): boolean =>
  isMarkdown(path) || /(?:^|\/)(?:\.|(?:hooks|opencode)\.jsonc?$)/.test(path)

/** When each path that ever existed last changed and last went. Extending it gives the same as building it anew. */
export class Timeline {
  paths: PathList
  /** Fixed-width fields, back to back. */
  private ids: string
  private dates: string
  private orders: Float64Array
  /** For each commit its first parent, and whether it may have removed a file. */
  private parents: Int32Array
  private removes: Int32Array
  /** Columns beside the paths, whose numbers name commits. */
  private lastChange: Int32Array
  private lastDeletion: Int32Array
  private readonly storedVersions: string
  private knownVersions?: Map<string, number[]>

  /** From the parts that `store()` gave, which load without a look at each path. */
  constructor([ids, dates, orders, parents, removes, text, starts, lastChange, lastDeletion, versions]: Buffer[] = []) {
    const column = (part: Buffer = Buffer.alloc(0)): Int32Array => numbersIn(part)
    this.paths = new PathList(text && starts ? PackedPaths.load(text, starts) : [])
    this.ids = ids?.toString('latin1') ?? ''
    this.dates = dates?.toString('latin1') ?? ''
    this.orders = orders ? new Float64Array(orders.buffer, orders.byteOffset, orders.length / 8) : new Float64Array()
    this.parents = column(parents)
    this.removes = column(removes)
    this.lastChange = column(lastChange)
    this.lastDeletion = column(lastDeletion)
    this.storedVersions = versions?.toString() ?? '[]'
  }

  store(): (string | Int32Array | Float64Array)[] {
    const {ids, dates, orders, parents, removes, paths, lastChange, lastDeletion, versions} = this
    return [
      ids,
      dates,
      orders,
      parents,
      removes,
      ...paths.packed().store(),
      lastChange,
      lastDeletion,
      JSON.stringify([...versions])
    ]
  }

  private get versions(): Map<string, number[]> {
    return (this.knownVersions ??= new Map(JSON.parse(this.storedVersions) as [string, number[]][]))
  }

  commit(id: string): Commit | undefined {
    return this.commitAt(this.numberOf(id))
  }

  parentOf(id: string): Commit | undefined {
    return this.commitAt(this.parents[this.numberOf(id)])
  }

  /** Whether first parents lead from a commit back to another. */
  leadsBackTo(id: string, ancestor: Omit<Commit, 'date'>): boolean {
    let number = this.numberOf(id)
    while ((this.orders[number] ?? 0) > ancestor.order) number = this.parents[number] as number
    return this.commitAt(number)?.id === ancestor.id
  }

  /** False for a commit that is known to have neither deleted nor renamed a file. */
  mayHaveRemoved(id: string): boolean {
    return this.removes[this.numberOf(id)] !== 0
  }

  private numberOf(id: string): number {
    const offset = this.ids.lastIndexOf(id)
    return offset < 0 ? none : offset / id.length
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
      if ((this.orders[this.lastChange[index] as number] as number) > order) found.push(this.paths.at(index) as string)
    }
    return found
  }

  latestUnder(folder: string, test: (path: string) => boolean): string | undefined {
    const [start, end] = this.paths.span(folder)
    let latest = none
    for (let index = start; index < end; index += 1) {
      const isLater = this.isLater(this.lastChange[index] as number, this.lastChange[latest] ?? none)
      if (isLater && test(this.paths.at(index) as string)) latest = index
    }
    return this.paths.at(latest)
  }

  /** The commits that touched a document, newest first. */
  versionsOf(path: string): Commit[] {
    const numbers = (this.versions.get(path) ?? []).toSorted((left, right) => (this.isLater(left, right) ? -1 : 1))
    return numbers.flatMap((number) => this.commitAt(number) ?? [])
  }

  extend({commits, changes, paths}: Log): void {
    if (commits.length === 0) return
    const indexes = this.addPaths(paths)
    const first = this.orders.length
    const numbers = new Map(commits.map(({id}, index) => [id, first + index]))
    const length = first + commits.length
    const [orders, parents, removes] = [new Float64Array(length), new Int32Array(length), new Int32Array(length)]
    orders.set(this.orders)
    parents.set(this.parents)
    removes.set(this.removes)
    commits.forEach((commit, index) => {
      const own = commit.parents.map((id) => numbers.get(id) ?? this.numberOf(id))
      orders[first + index] = own.reduce((order, parent) => Math.max(order, (orders[parent] ?? 0) + 1), commit.time)
      parents[first + index] = own[0] ?? none
      // A merge lists only a part of what it changes, and a root may be where a shallow clone ends.
      removes[first + index] = Number(own.length !== 1)
    })
    Object.assign(this, {orders, parents, removes})
    this.ids += commits.map(({id}) => id).join('')
    this.dates += commits.map(({date}) => date.slice(-dateLength).padStart(dateLength, '0')).join('')
    const versions = paths.map((path) => (hasVersions(path) ? this.versionList(path) : undefined))
    commits.forEach(({start, end}, offset) => {
      const commit = first + offset
      for (let at = start; at < end; at += 1) {
        const change = changes[at] as number
        const place = placeOf(change)
        const index = indexes[place] as number
        versions[place]?.push(commit)
        if (this.isLater(commit, this.lastChange[index] as number)) this.lastChange[index] = commit
        if (change >= 0) continue
        removes[commit] = 1
        if (this.isLater(commit, this.lastDeletion[index] as number)) this.lastDeletion[index] = commit
      }
    })
  }

  private versionList(path: string): number[] {
    if (!this.versions.has(path)) this.versions.set(path, [])
    return this.versions.get(path) as number[]
  }

  /** Returns where each of them now is. */
  private addPaths(paths: readonly string[]): number[] {
    const old = this.paths
    const isFirst = this.lastChange.length === 0
    const fresh = unique(isFirst ? paths : paths.filter((path) => !old.hasFile(path))).sort()
    if (fresh.length) {
      /** For each fresh path, how many of the old ones come before it. */
      const gaps = isFirst ? [] : fresh.map((path) => old.position(path))
      const widen = (column: Int32Array): Int32Array => {
        const wider = new Int32Array(column.length + fresh.length).fill(none)
        for (let index = 0; index <= gaps.length; index += 1) {
          const start = gaps[index - 1] ?? 0
          wider.set(column.subarray(start, gaps[index]), start + index)
        }
        return wider
      }
      this.paths = isFirst ? new PathList(fresh) : old.toggled(fresh)
      this.lastChange = widen(this.lastChange)
      this.lastDeletion = widen(this.lastDeletion)
    }
    return paths.map((path) => this.paths.indexOf(path))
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
