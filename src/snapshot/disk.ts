import {lstatSync, readFileSync, readlinkSync, realpathSync} from 'node:fs'
import {join} from 'node:path'
import {memoized} from '../support/collections.js'
import {causeIn, codeOf} from '../support/errors.js'
import {blobId} from '../support/hash.js'
import {inMebibytes, limits} from '../support/limits.js'
import type {Message} from '../support/locale.js'
import {parentOf} from '../support/paths.js'
import type {Unreadable} from './snapshot.js'

export const tooLarge: Message = {
  en: `it is larger than the limit of ${inMebibytes(limits.fileBytes)}`,
  fr: `il dépasse la limite de ${inMebibytes(limits.fileBytes)}`
}

/** Undefined when the file is not there. */
export type DiskReader = (path: string) => Buffer | Unreadable | undefined

/** Reads under a real, absolute root, and never through a symlink. */
export function diskReader(root: string): DiskReader {
  const isRealFolder = memoized((folder: string) =>
    sameName(realpathSync.native(join(root, folder)), join(root, folder))
  )
  return (path) => {
    const file = join(root, path)
    try {
      if (!isRealFolder(parentOf(path))) return undefined
      const stats = lstatSync(file)
      if (stats.isSymbolicLink()) return Buffer.from(readlinkSync(file).replaceAll('\\', '/'))
      if (!stats.isFile())
        return {reason: {en: 'it is not a regular file', fr: 'ce n’est pas un fichier ordinaire'}, stamp: ''}
      return stats.size > limits.fileBytes
        ? {reason: tooLarge, stamp: `${stats.size} ${stats.mtimeMs}`}
        : readFileSync(file)
    } catch (error) {
      return codeOf(error) === 'ENOENT' ? undefined : {reason: causeIn(error), stamp: ''}
    }
  }
}

// macOS and Windows answer with the case and Unicode form that the disk has.
function sameName(left: string, right: string): boolean {
  return left === right || left.normalize('NFC').toLowerCase() === right.normalize('NFC').toLowerCase()
}

export function contentId(content: Buffer | Unreadable): string {
  return Buffer.isBuffer(content) ? blobId(content) : `unreadable ${content.stamp}`
}
