import fastGlob from 'fast-glob'
import {existsSync, readdirSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {enclosingWorkTree} from '../git/git.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {addGitConfig} from './fetch.js'

export const workspaceFolder = (): string => resolve(process.env.GITHUB_WORKSPACE ?? '.')

/** The folder that the input `root` is read from. With `path:` on actions/checkout, that lies below the workspace. */
export function findCheckout(root: string): string {
  const top = workspaceFolder()
  if (readdirSync(top).length === 0)
    throw new UserError(
      say({
        en: 'The workspace is empty. Add `uses: actions/checkout@v7` before this step.',
        fr: 'L’espace de travail est vide. Ajoutez `uses: actions/checkout@v7` avant cette étape.'
      })
    )
  const isNamed = resolve(top, root) !== top && existsSync(resolve(top, root))
  const folder = isNamed || existsSync(join(top, '.git')) ? top : (onlyCloneIn(top) ?? top)
  // In a container job the checkout belongs to another user, and actions/checkout trusts it only for its own step.
  const workTree = enclosingWorkTree(resolve(folder, root))
  if (workTree) addGitConfig('safe.directory', workTree.replaceAll('\\', '/'))
  return folder
}

function onlyCloneIn(top: string): string | undefined {
  const options = {cwd: top, dot: true, onlyFiles: false, deep: 5, followSymbolicLinks: false, suppressErrors: true}
  const clones = fastGlob.sync('**/.git', {...options, ignore: ['**/node_modules/**']}).map(dirname)
  const [first, second] = clones.filter((clone) => !clones.some((outer) => clone.startsWith(`${outer}/`)))
  if (second !== undefined)
    throw new UserError(
      say({
        en: 'The workspace holds several checkouts. Name one in the input `root`.',
        fr: 'L’espace de travail contient plusieurs checkouts. Désignez-en un avec l’entrée `root`.'
      })
    )
  return first && join(top, first)
}
