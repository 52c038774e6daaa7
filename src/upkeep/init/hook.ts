import {chmodSync, existsSync, lstatSync, readFileSync, statSync} from 'node:fs'
import {join, resolve} from 'node:path'
import type {GitRepository} from '../../git/repository.js'
import {inside} from '../../repo/workspace.js'
import {replaceFile} from '../../write/commit.js'

const installedPath = 'node_modules/cloture-agent/dist/cli/index.js'
// The path of a copy that is not a dependency goes into git's local settings, so a tracked hook holds nothing of one machine.
const hookLine = `node "$(git config cloture.path || echo ${installedPath})" check --staged || exit $?`

/** Adds the check to the pre-commit hook, ahead of whatever that already runs. `program` is this command's own file. */
export function installHook({git, root, commonDir}: GitRepository, program: string, dryRun: boolean): string {
  const folder = resolve(root, git.text(['rev-parse', '--git-path', 'hooks']).trim())
  // Husky keeps its own scripts in `.husky/_`, and runs the user's from the folder above.
  const isHusky = /[\\/]\.husky[\\/]_$/.test(folder)
  const file = isHusky ? join(folder, '..', 'pre-commit') : join(folder, 'pre-commit')
  const shown = inside(root, file) ?? file
  const byHand = 'Make it run `cloture check --staged`.'
  if (inside(root, file) === undefined && inside(commonDir, file) === undefined)
    return `No hook was added: ${shown} serves other repositories too. ${byHand}`
  if (lstatSync(file, {throwIfNoEntry: false})?.isSymbolicLink())
    return `No hook was added: ${shown} is a link. ${byHand}`

  const existing = existsSync(file) ? readFileSync(file, 'utf8') : '#!/bin/sh\n'
  const manager = /pre-commit\.com|lefthook/.exec(existing)?.[0]
  if (manager)
    return `No hook was added: ${shown} belongs to ${manager === 'lefthook' ? 'lefthook. Add `cloture check --staged` to lefthook.yml' : 'pre-commit. Add the hook `cloture` to .pre-commit-config.yaml'}.`
  if (existing.startsWith('#!') && !/^#!.*\b(?:ba|da|z|k)?sh\b/.test(existing))
    return `No hook was added: ${shown} is not a shell script. ${byHand}`

  const isPresent = /^[^#\n]*cloture.* check --staged/m.test(existing)
  const wasDisabled = existsSync(file) && !isHusky && process.platform !== 'win32' && !(statSync(file).mode & 0o100)
  if (dryRun) return isPresent ? `${shown} already runs the check.` : `Would add the check to ${shown}.`
  if (inside(root, program) === installedPath) git.attempt(['config', '--local', '--unset', 'cloture.path'])
  else git.text(['config', '--local', 'cloture.path', program.replaceAll('\\', '/')])
  if (isPresent) return `${shown} already runs the check.`
  const [opening = ''] = /^#!.*\n?(?:\. .*husky\.sh.*\n)?/.exec(existing) ?? []
  replaceFile(file, `${opening.replace(/(?<=[^\n])$/, '\n')}${hookLine}\n${existing.slice(opening.length)}`)
  chmodSync(file, 0o755)
  return `Added the check to ${shown}.${wasDisabled ? ' That hook was not executable, so its other lines run only from now on.' : ''}`
}
