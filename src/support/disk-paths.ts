import {realpathSync, statSync} from 'node:fs'
import {isAbsolute, relative, sep} from 'node:path'
import {UserError, causeOf} from './errors.js'
import {say} from './locale.js'
import {quote} from './text.js'

// Absolute paths of this machine. `paths.ts` has those inside a repository.

export function realFolder(path: string): string {
  let real: string
  try {
    real = realpathSync.native(path)
  } catch (error) {
    throw new UserError(
      say({
        en: `Cannot open the folder ${quote(path)}: ${causeOf(error)}. Check the path.`,
        fr: `Impossible d’ouvrir le dossier ${quote(path)} : ${causeOf(error)}. Vérifiez le chemin.`
      })
    )
  }
  if (!statSync(real).isDirectory())
    throw new UserError(
      say({
        en: `${quote(path)} is a file. Give its folder instead.`,
        fr: `${quote(path)} est un fichier. Indiquez plutôt son dossier.`
      })
    )
  return real
}

/** The path from a folder, with `/`, or undefined when it lies outside. */
export function inside(folder: string, path: string): string | undefined {
  const from = relative(folder, path)
  return from === '..' || from.startsWith(`..${sep}`) || isAbsolute(from)
    ? undefined
    : from.split(sep).join('/').normalize('NFC')
}
