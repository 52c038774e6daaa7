import {mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {buildId} from '../version.js'
import {checksum} from './hash.js'

const sealLength = 16
const numberLength = 4
/** Parts start at multiples of 8, so that their numbers can be used where they lie. */
const aligned = (offset: number): number => Math.ceil(offset / 8) * 8

/** A file's parts, each checked only when it is asked for. One that is damaged is undefined. */
export interface Parts {
  count: number
  part(index: number): Buffer | undefined
}

/** Files that only save time: any fault in reading or writing one is a miss, never an error. */
export class CacheFolder {
  constructor(private readonly folder: string | undefined) {}

  get isOff(): boolean {
    return this.folder === undefined
  }

  /** A file holds the number of its parts, where each ends, and then each part after its seal. */
  readParts(name: string): Parts {
    try {
      if (!this.folder) return noParts
      const bytes = readFileSync(join(this.folder, name))
      const count = bytes.readUInt32LE()
      const body = bytes.subarray(aligned((count + 1) * numberLength))
      const endOf = (index: number): number => (index < 0 ? 0 : bytes.readUInt32LE((index + 1) * numberLength))
      const part = (index: number): Buffer | undefined => {
        const sealed = index < count ? body.subarray(aligned(endOf(index - 1)), endOf(index)) : Buffer.alloc(0)
        const content = sealed.subarray(sealLength)
        return sealed.toString('latin1', 0, sealLength) === sealOf(name, index, count, content) ? content : undefined
      }
      return body.length ? {count, part} : noParts
    } catch {
      return noParts
    }
  }

  writeParts(name: string, parts: readonly (string | NodeJS.TypedArray)[]): void {
    if (!this.folder) return
    const draft = join(this.folder, `draft-${process.pid}-${Math.random().toString(36).slice(2)}`)
    try {
      mkdirSync(this.folder, {recursive: true})
      const table = Buffer.alloc(aligned((parts.length + 1) * numberLength))
      table.writeUInt32LE(parts.length)
      let end = 0
      const sealed = parts.flatMap((part, index) => {
        const content = typeof part === 'string' ? Buffer.from(part) : bytesOf(part)
        const padding = Buffer.alloc(aligned(end) - end)
        table.writeUInt32LE((end += padding.length + sealLength + content.length), (index + 1) * numberLength)
        return [padding, Buffer.from(sealOf(name, index, parts.length, content)), content]
      })
      writeFileSync(draft, Buffer.concat([table, ...sealed]), {flag: 'wx'})
      renameSync(draft, join(this.folder, name))
    } catch {
      // Costs only time.
    }
    this.keepNewest('draft-', 0)
  }

  /** Newest first. */
  list(prefix: string): string[] {
    const {folder} = this
    if (!folder) return []
    try {
      return readdirSync(folder)
        .filter((name) => name.startsWith(prefix))
        .map((name) => ({name, time: statSync(join(folder, name), {throwIfNoEntry: false})?.mtimeMs ?? 0}))
        .sort((left, right) => right.time - left.time)
        .map(({name}) => name)
    } catch {
      return []
    }
  }

  keepNewest(prefix: string, max: number): void {
    try {
      for (const name of this.list(prefix).slice(max))
        rmSync(join(this.folder ?? '', name), {force: true, recursive: true})
    } catch {
      // A read-only folder cannot grow either.
    }
  }
}

/** All parts, or none when one is damaged. */
export function wholeParts(file: Parts): Buffer[] {
  const parts = Array.from({length: file.count}, (_, index) => file.part(index))
  return parts.every((part) => part !== undefined) ? parts : []
}

const bytesOf = ({buffer, byteOffset, byteLength}: NodeJS.TypedArray): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength)

export function numbersIn({buffer, byteOffset, length}: Buffer): Int32Array {
  return new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT)
}

const noParts: Parts = {count: 0, part: () => undefined}

/** Ties a part to its place, its content and this build, so a damaged or stale one is never believed. */
function sealOf(name: string, index: number, count: number, content: Uint8Array): string {
  return checksum(`${buildId} ${name} ${index} ${count} `, content).slice(0, sealLength)
}
