import {type Stats, lstatSync, realpathSync} from 'node:fs'
import {dirname, join, relative} from 'node:path'
import type {Snapshot} from '../snapshot/snapshot.js'
import {inside} from '../support/disk-paths.js'
import {UserError, causeOf, codeOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {ancestorsOf, parentOf, withAncestors} from '../support/paths.js'
import {quote, shellWord} from '../support/text.js'

// Where a write may land. Every file that a command changes in a repository passes through here.

/** Git has the file and the disk does not, as in a sparse checkout. */
export class NotCheckedOut extends UserError {}

/** Of the link itself, when it is one. */
export function entryAt(file: string): Stats | undefined {
  try {
    return lstatSync(file, {throwIfNoEntry: false})
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined
    throw new UserError(
      say({
        en: `Cannot reach ${quote(file)}: ${causeOf(error)}.`,
        fr: `Impossible d’atteindre ${quote(file)} : ${causeOf(error)}.`
      })
    )
  }
}

/** Where a write to an absolute path would land, through every link. Undefined when one is broken. */
export function destinationOf(file: string): string | undefined {
  let existing = file
  while (!entryAt(existing) && dirname(existing) !== existing) existing = dirname(existing)
  try {
    return join(realpathSync.native(existing), relative(existing, file))
  } catch {
    return undefined
  }
}

// Windows also answers to `.git.` and `git~1`, and neither it nor macOS minds the case.
const gitFolder = /(?:^|\/)(?:\.git[. ]*|git~1)(?:\/|$)/i

/** The real path from `root`, which is real and absolute. It throws unless that is among the repository's own files. */
export function writablePath(root: string, path: string): string {
  const destination = destinationOf(join(root, path))
  if (destination === undefined || inside(root, destination) === undefined) {
    const link = withAncestors(path).findLast((step) => entryAt(join(root, step))?.isSymbolicLink()) ?? path
    throw new UserError(
      say({
        en: `${quote(link)} is a link that is broken or leads out of ${quote(root)}, so nothing is written through it. Replace it with a real file or folder.`,
        fr: `${quote(link)} est un lien cassé ou qui sort de ${quote(root)} : rien n’est écrit à travers lui. Remplacez-le par un vrai fichier ou dossier.`
      })
    )
  }
  const real = relative(root, destination).replaceAll('\\', '/')
  // `git init --separate-git-dir` and a bare repository give git's folder another name.
  const isGitFolder = (folder: string): boolean =>
    folder !== '' && ['HEAD', 'objects', 'refs'].every((name) => entryAt(join(root, folder, name)))
  if (gitFolder.test(real) || ancestorsOf(real).some(isGitFolder))
    throw new UserError(
      say({
        en: `${quote(path)} lies in git's own folder, where nothing is written. Choose a folder that git tracks.`,
        fr: `${quote(path)} se trouve dans le dossier interne de git, où rien n’est écrit. Choisissez un dossier suivi par git.`
      })
    )
  return real
}

/** Throws when the disk does not show what git has at this path, since a write would then replace it unseen. */
export function requireCheckedOut(root: string, {paths, special, storedPath}: Snapshot, path: string): void {
  for (const step of withAncestors(path).map((name) => name.normalize('NFC'))) {
    if (!paths.hasFile(step)) continue
    const entry = entryAt(join(root, storedPath(step)))
    if (special.get(step) === 'submodule')
      throw new UserError(
        say({
          en: `${quote(path)} belongs to the repository in ${quote(step)}. Run the command there, or choose another folder.`,
          fr: `${quote(path)} appartient au dépôt ${quote(step)}. Lancez la commande là-bas, ou choisissez un autre dossier.`
        })
      )
    if (entry && (special.get(step) !== 'symlink' || entry.isSymbolicLink())) continue
    const command = entry
      ? 'git config core.symlinks true'
      : `git sparse-checkout add ${shellWord(parentOf(step) || `/${step}`)}`
    throw new NotCheckedOut(
      say({
        en: `${quote(step)} is in git but is not checked out, so it is left as it is. Check it out, as with ${quote(command)}, and try again.`,
        fr: `${quote(step)} est dans git sans être extrait sur le disque : il reste tel quel. Extrayez-le, par exemple avec ${quote(command)}, puis réessayez.`
      })
    )
  }
}
