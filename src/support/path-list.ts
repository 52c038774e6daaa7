import {addTo, gathered, groupBy, weakMemoize} from './collections.js'
import {PackedPaths} from './packed-paths.js'
import {ancestorsOf, nameOf, parentOf} from './paths.js'
import {notePattern, noteRead} from './reads.js'
import {escapeRegExp} from './text.js'

const maxScans = 8
const maxPackedScans = 32
const manyOfOneName = 20
/** For names such as `index.ts`, which hundreds of folders hold. */
const byFolderName = weakMemoize((paths: string[]) => groupBy(paths, (path) => nameOf(parentOf(path))))

/** How a list was made from another, so that the two share their searches. */
interface Origin {
  list: PathList
  added: string[]
  removed: Set<string>
}

/**
 * Sorted file paths. Folders are implied, and found by binary search, so a large listing needs no index up front.
 * Every question is noted, and the narrower it is, the fewer changes make the hook ask it again.
 */
export class PathList {
  private readonly matches = new Map<string, string[]>()
  private byName?: Map<string, string[]>
  private readonly byLowerCase = new Map<string, Map<string, string[]>>()
  private folderList?: string[]
  private folderSet?: Set<string>
  private indexes?: Map<string, number>
  private lookUps = 0
  private searches = 0

  constructor(
    private list: readonly string[] | PackedPaths,
    private readonly origin?: Origin
  ) {}

  get all(): readonly string[] {
    return this.under('')
  }

  private get array(): readonly string[] {
    return this.list instanceof PackedPaths ? (this.list = this.list.slice(0, this.list.length)) : this.list
  }

  packed(): PackedPaths {
    return this.list instanceof PackedPaths ? this.list : PackedPaths.of(this.list)
  }

  /** For an index that a noted question gave. */
  at(index: number): string | undefined {
    return index < 0 ? undefined : this.list.at(index)
  }

  /** With those of the sorted paths that the list lacks, and without those that it has. */
  toggled(paths: readonly string[]): PathList {
    if (paths.length === 0) return this
    const {list} = this
    const origin: Origin = {list: this, added: [], removed: new Set()}
    const pieces: (string | [number, number])[] = []
    let next = 0
    for (const path of paths) {
      const end = this.find(path)
      if (next < end) pieces.push([next, end])
      next = end
      if (list.at(end) === path) {
        origin.removed.add(path)
        next += 1
      } else for (const gathered of [pieces, origin.added]) gathered.push(path)
    }
    pieces.push([next, list.length])
    if (list instanceof PackedPaths) return new PathList(list.rearranged(pieces), origin)
    const lists = pieces.map((piece) => (typeof piece === 'string' ? piece : list.slice(...piece)))
    // `concat` copies whole arrays at once, but takes only so many arguments.
    return new PathList(lists.length < 1000 ? ([] as string[]).concat(...lists) : lists.flat(), origin)
  }

  /** The files whose path matches. Unlike a filter on `all`, it does not depend on the others. */
  matching(pattern: RegExp): string[] {
    notePattern(pattern)
    return [...this.scan(pattern)]
  }

  private scan(pattern: RegExp): string[] {
    const {list, origin} = this
    let found = this.matches.get(String(pattern))
    if (found) return found
    const test = (path: string): boolean => pattern.test(path)
    if (origin) {
      const kept = origin.list.scan(pattern).filter((path) => !origin.removed.has(path))
      const added = origin.added.filter(test)
      found = added.length ? kept.concat(added).sort() : kept
    } else found = (list instanceof PackedPaths ? list.mayMatch(pattern) : list).filter(test)
    this.matches.set(String(pattern), found)
    return found
  }

  /** Where the path is, or where it would be inserted. */
  position(path: string): number {
    noteRead('under')
    return this.find(path)
  }

  private find(path: string): number {
    const {list} = this
    let low = 0
    let high = list.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((list.at(middle) as string) < path) low = middle + 1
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
    if (this.isBusy) return (this.indexes ??= indexesOf(this.array)).get(path) ?? -1
    const index = this.find(path)
    return this.list.at(index) === path ? index : -1
  }

