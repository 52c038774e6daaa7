import {createHash} from 'node:crypto'

export function digest(text: string | Buffer, length = 16): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length)
}

/** The id that git gives this content, so a file on disk and its blob share one cache entry. */
export function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}
