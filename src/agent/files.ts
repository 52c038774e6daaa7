import {existsSync, lstatSync, readFileSync, readdirSync, realpathSync, statSync} from 'node:fs'
import {join, sep} from 'node:path'
import {contentId, tooLarge} from '../snapshot/disk.js'
import type {Snapshot, Unreadable} from '../snapshot/snapshot.js'
import {unique} from '../support/collections.js'
import {causeIn, causeOf, codeOf} from '../support/errors.js'
import {limits} from '../support/limits.js'
import {say} from '../support/locale.js'
import {PathList} from '../support/path-list.js'

// The rules work on paths without a leading slash, so the top of the file system stands for a repository's root.
export const toListed = (absolute: string): string => absolute.split(sep).join('/').replace(/^\//, '')
export const toAbsolute = (listed: string): string => (/^[a-z]:/i.test(listed) ? listed : `/${listed}`)

const notSkills = new Set([
  '.archive',
  '.hub',
  '.curator_backups',
  '.git',
  'node_modules',
  '.venv',
  'venv',
  '__pycache__'
])
const maxFiles = 50_000

function explain(path: string, error: unknown): string {
  const isDangling = codeOf(error) === 'ENOENT'
  return say({
    en: `Skipped ${path}: ${isDangling ? 'it is a link to something that does not exist' : causeOf(error)}.`,
    fr: `${path} a été ignoré : ${isDangling ? 'c’est un lien dont la cible n’existe pas' : causeOf(error)}.`
  })
}

/** Whether there is a file to read. A broken link gets a message. */
export function isPresent(path: string, problems: string[]): boolean {
  try {
    return lstatSync(path, {throwIfNoEntry: false}) !== undefined && statSync(path).isFile()
  } catch (error) {
    if (codeOf(error) !== 'ENOTDIR') problems.push(explain(path, error))
    return false
  }
}

/** The files under a skills folder. Links are followed, as agents do, and each real folder is listed once. */
export function listSkillFiles(top: string, seen: Set<string>, problems: string[]): string[] {
  const files: string[] = []
  const visit = (path: string, above: string[]): void => {
    try {
      if (!statSync(path).isDirectory()) {
        if (statSync(path).isFile()) files.push(path)
        return
      }
      const real = realpathSync.native(path)
      if (above.some((folder) => folder === real || folder.startsWith(real + sep)))
        problems.push(
          say({
            en: `Skipped ${path}: it is a link that loops back to ${real}.`,
            fr: `${path} a été ignoré : c’est un lien qui ramène à ${real}.`
          })
        )
      else if (!seen.has(real) && files.length < maxFiles) {
        seen.add(real)
        for (const name of readdirSync(path).sort()) if (!notSkills.has(name)) visit(join(path, name), [...above, real])
      }
    } catch (error) {
      problems.push(explain(path, error))
    }
  }
  if (existsSync(top) || isPresent(top, problems)) visit(top, [])
  if (files.length >= maxFiles)
    problems.push(
      say({
        en: `Stopped listing ${top} at ${maxFiles} files.`,
        fr: `Le parcours de ${top} s’est arrêté à ${maxFiles} fichiers.`
      })
    )
  return files
}

export function snapshotOf(files: string[]): Snapshot {
  const read = (path: string): Buffer | Unreadable => {
    try {
      return statSync(toAbsolute(path)).size > limits.fileBytes
        ? {reason: tooLarge, stamp: ''}
        : readFileSync(toAbsolute(path))
    } catch (error) {
      return {reason: causeIn(error), stamp: ''}
    }
  }
  return {
    paths: new PathList(unique(files.map(toListed)).sort()),
    special: new Map(),
    storedPath: toAbsolute,
    idOf: (path) => contentId(read(path)),
    read: (paths) => paths.map(read)
  }
}
