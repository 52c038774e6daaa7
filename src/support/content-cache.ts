import type {CacheFolder, Parts} from './cache.js'
import {groupBy} from './collections.js'
import {smallHash} from './hash.js'

// New entries go to a small file, so that a commit does not pay for rewriting the large one.
const maxRecent = 100
const maxUnusedBytes = 2 * 1024 * 1024
const maxBytes = 64 * 1024 * 1024
/** The large file is split by key into parts of about this size, so that a run decodes only those that it needs. */
const partBytes = 16 * 1024

/** An entry is stored as a line: its key in JSON, the large write that last saw it used, and its value in JSON. */
type Lines = Map<string, string>

function linesIn(part: Buffer | undefined): Lines {
  const lines = part?.length ? part.toString().split('\n') : []
  return new Map(lines.map((line) => [line.slice(0, line.indexOf('\t')), line]))
}

const fieldsOf = (line: string): string[] => line.split('\t', 3)
const generationOf = (line: string): number => Number(line.split('\t', 2)[1])

/** Remembers values whose key names all that they depend on: what a file says, never whether it is right. */
export class ContentCache {
  /** Keys to keep although this run, which looked at a part of the repository, did not use them. */
  stillNeeded?: () => Iterable<string>
  /** What this run has used. */
  private readonly values = new Map<string, unknown>()
  private readonly unsaved = new Set<string>()
  private readonly recent: Lines
  private large: {file: Parts; parts: Lines[]} | undefined

  constructor(private readonly cache: CacheFolder) {
    this.recent = linesIn(cache.readParts('facts-recent').part(0))
  }

  get isEmpty(): boolean {
    return this.recent.size === 0 && this.opened().file.count === 0
  }

  get(key: string): unknown {
    const known = this.values.get(key)
    if (known !== undefined) return known
    const line = this.lineOf(JSON.stringify(key))
    const value: unknown = line === undefined ? undefined : JSON.parse(fieldsOf(line)[2] as string)
    if (value !== undefined) this.values.set(key, value)
    return value
  }

  /** An undefined value is not kept. */
  set(key: string, value: unknown): void {
    if (value === undefined) return
    this.values.set(key, value)
    this.unsaved.add(key)
  }

  remember<Value>(key: string, compute: () => Value): Value {
    const known = this.get(key)
    if (known !== undefined) return known as Value
    const value = compute()
    this.set(key, value)
    return value
  }

  /** Drops what was learnt of a content since the last save, so that an editor's drafts do not pile up. */
  forgetNew(id: string): void {
    for (const key of this.unsaved) {
      if (key.startsWith(id)) for (const keys of [this.values, this.unsaved]) keys.delete(key)
    }
  }

  save(): void {
    if (this.unsaved.size === 0 || this.cache.isOff) return
    for (const key of this.unsaved) {
      const name = JSON.stringify(key)
      this.recent.set(name, `${name}\t0\t${JSON.stringify(this.values.get(key))}`)
    }
    this.unsaved.clear()
    if (this.recent.size > maxRecent) this.rewrite()
    this.cache.writeParts('facts-recent', [[...this.recent.values()].join('\n')])
  }

  private lineOf(name: string): string | undefined {
    const {file} = this.opened()
    return this.recent.get(name) ?? (file.count ? this.part(smallHash(name) % file.count).get(name) : undefined)
  }

  private opened(): {file: Parts; parts: Lines[]} {
    return (this.large ??= {file: this.cache.readParts('facts'), parts: []})
  }

  private part(index: number): Lines {
    const {file, parts} = this.opened()
    return (parts[index] ??= linesIn(file.part(index)))
  }

  /** Moves the recent entries to the large file, and drops from it those that have gone unused the longest. */
  private rewrite(): void {
    const old = Array.from({length: this.opened().file.count}, (_, index) => [...this.part(index)]).flat()
    const generation = old.reduce((last, [, line]) => Math.max(last, generationOf(line)), 0) + 1
    const used = new Set(
      Array.from([...this.values.keys(), ...(this.stillNeeded?.() ?? [])], (key) => JSON.stringify(key))
    )
    const all = Array.from(new Map([...old, ...this.recent]), ([name, line]) => {
      const age = used.has(name) ? -1 : this.recent.has(name) ? 0 : generation - generationOf(line)
      return {name, age, line}
    })
    let [bytes, unusedBytes] = [0, 0]
    const kept = all
      .sort((left, right) => left.age - right.age)
      .filter(({age, line}) =>
        age < 0 ? (bytes += line.length) <= maxBytes : (unusedBytes += line.length) <= maxUnusedBytes
      )
    const count = Math.ceil(kept.reduce((sum, {line}) => sum + line.length, 1) / partBytes)
    const parts = groupBy(kept, ({name}) => smallHash(name) % count)
    // One part at a time, so that the whole is never held twice as text.
    const encoded = Array.from({length: count}, (_, index) => {
      const lines = parts.get(index)?.map(({age, line}) => (age > 0 ? line : line.replace(/\t\d+/, `\t${generation}`)))
      return Buffer.from(lines?.join('\n') ?? '')
    })
    this.cache.writeParts('facts', encoded)
    this.recent.clear()
    this.large = undefined
  }
}