  hasFile(path: string): boolean {
    return this.indexOf(path) >= 0
  }

  hasFolder(path: string): boolean {
    noteRead('exists', path)
    if (path && this.isBusy) return (this.folderSet ??= new Set(this.allFolders())).has(path)
    return !path || (this.list.at(this.find(`${path}/`))?.startsWith(`${path}/`) ?? false)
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
    return folder ? this.list.slice(...this.spanOf(folder)) : this.array
  }

  /** As `under(folder).some(test)`, without making the paths that come after the first to pass. */
  someUnder(folder: string, test: (path: string) => boolean | undefined): boolean {
    const [start, end] = this.span(folder)
    for (let index = start; index < end; index += 1) if (test(this.list.at(index) as string)) return true
    return false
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
      const path = this.list.at(index) as string
      const slash = path.indexOf('/', folder ? folder.length + 1 : 0)
      if (slash < 0) files.push(path)
      else folders.push(path.slice(0, slash))
      index = slash < 0 ? index + 1 : this.find(`${path.slice(0, slash)}0`)
    }
    return {files, folders}
  }

  private allFolders(): string[] {
    return (this.folderList ??= foldersOf(this.array))
  }

  /** The files and folders whose last segments are these. */
  endingWith(suffix: string): string[] {
    const name = nameOf(suffix)
    noteRead('name', name.toLowerCase())
    const ending = `/${suffix}`
    const isMatch = (path: string): boolean => path === suffix || path.endsWith(ending)
    if (this.isRare) return this.holding(suffix).filter(isMatch)
    const sameName = (this.byName ??= this.namesIndex()).get(name) ?? []
    if (name === suffix || sameName.length < manyOfOneName) return sameName.filter(isMatch)
    return (byFolderName(sameName).get(nameOf(parentOf(suffix))) ?? []).filter(isMatch)
  }

  /** The one file or folder that matches when letter case is set aside. */
  ignoringCase(path: string): string | undefined {
    const lower = path.toLowerCase()
    noteRead('name', nameOf(lower))
    let found = ['']
    for (const name of lower.split('/')) found = gathered(found, (folder) => this.lowerCaseIn(folder).get(name) ?? [])
    return found.length === 1 ? found[0] : undefined
  }

  /** A folder's children by their names in lower case. */
  private lowerCaseIn(folder: string): Map<string, string[]> {
    let names = this.byLowerCase.get(folder)
    if (!names) {
      const {files, folders} = this.childrenOf(folder)
      this.byLowerCase.set(folder, (names = groupBy([...files, ...folders], (path) => nameOf(path).toLowerCase())))
    }
    return names
  }

  /** A few scans cost less than an index of every name. */
  private get isRare(): boolean {
    return (this.searches += 1) <= (this.list instanceof PackedPaths ? maxPackedScans : maxScans)
  }

  /** The files whose path holds the text, and then their folders. */
  private holding(text: string): string[] {
    const files = this.scan(new RegExp(escapeRegExp(text)))
    return [...files, ...foldersOf(files)]
  }

  private namesIndex(): Map<string, string[]> {
    const groups = new Map<string, string[]>()
    for (const paths of [this.array, this.allFolders()]) for (const path of paths) addTo(groups, nameOf(path), path)
    return groups
  }
}

function indexesOf(paths: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>()
  paths.forEach((path, index) => indexes.set(path, index))
  return indexes
}

/** The shallowest first. */
function foldersOf(files: readonly string[]): string[] {
  const found = new Set<string>()
  const byDepth: string[][] = []
  let last = ''
  for (const path of files) {
    const end = path.lastIndexOf('/')
    if (end < 0 || (end === last.length && path.startsWith(last))) continue
    last = path.slice(0, end)
    ancestorsOf(path)
      .reverse()
      .forEach((folder, depth) => {
        if (folder && !found.has(folder)) (byDepth[depth] ??= []).push(folder)
        found.add(folder)
      })
  }
  return byDepth.flat()
}
