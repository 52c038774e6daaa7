import {limits} from '../support/limits.js'
import {type Git, GitError} from './git.js'

/** Why there is no content. */
export type Unread = 'missing' | 'too-large'

/** Reads objects named by id or as `commit:path`, in two calls however many they are. */
export function readBlobs(git: Git, names: readonly string[]): (Buffer | Unread)[] {
  if (names.length === 0) return []
  try {
    return readBatch(git, names)
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    // A partial clone gives up the whole batch at the first blob that it lacks.
    return names.length === 1 ? ['missing'] : names.flatMap((name) => readBlobs(git, [name]))
  }
}

function readBatch(git: Git, names: readonly string[]): (Buffer | Unread)[] {
  const questions = names.map((name) => `${name.replaceAll('\n', '?')}\n`).join('')
  const headers = git.text(['cat-file', '--batch-check', '--buffer'], questions).split('\n')
  const objects = names.map((_, index): {id: string; size: number} | Unread => {
    const [, id, size] = /^(\w+) blob (\d+)$/.exec(headers[index] ?? '') ?? []
    if (!id) return 'missing'
    return Number(size) > limits.fileBytes ? 'too-large' : {id, size: Number(size)}
  })
  const wanted = objects.flatMap((object) => (typeof object === 'string' ? [] : `${object.id}\n`))
  const output = wanted.length ? git.bytes(['cat-file', '--batch', '--buffer'], wanted.join('')) : Buffer.alloc(0)
  let offset = 0
  return objects.map((object) => {
    if (typeof object === 'string') return object
    const start = output.indexOf('\n', offset) + 1
    offset = start + object.size + 1
    return output.subarray(start, offset - 1)
  })
}
