import {chmodSync, existsSync, lstatSync, readFileSync, statSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import type {GitRepository} from '../../git/repository.js'
import {inside} from '../../engine/workspace.js'
import {replaceFile} from '../../write/commit.js'

export const installedPath = 'node_modules/cloture-agent/dist/cli/index.js'
// The path of a copy that is not a dependency goes into git's local settings, so a tracked hook holds nothing of one machine.
const hookLines = `cloture=$(git config cloture.path || echo ${installedPath})
[ -f "$cloture" ] || { echo "cloture is not set up in this clone. Run 'npm install', or 'cloture init --hook'." >&2; exit 2; }
node "$cloture" check --staged || exit $?
`

/** Tells this clone's hooks which copy to run. */
export function rememberProgram({git, root}: Pick<GitRepository, 'git' | 'root'>, program: string): void {
  if (inside(root, program) === installedPath) git.attempt(['config', '--local', '--unset', 'cloture.path'])
  else git.text(['config', '--local', 'cloture.path', program.replaceAll('\\', '/')])
}

/** Adds the check to the pre-commit hook, ahead of whatever that already runs. `program` is this command's own file. */
export function installHook({git, root, commonDir}: GitRepository, program: string, dryRun: boolean): string {
  const folder = resolve(root, git.text(['rev-parse', '--git-path', 'hooks']).trim())
  // Husky keeps its own scripts in `.husky/_`, and runs the user's from the folder above.
  const awaitsHusky = existsSync(join(root, '.husky')) && git.attempt(['config', 'core.hooksPath']) === undefined
  const isHusky = awaitsHusky || /[\\/]\.husky[\\/]_$/.test(folder)
  const file = join(awaitsHusky ? join(root, '.husky') : isHusky ? dirname(folder) : folder, 'pre-commit')
  const shown = inside(root, file) ?? file
  const byHand = 'Make it run `cloture check --staged`.'
  if (inside(root, file) === undefined && inside(commonDir, file) === undefined)
    return `No hook was added: ${shown} serves other repositories too. ${byHand}`
  if (lstatSync(file, {throwIfNoEntry: false})?.isSymbolicLink())
    return `No hook was added: ${shown} is a link. ${byHand}`

  // Latin-1 keeps every byte, whatever the encoding.
  const existing = existsSync(file) ? readFileSync(file, 'latin1') : '#!/bin/sh\n'
  const manager = /pre-commit\.com|(?<=^[^#\n]{0,200})lefthook/m.exec(existing)?.[0]
  if (manager)
    return `No hook was added: ${shown} belongs to ${manager === 'lefthook' ? 'lefthook. Add `cloture check --staged` to lefthook.yml' : 'pre-commit. Add the hook `cloture` to .pre-commit-config.yaml'}.`
  if (existing.startsWith('#!') && !/^#!.*\b(?:ba|da|z|k)?sh\b/.test(existing))
    return `No hook was added: ${shown} is not a shell script. ${byHand}`

  const isPresent = /^[^#\n]*cloture.* check --staged/m.test(existing)
  const mode = statSync(file, {throwIfNoEntry: false})?.mode ?? 0o755
  const wasDisabled = !isHusky && process.platform !== 'win32' && !(mode & 0o100)
  if (dryRun) return isPresent ? `${shown} already runs the check.` : `Would add the check to ${shown}.`
  rememberProgram({git, root}, program)
  if (isPresent) return `${shown} already runs the check.`
  const [opening = ''] = /^#![^\n]*\n?(?:\. .*husky\.sh[^\n]*\n)?/.exec(existing) ?? []
  replaceFile(
    file,
    Buffer.from(opening.replace(/(?<=[^\n])$/, '\n') + hookLines + existing.slice(opening.length), 'latin1')
  )
  chmodSync(file, mode | 0o100)
  if (awaitsHusky) return `Added the check to ${shown}. It runs once husky is installed, as by \`npm install\`.`
  return `Added the check to ${shown}.${wasDisabled ? ' That hook was not executable, so its other lines run only from now on.' : ''}`
}
