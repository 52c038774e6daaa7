import {nameOf} from './paths.js'

const maxScans = 8

/** Sorted file paths. Folders are implied, and found by binary search, so a large listing needs no index up front. */
export class PathList {
  private byName?: Map<string, string[]>
  private byLowerCase?: Map<string, string>
  private folderList?: string[]
  private folderSet?: Set<string>
  private indexes?: Map<string, number>
  private lookUps = 0
  private searches = 0

  constructor(readonly all: readonly string[]) {}

  /** Where the path is, or where it would be inserted. */
  position(path: string): number {
    let low = 0
    let high = this.all.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.all[middle] as string) < path) low = middle + 1
      else high = middle
    }
    return low
  }

  /** An index pays for itself only in a run that asks about as many questions as there are paths. */
  private get isBusy(): boolean {
    return (this.lookUps += 1) > 1000 + this.all.length / 4
  }

  indexOf(path: string): number {
    if (this.isBusy) return (this.indexes ??= new Map(this.all.map((known, index) => [known, index]))).get(path) ?? -1
    const index = this.position(path)
    return this.all[index] === path ? index : -1
  }

  hasFile(path: string): boolean {
    return this.indexOf(path) >= 0
  }

  hasFolder(path: string): boolean {
    if (path && this.isBusy) return (this.folderSet ??= new Set(this.folders())).has(path)
    return !path || (this.all[this.position(`${path}/`)]?.startsWith(`${path}/`) ?? false)
  }

  has(path: string): boolean {
    return this.hasFile(path) || this.hasFolder(path)
  }

  /** The span of indexes that a folder's files take. `0` is the character after `/`. */
  span(folder: string): [number, number] {
    return folder ? [this.position(`${folder}/`), this.position(`${folder}0`)] : [0, this.all.length]
  }

  under(folder: string): readonly string[] {
    return folder ? this.all.slice(...this.span(folder)) : this.all
  }

  children(folder: string): {files: string[]; folders: string[]} {
    const files: string[] = []
    const folders: string[] = []
    const [start, end] = this.span(folder)
    for (let index = start; index < end;) {
      const path = this.all[index] as string
      const slash = path.indexOf('/', folder ? folder.length + 1 : 0)
      if (slash < 0) files.push(path)
      else folders.push(path.slice(0, slash))
      index = slash < 0 ? index + 1 : this.position(`${path.slice(0, slash)}0`)
    }
    return {files, folders}
  }

  folders(): string[] {
    if (!this.folderList) {
      const found = this.children('').folders
      for (const folder of found) for (const child of this.children(folder).folders) found.push(child)
      this.folderList = found
    }
    return this.folderList
  }

  /** The files and folders whose last segments are these. */
  endingWith(suffix: string): string[] {
    // A few scans cost less than the index of every name.
    const isRare = (this.searches += 1) <= maxScans
    return (isRare ? new PathList(this.all.filter((path) => path.includes(suffix))) : this).named(suffix)
  }

  private named(suffix: string): string[] {
    if (!this.byName) {
      this.byName = new Map()
      for (const path of [...this.all, ...this.folders()]) {
        const namesakes = this.byName.get(nameOf(path))
        if (namesakes) namesakes.push(path)
        else this.byName.set(nameOf(path), [path])
      }
    }
    return (this.byName.get(nameOf(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`))
  }

  /** The one file or folder that matches when letter case is set aside. */
  ignoringCase(path: string): string | undefined {
    if (!this.byLowerCase) {
      this.byLowerCase = new Map()
      for (const known of [...this.all, ...this.folders()]) {
        const key = known.toLowerCase()
        this.byLowerCase.set(key, this.byLowerCase.has(key) ? '' : known)
      }
    }
    return this.byLowerCase.get(path.toLowerCase()) || undefined
  }
}
