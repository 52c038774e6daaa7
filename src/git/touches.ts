import {type Git, GitError} from './git.js'

/** A file that differs between two states, or did at some point between them. */
export interface Touch {
  path: string
  /** It came or went, as opposed to being edited. */
  moved: boolean
}

export interface Touches {
  touches: Touch[]
  commits: number
}

const maxCommits = 1000

/** What the commits did that only one of the two has. Undefined when they are too many, or git cannot tell. */
export async function touchesBetween(git: Git, left: string, right: string): Promise<Touches | undefined> {
  if (left === right) return {touches: [], commits: 0}
  // A merge is compared with each parent, since it may drop what one of them did.
  const diff = ['--name-status', '--diff-merges=separate', '--root', '--no-renames', '--ignore-submodules=none']
  let fields: string[]
  try {
    const range = [`--max-count=${maxCommits}`, `${left}...${right}`, '--']
    fields = (await git.start(['log', '--format=%x01%H', '-z', ...diff, ...range])).split('\0')
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
  const commits = new Set<string>()
  const touches: Touch[] = []
  for (let index = 0; index < fields.length; index += 1) {
    const field = (fields[index] as string).trim()
    if (field.startsWith('\x01')) commits.add(field)
    else if (field) touches.push({path: (fields[++index] as string).normalize('NFC'), moved: field !== 'M'})
  }
  return commits.size < maxCommits ? {touches, commits: commits.size} : undefined
}
