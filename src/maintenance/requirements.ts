import {existsSync, realpathSync} from 'node:fs'
import {basename, dirname, join, resolve} from 'node:path'
import type {Workspace} from '../engine/workspace.js'
import {describeRefusal} from '../markdown/refusal.js'
import type {Doc, Level, Repo} from '../repo/repo.js'
import {settingsFile} from '../settings/settings.js'
import {inside} from '../support/disk-paths.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {isWithin, shownFolder} from '../support/paths.js'
import {quote} from '../support/text.js'

// What a command needs before it writes. Each throws an error that tells the user the next step.

/** A path from the command line, relative to the current folder or else to `--root`, as a path in the repository. */
export function pathArgument({root, scope}: Workspace, written: string): string {
  const candidates = [resolve(written), resolve(root, scope, written)]
  const given = candidates.find((path) => existsSync(path))
  if (given === undefined)
    throw new UserError(
      say({
        en: `${quote(written)} does not exist. Check the path.`,
        fr: `${quote(written)} n’existe pas. Vérifiez le chemin.`
      })
    )
  const path = inside(root, join(realpathSync.native(dirname(given)), basename(given)))
  if (path === undefined || !isWithin(path, scope))
    throw new UserError(
      say({
        en: `${quote(written)} is outside ${quote(scope || root)}. Give a path in this level.`,
        fr: `${quote(written)} est en dehors de ${quote(scope || root)}. Indiquez un chemin de ce niveau.`
      })
    )
  return path
}

export function requireAdopted(level: Level): Level {
  if (level.adopted) return level
  if (level.block)
    throw new UserError(
      say({
        en: `The convention is switched off. Remove \`convention\` from ${settingsFile}.`,
        fr: `La convention est désactivée. Retirez \`convention\` de ${settingsFile}.`
      })
    )
  throw new UserError(
    say({
      en: `${quote(shownFolder(level.root))} has not adopted the convention. Run \`cloture init\` first.`,
      fr: `${quote(shownFolder(level.root))} n’a pas adopté la convention. Lancez d’abord \`cloture init\`.`
    })
  )
}

/** Nothing is written to a file that could not be read. */
export function requireReadable(doc: Doc | undefined): void {
  const {refusal} = doc?.facts ?? {}
  if (doc && refusal)
    throw new UserError(
      say({
        en: `Cannot edit ${quote(doc.path)}: ${describeRefusal(refusal)}`,
        fr: `Impossible de modifier ${quote(doc.path)} : ${describeRefusal(refusal)}`
      })
    )
}

export function requireCommittable({tree}: Repo, path: string): void {
  if (tree.isUncommittable(path))
    throw new UserError(
      say({
        en: `Git ignores ${quote(path)}, so it would never be committed. Take it out of \`.gitignore\` first.`,
        fr: `Git ignore ${quote(path)}, qui ne serait donc jamais commité. Retirez-le d’abord de \`.gitignore\`.`
      })
    )
}

export function requirePillar(repo: Repo, path: string): Doc {
  const doc = repo.doc(path)
  if (!doc)
    throw new UserError(
      say({
        en: `${quote(path)} is missing. Run \`cloture init\` to draft it.`,
        fr: `${quote(path)} est absent. Lancez \`cloture init\` pour l’ébaucher.`
      })
    )
  requireReadable(doc)
  return doc
}
