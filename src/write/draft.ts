import {lstatSync, readFileSync, realpathSync} from 'node:fs'
import {join} from 'node:path'
import type {Edit} from '../model.js'
import {inside} from '../engine/workspace.js'
import {groupBy} from '../support/collections.js'
import {UserError, causeOf, codeOf} from '../support/errors.js'
import {ancestorsOf, childOf, relativeTo} from '../support/paths.js'
import {quote} from '../support/text.js'
import {TextFile} from './text-file.js'

export interface Write {
  path: string
  /** Undefined for a new file. */
  before: Buffer | undefined
  after: Buffer
  executable?: boolean
}

export interface Move {
  from: string
  to: string
  tracked: boolean
}

/** Changes to files under one root, held in memory until `commit` writes them all. */
export class Draft {
  readonly moves: Move[] = []
  private readonly opened = new Map<string, {before: Buffer | undefined; file: TextFile; executable?: boolean}>()

  /** `root` is real and absolute. `storedPath` gives the name that a path has on disk. */
  constructor(
    readonly root: string,
    private readonly storedPath: (path: string) => string = (path) => path
  ) {}

  /** In the order in which they were first opened, which is the order of writing. */
  get writes(): Write[] {
    const all = Array.from(this.opened, ([path, {before, file, executable}]) => ({
      path,
      before,
      after: file.bytes,
      executable
    }))
    return all.filter(({before, after}) => !before?.equals(after))
  }

  exists(path: string): boolean {
    return this.opened.has(this.real(path)) || this.isOnDisk(this.real(path))
  }

  open(path: string): TextFile {
    const real = this.real(path)
    const known = this.opened.get(real)
    if (known) return known.file
    const before = this.read(this.moves.find(({to}) => to === real)?.from ?? real)
    const file = TextFile.from(before)
    if (!file) throw new UserError(`Cannot edit ${quote(path)}: it is not text. Save it as UTF-8.`)
    this.opened.set(real, {before, file})
    return file
  }

  create(path: string, content: string | TextFile, executable = false): TextFile {
    if (this.exists(path))
      throw new UserError(`Cannot create ${quote(path)}: it already exists. Move it out of the way.`)
    const file = typeof content === 'string' ? new TextFile(content) : content
    this.opened.set(this.real(path), {before: undefined, file, executable})
    return file
  }

  /** Returns the edits that applied. */
  apply(edits: readonly Edit[]): Edit[] {
    return [...groupBy(edits, ({path}) => path)].flatMap(([path, own]) => this.open(path).apply(own))
  }

  move(from: string, to: string, tracked: boolean): void {
    if (this.exists(to)) throw new UserError(`${quote(to)} already exists. Rename one of the two, and try again.`)
    this.moves.push({from: this.real(from), to: this.real(to), tracked})
  }

  read(path: string): Buffer {
    try {
      return readFileSync(join(this.root, this.real(path)))
    } catch (error) {
      throw error instanceof UserError ? error : new UserError(`Cannot read ${quote(path)}: ${causeOf(error)}.`)
    }
  }

  private isOnDisk(path: string): boolean {
    try {
      return lstatSync(join(this.root, path), {throwIfNoEntry: false}) !== undefined
    } catch (error) {
      if (codeOf(error) === 'ENOTDIR') return false
      throw new UserError(`Cannot reach ${quote(path)}: ${causeOf(error)}.`)
    }
  }

  /** Follows symlinks as long as they stay under the root. */
  private real(named: string): string {
    const path = this.storedPath(named)
    const existing = [path, ...ancestorsOf(path)].find((step) => this.isOnDisk(step)) ?? ''
    let target: string | undefined
    try {
      const real = realpathSync.native(join(this.root, existing))
      target =
        inside(this.root, real) === undefined ? undefined : real.slice(this.root.length + 1).replaceAll('\\', '/')
    } catch {
      target = undefined
    }
    if (target === undefined)
      throw new UserError(
        `${quote(existing)} is a link that is broken or leads out of ${quote(this.root)}, so nothing is written through it. Replace it with a real file or folder.`
      )
    return childOf(target, relativeTo(existing, path))
  }
}
