import type {FileChange} from '../git/changes.js'
import {type Git, GitError} from '../git/git.js'
import {say} from '../support/locale.js'
import {PathList} from '../support/path-list.js'
import {compareText} from '../support/text.js'
import type {EntryKind} from './snapshot.js'

export interface Entry {
  id: string
  storedPath: string
}

/** What git knows of a state's files, without their content. */
export interface Listing {
  paths: PathList
  special: Map<string, EntryKind>
  /** `index` is its place in `paths`, which spares a search. */
  entry(path: string, index?: number): Entry | undefined
}

export const specialModes: Record<string, EntryKind> = {'120000': 'symlink', '160000': 'submodule'}

export async function listCommit(git: Git, commit: string | undefined): Promise<Listing> {
  try {
    return parseListing(commit ? await git.start(['ls-tree', '-r', '-z', '--full-tree', commit]) : '')
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    throw new GitError(
      say({
        en: `This clone lacks the folders of commit ${commit}. In a treeless clone, \`git ls-tree -r ${commit}\` fetches them.`,
        fr: `Ce clone n’a pas les dossiers du commit ${commit}. Dans un clone sans arbres, \`git ls-tree -r ${commit}\` les récupère.`
      }),
      {cause: error}
    )
  }
}

/** Several times faster than listing a commit, which has to unpack every tree. */
export async function listIndex(git: Git): Promise<Listing> {
  return parseListing(await git.start(['ls-files', '--stage', '-z']))
}

/** Records are `mode id stage` or `mode type id`, then a tab, the path and a NUL. Only the paths are cut out; the rest is read on demand. */
export function parseListing(output: string): Listing {
  let names: string[] = []
  let starts: number[] = []
  for (let start = 0, end; (end = output.indexOf('\0', start)) >= 0; start = end + 1) {
    names.push(output.slice(output.indexOf('\t', start) + 1, end))
    starts.push(start)
  }
  // Git's order is ours as long as names are ASCII, which saves normalising and sorting a large tree.
  if (Buffer.byteLength(output) !== output.length) {
    const sorted = names.map((name, index) => ({name: name.normalize('NFC'), start: starts[index] as number}))
    sorted.sort((left, right) => compareText(left.name, right.name))
    names = sorted.map(({name}) => name)
    starts = sorted.map(({start}) => start)
  }
  const paths = new PathList(names)
  const special = new Map<string, EntryKind>()
  for (const [mode, kind] of Object.entries(specialModes)) {
    if (!output.includes(`${mode} `)) continue
    starts.forEach((start, index) => output.startsWith(mode, start) && special.set(names[index] as string, kind))
  }
  return {
    paths,
    special,
    entry(path, index = paths.indexOf(path)) {
      const start = starts[index]
      if (start === undefined) return undefined
      const tab = output.indexOf('\t', start)
      return {
        id:
          output[tab - 2] === ' '
            ? output.slice(start + 7, tab - 2)
            : output.slice(output.indexOf(' ', start + 7) + 1, tab),
        storedPath: output.slice(tab + 1, output.indexOf('\0', tab))
      }
    }
  }
}

export function withChanges(base: Listing, changes: readonly FileChange[]): Listing {
  const special = new Map(base.special)
  const entries = new Map<string, Entry | undefined>()
  for (const {status, path, from} of changes) {
    const gone = status === 'deleted' ? path : from
    if (gone !== undefined) entries.set(gone, undefined)
    for (const old of [gone ?? path, path]) special.delete(old)
  }
  for (const {status, path, storedPath, id, mode} of changes) {
    if (status === 'deleted') continue
    entries.set(path, {id, storedPath})
    const kind = specialModes[mode]
    if (kind) special.set(path, kind)
  }
  const moved = [...entries.keys()].filter((path) => base.paths.hasFile(path) !== Boolean(entries.get(path))).sort()
  return {
    paths: base.paths.toggled(moved),
    special,
    entry: (path) => (entries.has(path) ? entries.get(path) : base.entry(path))
  }
}
