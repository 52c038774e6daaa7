import {smallHash} from './hash.js'

// Every question about a repository's state is noted here, so that a later run can tell which answers may have changed.

/** What a question depends on. `engine/touched.ts` says which change touches which. */
const kinds = {
  /** Whether a file or folder is there. */
  exists: 1,
  /** Which files lie in a folder, at any depth. */
  under: 2,
  /** Which files and folders lie directly in a folder. */
  children: 3,
  /** Which files and folders have this name, in lower case. */
  name: 4,
  /** Which files match a regular expression. */
  pattern: 5,
  content: 6,
  /** The history of a file, or of all that lies in a folder. */
  history: 7,
  /** Whether a file is a document, and of what sort. */
  document: 8,
  documents: 9,
  /** The date of HEAD. */
  today: 10,
  /** Nobody has said what, so any change touches it. */
  anything: 11,
  /** Whether the change removes the definition of this name. With no name: that some such question was asked. */
  'lost name': 12
}

export type ReadKind = keyof typeof kinds

/** Keys, and the reads of memoised results, which are shared rather than copied. */
export type Reads = readonly (number | Reads)[]

const log: (number | Reads)[] = []
/** Where the innermost recording starts in the log, or -1 outside any. */
let start = -1
const watchers = new Set<(number | Reads)[]>()

/** The patterns that were noted, since a key alone cannot be tested against a path. */
export const notedPatterns = new Map<string, RegExp>()

/** Two questions that share a key cost a needless look, and nothing else. */
export function readKey(kind: ReadKind, subject = ''): number {
  return smallHash(subject, kinds[kind])
}

export function noteRead(kind: ReadKind, subject?: string): void {
  if (start >= 0 || watchers.size > 0) replay(readKey(kind, subject))
}

export function notePattern(pattern: RegExp): void {
  notedPatterns.set(String(pattern), pattern)
  noteRead('pattern', String(pattern))
}

/** For whoever hands out a result that was computed earlier. */
export function replay(read: number | Reads | undefined): void {
  if (read === undefined) return
  if (start < 0) for (const watcher of watchers) watcher.push(read)
  else if (log.length === start || log[log.length - 1] !== read) log.push(read)
}

export interface Recorded<Value> {
  value: Value
  /** Undefined when nothing was read. They count for an enclosing recording only once they are replayed. */
  reads: Reads | undefined
}

export function recorded<Key, Value>(compute: (key: Key) => Value, key: Key): Recorded<Value> {
  const outer = start
  const own = (start = log.length)
  try {
    const value = compute(key)
    return {value, reads: log.length > own ? log.splice(own) : undefined}
  } finally {
    start = outer
    if (outer < 0) log.length = 0
  }
}

/** For work that waits. It also gets the reads of whatever runs meanwhile, which errs on the safe side. */
export async function watched<Value>(work: () => Promise<Value>): Promise<{value: Value; reads: Reads}> {
  const reads: (number | Reads)[] = []
  watchers.add(reads)
  try {
    return {value: await work(), reads}
  } finally {
    watchers.delete(reads)
  }
}

export function readsAny(reads: Reads, keys: ReadonlySet<number>): boolean {
  const queue = new Set([reads])
  for (const group of queue) {
    for (const read of group) {
      if (typeof read !== 'number') queue.add(read)
      else if (keys.has(read)) return true
    }
  }
  return false
}
