import {existsSync, realpathSync} from 'node:fs'
import {dirname, join} from 'node:path'
import type {GitRepository} from '../../git/repository.js'
import {inside} from '../../support/disk-paths.js'

// How a hook finds the copy of cloture that it runs.

export const installedPath = 'node_modules/cloture-agent/dist/cli/index.js'

const foldersDownTo = (path: string): string[] =>
  dirname(path) === path ? [path] : [...foldersDownTo(dirname(path)), path]

/** This command's own file. pnpm and Bun keep each version in a folder of its own, and only the link to it lasts. */
export function lastingProgramPath(): string {
  const real = realpathSync.native(process.argv[1] ?? '')
  const links = [realpathSync.native('.'), real].flatMap(foldersDownTo).map((folder) => join(folder, installedPath))
  return links.find((link) => existsSync(link) && realpathSync.native(link) === real) ?? real
}

/** A copy that is not the root's dependency is named in git's local settings, so that a tracked hook holds nothing of one machine. */
export function rememberProgram({git, root}: GitRepository, program: string): void {
  if (inside(root, program) === installedPath) git.attempt(['config', '--local', '--unset', 'cloture.path'])
  else git.text(['config', '--local', 'cloture.path', program.replaceAll('\\', '/')])
}
