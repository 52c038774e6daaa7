import {existsSync, readFileSync, realpathSync} from 'node:fs'
import {join, resolve} from 'node:path'
import {unique} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {Git, type GitOptions, enclosingWorkTree} from './git.js'

export interface GitRepository {
  git: Git
  root: string
  /** This worktree's own git directory. */
  gitDir: string
  /** The git directory that all worktrees share. */
  commonDir: string
  /** Undefined before the first commit. */
  head: string | undefined
  shallow: boolean
}

/** Undefined outside git. `folder` is a real, absolute path. */
export function findRepository(folder: string, options: GitOptions = {}): GitRepository | undefined {
  if (!enclosingWorkTree(folder) && !process.env.GIT_DIR) return undefined
  const questions = [
    '--show-toplevel',
    '--absolute-git-dir',
    '--git-common-dir',
    '--is-shallow-repository',
    '--revs-only',
    'HEAD'
  ]
  let answers: string[]
  try {
    answers = new Git(folder, options).text(['rev-parse', ...questions]).split('\n')
  } catch (error) {
    if (error instanceof UserError && error.message.includes('not a git repository')) return undefined
    throw error
  }
  const [top = '', gitDir = '', commonDir = '', shallow, head] = answers
  // Git may spell a folder otherwise than the disk does: in composed Unicode on macOS, by another drive on Windows.
  const root = realpathSync.native(top)
  return {
    git: new Git(root, options),
    root,
    gitDir: resolve(gitDir),
    commonDir: realpathSync.native(resolve(folder, commonDir)),
    head: head || undefined,
    shallow: shallow === 'true'
  }
}

export function findCommit({git}: GitRepository, ref: string): string | undefined {
  return git.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`])?.trim()
}

/** `source` says where the ref was given, such as "--base". */
export function requireCommit(repository: GitRepository, ref: string, source: string): string {
  const commit = findCommit(repository, ref)
  if (commit) return commit
  const remedy = repository.shallow
    ? say({
        en: 'The clone is shallow: run `git fetch --unshallow`.',
        fr: 'Le clone est superficiel : lancez `git fetch --unshallow`.'
      })
    : say({en: 'Check the name, or fetch it.', fr: 'Vérifiez ce nom, ou récupérez-le avec `git fetch`.'})
  throw new UserError(
    say({
      en: `${source} names ${quote(ref)}, which is no commit of this repository. ${remedy}`,
      fr: `${source} désigne ${quote(ref)}, qui n’est pas un commit de ce dépôt. ${remedy}`
    })
  )
}

/** Whether it was cloned with `--filter`, and so may lack old trees or blobs. */
export function isPartialClone({git}: GitRepository): boolean {
  return git.attempt(['config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$']) !== undefined
}

/** False for a commit that a shallow clone lacks, or whose folders a treeless clone lacks. */
export function isListable({git}: GitRepository, ref: string): boolean {
  return git.attempt(['ls-tree', '-r', '-d', '--name-only', '--full-tree', '--end-of-options', ref]) !== undefined
}

export function mergeBase(repository: GitRepository, left: string, right: string): string | undefined {
  return repository.git.attempt(['merge-base', left, right])?.trim()
}

/** The parents that the next commit will have: HEAD, and the other sides of a merge in progress. */
export function nextParents(repository: GitRepository): string[] {
  const {head, gitDir} = repository
  const file = join(gitDir, 'MERGE_HEAD')
  // Under pre-merge-commit git has not written that file yet, and names each side in a variable.
  const merged = existsSync(file)
    ? (readFileSync(file, 'utf8').match(/^[\da-f]{40,64}$/gm) ?? [])
    : Object.keys(process.env)
        .flatMap((name) => /^GITHEAD_([\da-f]{40,64})$/i.exec(name)?.[1] ?? [])
        .flatMap((id) => findCommit(repository, id) ?? [])
  return head ? unique([head, ...merged]) : []
}

/** Read from the commit itself, which still names its parents in a shallow clone. */
export function parentsOf({git}: GitRepository, commit: string): string[] {
  const [header = ''] = git.text(['cat-file', 'commit', commit]).split('\n\n', 1)
  return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = '']) => id)
}
