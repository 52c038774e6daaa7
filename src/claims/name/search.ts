import type {Snapshot} from '../../snapshot/snapshot.js'
import {addTo} from '../../support/collections.js'
import {namesDefinedIn, spellingsOf, withoutBlockComments, wordsIn} from './code.js'

/** A larger file is most often generated. It keeps a name alive, and is not read for comments or definitions. */
const maxFileBytes = 500_000
const batchSize = 200
const sieveMask = 0xfffff

export interface Files {
  paths: string[]
  ids: string[]
}

/** The sought names that a file has outside comments, with the lines that hold them. */
interface Found {
  names: string[]
  lines: string
}

const nothing: Found = {names: [], lines: ''}

/**
 * Looks for many names in one pass over each file, and keeps only what it found. Files go by their content, so an old
 * tree costs only those in which it differs.
 */
export class NameSearch {
  private names = new Set<string>()
  /** By the hash of the longest identifier in each of their spellings. */
  private byHash = new Map<number, string[]>()
  /** Rules out nearly every identifier sooner than the map does. */
  private sieve = new Uint8Array(0)
  /** The sought names that each file defines. */
  private readonly defined = new Map<string, readonly string[]>()

  /** Other names than the last ones make every file be read again. */
  seek(names: readonly string[]): void {
    if (names.every((name) => this.names.has(name))) return
    this.names = new Set(names)
    this.byHash = new Map()
    this.sieve = new Uint8Array(sieveMask + 1)
    this.defined.clear()
    for (const name of this.names) {
      for (const spelling of spellingsOf(name)) {
        const [longest = ''] =
          spelling.match(/[A-Za-z_$][\w$]*/g)?.sort((left, right) => right.length - left.length) ?? []
        const hash = hashOf(longest)
        this.sieve[hash & sieveMask] = 1
        addTo(this.byHash, hash, name)
      }
    }
  }

  /** The names that none of the files has. They alone are sought from then on. */
  unusedIn(snapshot: Snapshot, files: Files, names: readonly string[]): string[] {
    this.names.clear()
    this.seek(names)
    this.readNew(snapshot, files, (found) => {
      for (const name of found.names) this.names.delete(name)
      return nothing.names
    })
    return [...this.names]
  }

  /** The first file that defines a name. */
  definerOf(name: string, snapshot: Snapshot, files: Files): string | undefined {
    if (!this.names.has(name)) this.seek([...this.names, name])
    this.readNew(snapshot, files, ({names, lines}) => {
      const defined = names.length ? namesDefinedIn(lines) : undefined
      return defined ? names.filter((each) => defined.has(each)) : names
    })
    return files.paths[files.ids.findIndex((id) => this.defined.get(id)?.includes(name))]
  }

  private readNew(snapshot: Snapshot, {paths, ids}: Files, definedBy: (found: Found) => readonly string[]): void {
    const unread = [...ids.keys()].filter((index) => !this.defined.has(ids[index] as string))
    for (let start = 0; start < unread.length && this.names.size > 0; start += batchSize) {
      const batch = unread.slice(start, start + batchSize)
      snapshot.read(batch.map((index) => paths[index] as string)).forEach((content, offset) => {
        if (Buffer.isBuffer(content))
          this.defined.set(ids[batch[offset] as number] as string, definedBy(this.searchIn(content)))
      })
    }
  }

  /** But for block comments, no pattern of `code.ts` runs over a line's end, so only some lines are looked at. */
  private searchIn(content: Buffer, mayHaveBlocks = true): Found {
    const isLarge = content.length >= maxFileBytes
    const suspects = new Set<string>()
    const held: string[] = []
    let lineEnd = 0
    forEachIdentifier(content, this.sieve, (hash, end) => {
      const names = this.byHash.get(hash)?.filter((name) => this.names.has(name))
      if (!names?.length) return
      for (const name of names) suspects.add(name)
      if (end <= lineEnd || isLarge) return
      lineEnd = (content.indexOf('\n', end) + 1 || content.length + 1) - 1
      // Names are ASCII, so the encoding does not matter.
      held.push(content.toString('latin1', content.lastIndexOf('\n', end - 1) + 1, lineEnd))
    })
    if (isLarge)
      return {
        names: [...suspects].filter((name) => spellingsOf(name).some((each) => content.includes(each))),
        lines: ''
      }
    // Most lines hold only a part of a name, such as the `total` of `cart.total`.
    const spellings = [...suspects].flatMap(spellingsOf)
    const lines = held.filter((line) => spellings.some((each) => line.includes(each))).join('\n')
    if (!lines) return nothing
    if (mayHaveBlocks && (content.includes('/*') || content.includes('"""')))
      return this.searchIn(Buffer.from(withoutBlockComments(content.toString('latin1')), 'latin1'), false)
    const words = wordsIn(lines)
    return {names: [...suspects].filter((name) => spellingsOf(name).some((spelling) => words.has(spelling))), lines}
  }
}

/** 2 for a byte that may start an identifier, and 1 for a digit. */
const classes = Uint8Array.from({length: 256}, (_, code) => {
  const char = String.fromCharCode(code)
  return /[A-Za-z_$]/.test(char) ? 2 : Number(/\d/.test(char))
})

function hashOf(identifier: string): number {
  let hash = 0
  for (const char of identifier) hash = (Math.imul(hash, 31) + char.charCodeAt(0)) | 0
  return hash >> 1
}

/** Those whose hash passes the sieve. */
function forEachIdentifier(bytes: Uint8Array, sieve: Uint8Array, visit: (hash: number, end: number) => void): void {
  for (let at = 0; at < bytes.length; at += 1) {
    if (classes[bytes[at] as number] !== 2) continue
    let hash = 0
    for (; at < bytes.length && classes[bytes[at] as number]; at += 1)
      hash = (Math.imul(hash, 31) + (bytes[at] as number)) | 0
    if (sieve[(hash >> 1) & sieveMask]) visit(hash >> 1, at)
  }
}
