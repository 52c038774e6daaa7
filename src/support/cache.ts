import {mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {buildId} from '../version.js'
import {blobId, digest} from './hash.js'

const sealLength = 16

/** JSON files that only save time: any fault in reading or writing one is a miss, never an error. */
export class CacheFolder {
  constructor(private readonly folder: string | undefined) {}

  read(name: string): unknown {
    if (!this.folder) return undefined
    try {
      const bytes = readFileSync(join(this.folder, name))
      const body = bytes.subarray(sealLength)
      return bytes.toString('latin1', 0, sealLength) === sealOf(name, body) ? JSON.parse(body.toString()) : undefined
    } catch {
      return undefined
    }
  }

  write(name: string, json: string): void {
    if (!this.folder) return
    const draft = join(this.folder, `draft-${process.pid}-${Math.random().toString(36).slice(2)}`)
    try {
      mkdirSync(this.folder, {recursive: true})
      const body = Buffer.from(json)
      writeFileSync(draft, Buffer.concat([Buffer.from(sealOf(name, body)), body]), {flag: 'wx'})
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

  keepNewest(prefix: string, most: number): void {
    try {
      for (const name of this.list(prefix).slice(most))
        rmSync(join(this.folder ?? '', name), {force: true, recursive: true})
    } catch {
      // A read-only folder cannot grow either.
    }
  }
}

/** Ties a file to its name, its content and this build, so a damaged or stale one is never believed. */
function sealOf(name: string, body: Buffer): string {
  return digest(`${buildId} ${name} ${blobId(body)}`, sealLength)
}
