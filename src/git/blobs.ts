import {limits} from '../support/limits.js'
import {type Git, GitError} from './git.js'

/** Why there is no content. */
export type Unread = 'missing' | 'too-large'

/** Reads objects named by id or as `commit:path`, in one call however many they are, or three when they are large. */
export function readBlobs(git: Git, names: readonly string[]): (Buffer | Unread)[] {
  if (names.length === 0) return []
  if (git.network && names.length > 2) fetchTogether(git, names)
  try {
    return readSmall(git, names) ?? readBySize(git, names)
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    // A partial clone gives up the whole batch at the first blob that it lacks.
    return names.length === 1 ? ['missing'] : names.flatMap((name) => readBlobs(git, [name]))
  }
}

/** In a partial clone `cat-file` fetches what it lacks one blob at a time, and `pack-objects` in one request. */
function fetchTogether(git: Git, names: readonly string[]): void {
  const ids = names[0]?.includes(':') ? git.attempt(['rev-parse', '--revs-only', ...names]) : questionsFor(names)
  if (ids) git.attempt(['pack-objects', '--stdout', '--quiet', '--window=0'], ids)
}

const questionsFor = (names: readonly string[]): string =>
  names.map((name) => `${name.replaceAll('\n', '?')}\n`).join('')

/** Undefined when together they are larger than one file may be. */
function readSmall(git: Git, names: readonly string[]): (Buffer | Unread)[] | undefined {
  try {
    return readObjects(git, names, limits.fileBytes)
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}

function readBySize(git: Git, names: readonly string[]): (Buffer | Unread)[] {
  const headers = git.text(['cat-file', '--batch-check', '--buffer'], questionsFor(names)).split('\n')
  const unread = names.map((_, index): Unread | undefined => {
    const size = /^\w+ blob (\d+)$/.exec(headers[index] ?? '')?.[1]
    return size === undefined ? 'missing' : Number(size) > limits.fileBytes ? 'too-large' : undefined
  })
  const wanted = names.filter((_, index) => !unread[index])
  const blobs = wanted.length ? readObjects(git, wanted).reverse() : []
  return unread.map((reason) => reason ?? blobs.pop() ?? 'missing')
}

function readObjects(git: Git, names: readonly string[], maxBytes?: number): (Buffer | Unread)[] {
  const output = git.bytes(['cat-file', '--batch', '--buffer'], questionsFor(names), maxBytes)
  let offset = 0
  return names.map(() => {
    const start = output.indexOf('\n', offset) + 1
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? []
    offset = size === undefined ? start : start + Number(size) + 1
    return type === 'blob' ? output.subarray(start, offset - 1) : 'missing'
  })
}
