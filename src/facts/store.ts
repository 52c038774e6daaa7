import {setImmediate} from 'node:timers/promises'
import {type ConventionBlock, blockOpening} from '../convention/block.js'
import {type Snapshot, type Unreadable, readOne} from '../snapshot/snapshot.js'
import {readableText} from '../support/encoding.js'
import type {ContentCache} from '../support/content-cache.js'
import {blobId} from '../support/hash.js'
import {detached} from '../support/values.js'
import type {FactGroup, Facts} from './facts.js'

export interface Request {
  path: string
  groups: readonly FactGroup[]
}

/** What a file says about the layout of its folder. */
export interface LayoutHints {
  block?: ConventionBlock
  /** It still holds `{{…}}`. */
  template?: boolean
}

// Bounds how much content is in memory at once.
const batchSize = 100

// The parser and secretlint are most of the bundle, and a warm run needs neither.
const loadReader = (): Promise<typeof import('./read.js')> => import('./read.js')

const factsKey = (snapshot: Snapshot, {path, groups}: Request): string => `${snapshot.idOf(path)} ${groups.join()}`

const unreadableFacts = ({reason}: Unreadable): Facts => ({
  lines: 0,
  characters: 0,
  refusal: {
    reason,
    remedy: {
      en: 'Fix it, or list it under `ignore` in .cloture.json',
      fr: 'Corrigez cela, ou inscrivez-le sous `ignore` dans .cloture.json'
    },
    unscanned: true
  }
})

/** Facts by content: a file is parsed once, whatever snapshot or path it turns up in. */
export class FactStore {
  constructor(
    readonly contentCache: ContentCache,
    private readonly onProgress?: (done: number, total: number) => void
  ) {}

  facts(snapshot: Snapshot, requests: readonly Request[]): Promise<Facts[]> {
    return this.load(
      snapshot,
      requests,
      ({groups}) => groups.join(),
      async (bytes, {groups}) => (await loadReader()).readFacts(bytes, groups),
      unreadableFacts
    )
  }

  /** With nothing cached the parser is sure to be needed, and can load while git lists the files. */
  async prepare(): Promise<void> {
    if (this.contentCache.isEmpty) await loadReader()
  }

  /** For content that is about to be asked for. */
  async parse(bytes: Buffer, groups: readonly FactGroup[]): Promise<void> {
    const key = `${blobId(bytes)} ${groups.join()}`
    if (!this.contentCache.get(key))
      this.contentCache.set(key, detached(await (await loadReader()).readFacts(bytes, groups)))
  }

  /** Without a wait, so undefined for a file that has yet to be parsed. */
  known(snapshot: Snapshot, {path, groups}: Request): Facts | undefined {
    const facts = this.contentCache.get(factsKey(snapshot, {path, groups})) as Facts | undefined
    const content = facts ? undefined : readOne(snapshot, path)
    return !content || Buffer.isBuffer(content) ? facts : unreadableFacts(content)
  }

  /** Keeps these in the cache, although the run may not read them. */
  retain(snapshot: Snapshot, requests: () => Request[]): void {
    this.contentCache.stillNeeded = () => requests().map((request) => factsKey(snapshot, request))
  }

  layoutHints(snapshot: Snapshot, paths: readonly string[]): Promise<LayoutHints[]> {
    const read = async (bytes: Buffer): Promise<LayoutHints> => {
      const text = readableText(bytes) ?? ''
      const block = blockOpening.test(text) ? await (await loadReader()).readMaskedBlock(text) : undefined
      return {block, template: /\{\{[^{}]*\}\}/.test(text) || undefined}
    }
    return this.load(
      snapshot,
      paths.map((path) => ({path})),
      () => 'layout',
      read,
      () => ({})
    )
  }

  private async load<Item extends {path: string}, Value>(
    snapshot: Snapshot,
    items: readonly Item[],
    variantOf: (item: Item) => string,
    read: (bytes: Buffer, item: Item) => Promise<Value>,
    unreadable: (failure: Unreadable) => Value
  ): Promise<Value[]> {
    const keys = items.map((item) => `${snapshot.idOf(item.path)} ${variantOf(item)}`)
    const values = keys.map((key) => this.contentCache.get(key) as Value | undefined)
    const missing = items.flatMap((item, index) => (values[index] ? [] : {item, index, key: keys[index] as string}))
    for (let start = 0; start < missing.length; start += batchSize) {
      const batch = missing.slice(start, start + batchSize)
      const contents = snapshot.read(batch.map(({item}) => item.path))
      for (const [offset, {item, index, key}] of batch.entries()) {
        const content = contents[offset] as Buffer | Unreadable
        if (Buffer.isBuffer(content)) {
          // As it is stored, so that a cold run sees exactly what a warm one will.
          values[index] = (this.contentCache.get(key) ?? detached(await read(content, item))) as Value
          this.contentCache.set(key, values[index])
        } else values[index] = unreadable(content)
        this.onProgress?.(start + offset + 1, missing.length)
        // Lets git's pass over history drain its pipe meanwhile.
        await setImmediate()
      }
    }
    return values as Value[]
  }
}
