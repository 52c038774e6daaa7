import type {CacheFolder} from './cache.js'

type Entries = [string, unknown][]

// New entries go to a small file, so that a commit does not pay for rewriting the large one.
const maxRecent = 200
const maxUnusedBytes = 2 * 1024 * 1024
const maxBytes = 64 * 1024 * 1024

/** Remembers values whose key names all that they depend on: what a file says, never whether it is right. */
export class ContentCache {
  private readonly values: Map<string, unknown>
  private readonly recent: Set<string>
  private readonly used = new Set<string>()
  private changed = false

  constructor(private readonly cache: CacheFolder) {
    const recent = (cache.read('facts-recent') ?? []) as Entries
    this.values = new Map([...((cache.read('facts') ?? []) as Entries), ...recent])
    this.recent = new Set(recent.map(([key]) => key))
  }

  get(key: string): unknown {
    this.used.add(key)
    return this.values.get(key)
  }

  set(key: string, value: unknown): void {
    this.values.set(key, value)
    this.used.add(key)
    this.recent.add(key)
    this.changed = true
  }

  /** An undefined result is not kept. */
  remember<Value>(key: string, compute: () => Value): Value {
    const known = this.get(key)
    if (known !== undefined) return known as Value
    const value = compute()
    if (value !== undefined) this.set(key, value)
    return value
  }

  /** Drops what was learnt of a content since the last large write, so that an editor's drafts do not pile up. */
  forgetNew(id: string): void {
    for (const key of this.recent) {
      if (key.startsWith(id)) for (const keys of [this.values, this.recent, this.used]) keys.delete(key)
    }
  }

  save(): void {
    if (!this.changed) return
    this.changed = false
    if (this.recent.size > maxRecent) {
      const unused = [...this.values.keys()].filter((key) => !this.used.has(key)).reverse()
      const entries = [...this.serialize(unused, maxUnusedBytes).reverse(), ...this.serialize(this.used, maxBytes)]
      this.cache.write('facts', `[${entries.join(',')}]`)
      this.recent.clear()
    }
    this.cache.write('facts-recent', `[${this.serialize(this.recent, maxBytes).join(',')}]`)
  }

  private serialize(keys: Iterable<string>, budget: number): string[] {
    const entries: string[] = []
    let left = budget
    for (const key of keys) {
      if (!this.values.has(key)) continue
      const entry = JSON.stringify([key, this.values.get(key)])
      left -= entry.length
      if (left < 0) break
      entries.push(entry)
    }
    return entries
  }
}
