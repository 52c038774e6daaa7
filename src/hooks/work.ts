import {type GitRepository, findCommit, nextParents} from '../git/repository.js'
import {unique} from '../support/collections.js'

/** Where an agent's work began. */
export interface Beginning {
  /** Undefined before the first commit. */
  commit: string | undefined
  /** The newest entry of HEAD's reflog. */
  reflog: string | undefined
}

const maxEntries = 2000
const maxBases = 8
// The reflog's words for a move of HEAD that made its commit. Git does not translate them.
const madeHere =
  /^(?:commit|cherry-pick|revert|am)\b(?!: fast-forward)|^[^:]*\((?:pick|reword|edit|squash|fixup|continue|merge)\):|^(?:merge|pull)\b.*: Merge made by/

/** Newest first. Each is `commit parents`, the time and the action, parted by tabs. */
function reflog({git}: GitRepository, limit: number): string[] {
  const format = ['--date=unix', '--format=%H %P%x09%gd%x09%gs']
  return git.attempt(['log', '--walk-reflogs', `--max-count=${limit}`, ...format, 'HEAD', '--'])?.match(/.+/g) ?? []
}

export const beginning = (repository: GitRepository): Beginning => ({
  commit: repository.head,
  reflog: reflog(repository, 1)[0]
})

/**
 * The commits that the work stands on, the nearest first: a finding that one of them has is not the agent's.
 * The reflog tells the commits that were made here from those that a pull, a merge or a checkout brought.
 */
export function basesOf(repository: GitRepository, began: Beginning): string[] {
  const {head} = repository
  const parents = nextParents(repository)
  if (head === began.commit) return parents
  const entries = reflog(repository, maxEntries)
  const end = began.reflog === undefined ? -1 : entries.indexOf(began.reflog)
  const made = new Map(
    entries.slice(0, end < 0 ? undefined : end).flatMap((entry) => {
      const [commits = '', , action = ''] = entry.split('\t')
      const [commit = '', ...own] = commits.trim().split(' ')
      return madeHere.test(action) ? [[commit, own] as const] : []
    })
  )
  // With reflogs switched off, all since the beginning is the work.
  const reached = new Set(entries.length ? parents : parents.slice(1))
  for (const commit of reached) for (const parent of made.get(commit) ?? []) reached.add(parent)
  const foreign = [...reached].filter((commit) => !made.has(commit)).slice(0, maxBases)
  const first = began.commit && !foreign.includes(began.commit) ? findCommit(repository, began.commit) : undefined
  return unique([...foreign, ...(first ? [first] : [])])
}
