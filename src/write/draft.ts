import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import type {Edit} from '../model.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {groupBy} from '../support/collections.js'
import {UserError, causeOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {entryAt, requireCheckedOut, writablePath} from './guard.js'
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

  /** `root` is real and absolute. `snapshot` is the working tree, which knows of files that are not on disk. */
  constructor(
    readonly root: string,
    private readonly snapshot?: Snapshot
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

  /** True also of a file that git has and that is not checked out. */
  exists(path: string): boolean {
    if (this.snapshot?.paths.has(path.normalize('NFC'))) return true
    const real = this.real(path)
    return this.opened.has(real) || entryAt(join(this.root, real)) !== undefined
  }

  open(path: string): TextFile {
    const real = this.real(path)
    const known = this.opened.get(real)
    if (known) return known.file
    const before = this.read(this.moves.find(({to}) => to === real)?.from ?? real)
    const file = TextFile.from(before, path)
    this.opened.set(real, {before, file})
    return file
  }

  create(path: string, content: string | TextFile, executable = false): TextFile {
    const real = this.real(path)
    if (this.exists(path))
      throw new UserError(
        say({
          en: `Cannot create ${quote(path)}: it already exists. Move it out of the way.`,
          fr: `Impossible de créer ${quote(path)} : il existe déjà. Déplacez-le d’abord.`
        })
      )
    const file = typeof content === 'string' ? new TextFile(content) : content
    this.opened.set(real, {before: undefined, file, executable})
    return file
  }

  /** Returns the edits that applied. */
  apply(edits: readonly Edit[]): Edit[] {
    return [...groupBy(edits, ({path}) => path)].flatMap(([path, own]) => this.open(path).apply(own))
  }

  move(from: string, to: string, tracked: boolean): void {
    if (this.exists(to))
      throw new UserError(
        say({
          en: `${quote(to)} already exists. Rename one of the two, and try again.`,
          fr: `${quote(to)} existe déjà. Renommez l’un des deux, puis réessayez.`
        })
      )
    this.moves.push({from: this.real(from), to: this.real(to), tracked})
  }

  read(path: string): Buffer {
    try {
      return readFileSync(join(this.root, this.real(path)))
    } catch (error) {
      throw error instanceof UserError
        ? error
        : new UserError(
            say({
              en: `Cannot read ${quote(path)}: ${causeOf(error)}.`,
              fr: `Impossible de lire ${quote(path)} : ${causeOf(error)}.`
            })
          )
    }
  }

  private real(named: string): string {
    const {root, snapshot} = this
    const real = writablePath(root, snapshot?.storedPath(named) ?? named)
    if (snapshot) requireCheckedOut(root, snapshot, real)
    return real
  }
}
