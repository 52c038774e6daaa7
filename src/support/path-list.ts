import {nameOf} from './paths.js'
import {notePattern, noteRead} from './reads.js'

const maxScans = 8

/**
 * Sorted file paths. Folders are implied, and found by binary search, so a large listing needs no index up front.
 * Every question is noted, and the narrower it is, the fewer changes make the hook ask it again.
 */
export class PathList {
  private byName?: Map<string, string[]>
  private byLowerCase?: Map<string, string>
  private folderList?: string[]
  private folderSet?: Set<string>
  private indexes?: Map<string, number>
  private lookUps = 0
  private searches = 0

  constructor(private readonly list: readonly string[]) {}

  get all(): readonly string[] {
    return this.under('')
  }

  /** The files whose path matches. Unlike a filter on `all`, it does not depend on the others. */
  matching(pattern: RegExp): string[] {
    notePattern(pattern)
    return this.list.filter((path) => pattern.test(path))
  }

  /** Where the path is, or where it would be inserted. */
  position(path: string): number {
    noteRead('under')
    return this.find(path)
  }

  private find(path: string): number {
    let low = 0
    let high = this.list.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.list[middle] as string) < path) low = middle + 1
      else high = middle
    }
    return low
  }

  /** An index pays for itself only in a run that asks about as many questions as there are paths. */
  private get isBusy(): boolean {
    return (this.lookUps += 1) > 1000 + this.list.length / 4
  }

  indexOf(path: string): number {
    noteRead('exists', path)
    if (this.isBusy) return (this.indexes ??= new Map(this.list.map((known, index) => [known, index]))).get(path) ?? -1
    const index = this.find(path)
    return this.list[index] === path ? index : -1
  }

  hasFile(path: string): boolean {
    return this.indexOf(path) >= 0
  }

  hasFolder(path: string): boolean {
    noteRead('exists', path)
    if (path && this.isBusy) return (this.folderSet ??= new Set(this.allFolders())).has(path)
    return !path || (this.list[this.find(`${path}/`)]?.startsWith(`${path}/`) ?? false)
  }

  has(path: string): boolean {
    return this.hasFile(path) || this.hasFolder(path)
  }

  /** The span of indexes that a folder's files take. `0` is the character after `/`. */
  span(folder: string): [number, number] {
    noteRead('under', folder)
    return this.spanOf(folder)
  }

  private spanOf(folder: string): [number, number] {
    return folder ? [this.find(`${folder}/`), this.find(`${folder}0`)] : [0, this.list.length]
  }

  under(folder: string): readonly string[] {
    noteRead('under', folder)
    return folder ? this.list.slice(...this.spanOf(folder)) : this.list
  }

  children(folder: string): {files: string[]; folders: string[]} {
    noteRead('children', folder)
    return this.childrenOf(folder)
  }

  private childrenOf(folder: string): {files: string[]; folders: string[]} {
    const files: string[] = []
    const folders: string[] = []
    const [start, end] = this.spanOf(folder)
    for (let index = start; index < end;) {
      const path = this.list[index] as string
      const slash = path.indexOf('/', folder ? folder.length + 1 : 0)
      if (slash < 0) files.push(path)
      else folders.push(path.slice(0, slash))
      index = slash < 0 ? index + 1 : this.find(`${path.slice(0, slash)}0`)
    }
    return {files, folders}
  }

  folders(): string[] {
    noteRead('under')
    return this.allFolders()
  }

  private allFolders(): string[] {
    if (!this.folderList) {
      const found = this.childrenOf('').folders
      for (const folder of found) for (const child of this.childrenOf(folder).folders) found.push(child)
      this.folderList = found
    }
    return this.folderList
  }

  /** The files and folders whose last segments are these. */
  endingWith(suffix: string): string[] {
    noteRead('name', nameOf(suffix).toLowerCase())
    // A few scans cost less than the index of every name.
    const isRare = (this.searches += 1) <= maxScans
    return (isRare ? new PathList(this.list.filter((path) => path.includes(suffix))) : this).named(suffix)
  }

  private named(suffix: string): string[] {
    if (!this.byName) {
      this.byName = new Map()
      for (const path of [...this.list, ...this.allFolders()]) {
        const namesakes = this.byName.get(nameOf(path))
        if (namesakes) namesakes.push(path)
        else this.byName.set(nameOf(path), [path])
      }
    }
    return (this.byName.get(nameOf(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`))
  }

  /** The one file or folder that matches when letter case is set aside. */
  ignoringCase(path: string): string | undefined {
    noteRead('name', nameOf(path).toLowerCase())
    if (!this.byLowerCase) {
      this.byLowerCase = new Map()
      for (const known of [...this.list, ...this.allFolders()]) {
        const key = known.toLowerCase()
        this.byLowerCase.set(key, this.byLowerCase.has(key) ? '' : known)
      }
    }
    return this.byLowerCase.get(path.toLowerCase()) || undefined
  }
}
