import type {Snapshot} from '../../snapshot/snapshot.js'
import {addTo} from '../../support/collections.js'
import {namesDefinedIn, spellingsOf, withoutBlockComments, wordsIn} from './code.js'

const maxFileBytes = 500_000
const batchSize = 200
const sieveMask = 0xfffff

export interface Files {
  paths: string[]
  ids: string[]
}

/** Whether it defines them, for the expected names that a file has outside comments. */
type Found = Map<string, boolean>

/**
 * Looks for many names in one pass over each file, and keeps only what it found. Files go by their content, so an old
 * tree costs only those in which it differs.
 */
export class NameSearch {
  private readonly names = new Set<string>()
  private readonly expected = new WeakSet<ReadonlySet<string>>()
  /** By the hash of the longest identifier in each of their spellings. */
  private readonly byHash = new Map<number, string[]>()
  /** Rules out nearly every identifier sooner than the map does. */
  private sieve?: Uint8Array
  private readonly files = new Map<string, Found>()

  /** A name that comes later makes every file be read again. */
  expect(names: ReadonlySet<string>): void {
    if (this.expected.has(names)) return
    this.expected.add(names)
    for (const name of names) this.add(name)
  }

  holdersOf(name: string, snapshot: Snapshot, {paths, ids}: Files): {path: string; defines: boolean}[] {
    this.add(name)
    const unread = [...ids.keys()].filter((index) => !this.files.has(ids[index] as string))
    for (let start = 0; start < unread.length; start += batchSize) {
      const batch = unread.slice(start, start + batchSize)
      snapshot.read(batch.map((index) => paths[index] as string)).forEach((content, offset) => {
        if (Buffer.isBuffer(content)) this.files.set(ids[batch[offset] as number] as string, this.searchIn(content))
      })
    }
    const holders: {path: string; defines: boolean}[] = []
    ids.forEach((id, index) => {
      const defines = this.files.get(id)?.get(name)
      if (defines !== undefined) holders.push({path: paths[index] as string, defines})
    })
    return holders
  }

  private add(name: string): void {
    if (this.names.has(name)) return
    this.names.add(name)
    this.files.clear()
    const sieve = (this.sieve ??= new Uint8Array(sieveMask + 1))
    for (const spelling of spellingsOf(name)) {
      const [longest = ''] =
        spelling.match(/[A-Za-z_$][\w$]*/g)?.sort((left, right) => right.length - left.length) ?? []
      forEachIdentifier(Buffer.from(longest), (hash) => {
        sieve[hash & sieveMask] = 1
        addTo(this.byHash, hash, name)
      })
    }
  }

  /** But for block comments, no pattern of `code.ts` runs over a line's end, so only some lines are looked at. */
  private searchIn(content: Buffer, mayHaveBlocks = true): Found {
    const {sieve, byHash} = this
    const suspects = new Set<string>()
    const lines: string[] = []
    let lineEnd = 0
    if (sieve && content.length < maxFileBytes)
      forEachIdentifier(content, (hash, end) => {
        const names = sieve[hash & sieveMask] ? byHash.get(hash) : undefined
        if (!names) return
        for (const name of names) suspects.add(name)
        if (end <= lineEnd) return
        lineEnd = (content.indexOf('\n', end) + 1 || content.length + 1) - 1
        // Names are ASCII, so the encoding does not matter.
        lines.push(content.toString('latin1', content.lastIndexOf('\n', end - 1) + 1, lineEnd))
      })
    if (lines.length === 0) return nothing
    if (mayHaveBlocks && (content.includes('/*') || content.includes('"""')))
      return this.searchIn(Buffer.from(withoutBlockComments(content.toString('latin1')), 'latin1'), false)
    const text = lines.join('\n')
    const [words, defined] = [wordsIn(text), namesDefinedIn(text)]
    const held = [...suspects].filter((name) => spellingsOf(name).some((spelling) => words.has(spelling)))
    return new Map(held.map((name) => [name, defined.has(name)]))
  }
}

const nothing: Found = new Map()

/** 2 for a byte that may start an identifier, and 1 for a digit. */
const classes = Uint8Array.from({length: 256}, (_, code) => {
  const char = String.fromCharCode(code)
  return /[A-Za-z_$]/.test(char) ? 2 : Number(/\d/.test(char))
})

function forEachIdentifier(bytes: Uint8Array, visit: (hash: number, end: number) => void): void {
  for (let at = 0; at < bytes.length; at += 1) {
    if (classes[bytes[at] as number] !== 2) continue
    let hash = 0
    for (; at < bytes.length && classes[bytes[at] as number]; at += 1)
      hash = (Math.imul(hash, 31) + (bytes[at] as number)) | 0
    visit(hash >> 1, at)
  }
}
