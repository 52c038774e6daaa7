import {limits} from '../support/limits.js'
import {type Git, GitError} from './git.js'

/** Why there is no content. */
export type Unread = 'missing' | 'too-large'

/** Reads objects named by id or as `commit:path`, with at most three new processes however many they are. */
export function readBlobs(git: Git, names: readonly string[]): (Buffer | Unread)[] {
  if (names.length === 0) return []
  if (git.network && names.length > 2) fetchTogether(git, names)
  try {
    return readFromRunningGit(git, names, 'blob') ?? readBySize(git, names)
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

const headerOf = (line: string): {type?: string; size?: number} => {
  const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(line) ?? []
  return size === undefined ? {} : {type, size: Number(size)}
}

/** So few bytes fit in any pipe. */
const maxAskedAtOnce = 4096

/** Undefined when that cannot be done, or one of them is larger than a file may be. */
export function readFromRunningGit(
  git: Git,
  names: readonly string[],
  wanted: 'blob' | 'tree'
): (Buffer | Unread)[] | undefined {
  const longest = names.reduce((most, name) => Math.max(most, Buffer.byteLength(name) + 1), 1)
  const step = Math.ceil(maxAskedAtOnce / longest)
  return git.askObjects((dialogue) => {
    const objects: (Buffer | Unread)[] = []
    for (let index = 0; index < names.length; index += 1) {
      if (index % step === 0) dialogue.say(questionsFor(names.slice(index, index + step)))
      const {type, size} = headerOf(dialogue.line())
      if (size !== undefined && size > limits.fileBytes) return undefined
      const content = size === undefined ? undefined : dialogue.bytes(size + 1).subarray(0, size)
      objects.push(content && type === wanted ? content : 'missing')
    }
    return objects
  })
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

function readObjects(git: Git, names: readonly string[]): (Buffer | Unread)[] {
  const output = git.bytes(['cat-file', '--batch', '--buffer'], questionsFor(names))
  let offset = 0
  return names.map(() => {
    const start = output.indexOf('\n', offset) + 1
    const {type, size} = headerOf(output.toString('latin1', offset, start))
    offset = size === undefined ? start : start + size + 1
    return type === 'blob' ? output.subarray(start, offset - 1) : 'missing'
  })
}
