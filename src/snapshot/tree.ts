import {ignoreTest} from './gitignore.js'
import {type Snapshot, readOne} from './snapshot.js'
import {memoized} from '../support/collections.js'
import {readableText} from '../support/encoding.js'
import type {ContentCache} from '../support/content-cache.js'
import type {PathList} from '../support/path-list.js'
import {childOf, parentOf, relativeTo, resolveFrom, withAncestors} from '../support/paths.js'
import {noteRead} from '../support/reads.js'

const maxLinks = 16

function notingReads(snapshot: Snapshot): Snapshot {
  return {
    ...snapshot,
    idOf(path) {
      noteRead('content', path)
      return snapshot.idOf(path)
    },
    read(paths) {
      for (const path of paths) noteRead('content', path)
      return snapshot.read(paths)
    }
  }
}

/** A snapshot as a reader sees it: through symlinks, but never out of the repository. It notes all that is read. */
export class Tree {
  readonly snapshot: Snapshot
  readonly paths: PathList
  /** End a folder with `/`. */
  readonly isIgnored: (path: string) => boolean
  private readonly targetOf = memoized((link: string): string | undefined => {
    const content = readOne(this.snapshot, link)
    const target = Buffer.isBuffer(content) ? content.toString().normalize('NFC') : '/'
    return /^(?:\/|[a-z]:)/i.test(target) ? undefined : resolveFrom(parentOf(link), target)
  })

  constructor(
    snapshot: Snapshot,
    readonly contentCache: ContentCache
  ) {
    this.snapshot = notingReads(snapshot)
    this.paths = snapshot.paths
    this.isIgnored = memoized(ignoreTest(this.snapshot))
  }

  /** Undefined for what cannot be seen into: a submodule's content, or a link that leaves the repository or loops. */
  realPath(path: string, links = 0): string | undefined {
    const {special} = this.snapshot
    if (special.size === 0) return path
    const through = withAncestors(path).findLast((step) => special.has(step))
    if (through === undefined) return path
    if (special.get(through) === 'submodule') return through === path ? path : undefined
    const target = links < maxLinks ? this.targetOf(through) : undefined
    return target === undefined ? undefined : this.realPath(childOf(target, relativeTo(through, path)), links + 1)
  }

  exists(path: string): boolean {
    return this.paths.has(path) || (this.snapshot.special.size > 0 && this.paths.has(this.realPath(path) ?? path))
  }

  /** Git ignores it and does not track it already, so what is written there never reaches a commit. */
  isUncommittable(path: string): boolean {
    return !this.paths.hasFile(path) && this.isIgnored(path)
  }

  /** The plain file that a path leads to. */
  fileAt(path: string): string | undefined {
    const real = this.realPath(path)
    return real !== undefined && this.paths.hasFile(real) && !this.snapshot.special.has(real) ? real : undefined
  }

  /** With `\n` line ends. It may hold secrets, so it is for comparing, never for quoting. */
  text(path: string): string | undefined {
    const file = this.fileAt(path)
    const content = file === undefined ? undefined : readOne(this.snapshot, file)
    return Buffer.isBuffer(content) ? readableText(content) : undefined
  }

  /** Something that a file's text says, cached by its content. `question` must name all else that it depends on. */
  derive<Value>(path: string, question: string, answer: (text: string) => Value): Value | undefined {
    const file = this.fileAt(path)
    if (file === undefined) return undefined
    return this.contentCache.remember(`${this.snapshot.idOf(file)} ${question}`, () => {
      const text = this.text(file)
      return text === undefined ? undefined : answer(text)
    })
  }

  /** As `derive`, for answers that also depend on the path. An old tree reads all the files in one git process. */
  deriveEach<Value>(
    paths: readonly string[],
    question: string,
    answer: (text: string, path: string) => Value
  ): (Value | undefined)[] {
    const asked = paths.map((path) => {
      const file = this.fileAt(path)
      return file === undefined ? undefined : {path, file, key: `${this.snapshot.idOf(file)} ${question} ${path}`}
    })
    const unknown = asked.flatMap((each) => (each && this.contentCache.get(each.key) === undefined ? each : []))
    const contents = unknown.length ? this.snapshot.read(unknown.map(({file}) => file)) : []
    for (const [index, {path, key}] of unknown.entries()) {
      const content = contents[index]
      const text = Buffer.isBuffer(content) ? readableText(content) : undefined
      if (text !== undefined) this.contentCache.set(key, answer(text, path))
    }
    return asked.map((each) => each && (this.contentCache.get(each.key) as Value | undefined))
  }
}
