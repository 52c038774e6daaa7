import fastGlob from 'fast-glob'
import {readdirSync} from 'node:fs'
import {relative, sep} from 'node:path'
import {memoized} from '../support/collections.js'
import {causeOf} from '../support/errors.js'
import {PathList} from '../support/path-list.js'
import {ancestorsOf, nameOf, parentOf} from '../support/paths.js'
import {contentId, diskReader} from './disk.js'
import {ignoreTest} from './gitignore.js'
import type {EntryKind, Snapshot, Unreadable} from './snapshot.js'

/** A folder outside git. Its `.gitignore` files still hold, and a repository inside it is left alone. */
export function folderSnapshot(root: string): Snapshot {
  const closed = new Map<string, string>()
  const listFolder = ((folder: string, options: {withFileTypes: true}) => {
    try {
      return readdirSync(folder, options)
    } catch (error) {
      closed.set(relative(root, folder).split(sep).join('/'), causeOf(error))
      return []
    }
  }) as typeof readdirSync
  const entries = fastGlob.sync('**', {
    cwd: root,
    dot: true,
    onlyFiles: false,
    objectMode: true,
    followSymbolicLinks: false,
    ignore: ['**/node_modules/**', '**/.git/*/**'],
    fs: {readdirSync: listFolder}
  })

  const nested = new Set(entries.filter(({path}) => nameOf(path) === '.git').map(({path}) => parentOf(path)))
  nested.delete('')
  const isOwn = (path: string): boolean =>
    !path.startsWith('.git/') && !ancestorsOf(path).some((folder) => nested.has(folder))
  const special = new Map<string, EntryKind>()
  const stored = new Map<string, string>()
  for (const {path, dirent} of entries) {
    const kind = nested.has(path) ? 'submodule' : dirent.isSymbolicLink() ? 'symlink' : undefined
    if (!(kind || dirent.isFile()) || !isOwn(path)) continue
    stored.set(path.normalize('NFC'), path)
    if (kind) special.set(path.normalize('NFC'), kind)
  }

  const readDisk = diskReader(root)
  const storedPath = (path: string): string => stored.get(path) ?? path
  const read = (path: string): Buffer | Unreadable =>
    readDisk(storedPath(path)) ?? {
      reason: {en: 'it vanished during the run', fr: 'il a disparu pendant la vérification'},
      stamp: ''
    }
  const everything: Snapshot = {
    paths: new PathList([...stored.keys()].sort()),
    special,
    closed,
    storedPath,
    idOf: memoized((path) => contentId(read(path))),
    read: (paths) => paths.map(read)
  }
  const isIgnored = ignoreTest(everything)
  return {...everything, paths: new PathList(everything.paths.all.filter((path) => !isIgnored(path)))}
}
