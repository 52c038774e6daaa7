import type {SessionOptions} from '../engine/session.js'
import {type GitRepository, findCommit, findRepository, mergeBase} from '../git/repository.js'
import {unique} from '../support/collections.js'
import {ancestorCommands} from '../git/callers.js'

/** What `--staged` stands for. pre-commit runs the same command for a commit, a range of commits and all files. */
export function underPreCommit(): Pick<SessionOptions, 'staged' | 'base' | 'bases' | 'at'> {
  const {PRE_COMMIT, PRE_COMMIT_FROM_REF: base, PRE_COMMIT_TO_REF: at, GIT_INDEX_FILE} = process.env
  if (base && at) return {base, at, bases: rangeBases(base, at)}
  return {staged: !PRE_COMMIT || GIT_INDEX_FILE !== undefined || isBareRun()}
}

/** Undefined leaves it to `--base`, which says what is wrong with a ref. */
function rangeBases(fromRef: string, toRef: string): string[] | undefined {
  const repository = findRepository(process.cwd())
  const [from, to] = [fromRef, toRef].map((ref) => repository && findCommit(repository, ref))
  if (!repository || !from || !to) return undefined
  const common = mergeBase(repository, from, to)
  if (process.env.PRE_COMMIT_REMOTE_NAME === undefined && (common || repository.shallow)) return undefined
  // A forced push is blamed neither for what the replaced tip had, nor for what it was rebased onto.
  return unique([common ?? from, from, ...takenFromDefaultBranch(repository, from, to)])
}

function takenFromDefaultBranch(repository: GitRepository, from: string, to: string): string[] {
  const remote = `refs/remotes/${process.env.PRE_COMMIT_REMOTE_NAME}`
  const tip = ['HEAD', 'main', 'master'].map((name) => findCommit(repository, `${remote}/${name}`)).find(Boolean)
  const taken = tip && mergeBase(repository, tip, to)
  return taken && mergeBase(repository, taken, from) !== taken ? [taken] : []
}

const runner = /(?:^|[\s/\\])(?:pre[-_]commit|prek)(?:\.\w+)?"?(\s.*|$)/
// Its options may be abbreviated. `hook-impl` comes here only for the push of a whole history.
const beyondStaged = /\s(?:-v*av*|--a[l-]*\w*|--fi[les]*|hook-impl)(?![\w-])/

/** `pre-commit run` and `pre-commit run --all-files` set the same variables. Only their command lines differ. */
function isBareRun(): boolean {
  for (const command of ancestorCommands()) {
    const options = runner.exec(command)?.[1]
    if (options !== undefined) return !beyondStaged.test(options)
  }
  // Out of its sight, as in a container, an empty change must not pass for a check of all files.
  return Boolean(findRepository(process.cwd())?.git.attempt(['diff', '--cached', '--name-only', '--no-renames']))
}
