import {existsSync} from 'node:fs'
import {join} from 'node:path'
import type {Git} from './git.js'
import type {GitRepository} from './repository.js'

/** A path on which a merge stopped, with the id of each version that it has. */
export interface Unmerged {
  path: string
  base?: string
  ours?: string
  theirs?: string
  /** No version is a link or a submodule. */
  isPlain: boolean
}

const stages = {1: 'base', 2: 'ours', 3: 'theirs'} as const

export function listUnmerged(git: Git): Unmerged[] {
  const found = new Map<string, Unmerged>()
  const listing = git.text(['ls-files', '--unmerged', '-z'])
  for (const [, mode = '', id, stage, path = ''] of listing.matchAll(/(\d+) (\w+) ([123])\t([^\0]*)\0/g)) {
    const entry = found.get(path) ?? {path, isPlain: true}
    entry[stages[Number(stage) as keyof typeof stages]] = id
    entry.isPlain &&= mode.startsWith('100')
    found.set(path, entry)
  }
  return [...found.values()]
}

export function markResolved(git: Git, paths: readonly string[]): void {
  if (paths.length)
    git.text([...git.withoutPrograms(), 'update-index', '-z', '--stdin'], paths.map((path) => `${path}\0`).join(''))
}

const traces = [
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['rebase-merge', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert']
] as const

/** The git command that has stopped and takes `--continue`. A stash or a squash leaves none. */
export function stoppedCommand({gitDir}: GitRepository): string | undefined {
  return traces.find(([file]) => existsSync(join(gitDir, file)))?.[1]
}
