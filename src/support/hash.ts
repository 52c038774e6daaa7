import {createHash} from 'node:crypto'

export function digest(text: string | Buffer, length = 16): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length)
}

/** The id that git gives this content, so a file on disk and its blob share one cache entry. */
export function blobId(bytes: Buffer): string {
  return checksum(`blob ${bytes.length}\0`, bytes)
}

export function checksum(heading: string, bytes: Uint8Array): string {
  return createHash('sha1').update(heading).update(bytes).digest('hex')
}

/** FNV-1a in 30 bits: far quicker than the others, for where two texts may share a hash. */
export function smallHash(text: string, seed = 0): number {
  let hash = Math.imul(0x811c9dc5 ^ seed, 0x01000193)
  for (let index = 0; index < text.length; index += 1) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash >>> 2
}
