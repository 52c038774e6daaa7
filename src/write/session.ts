import {homedir} from 'node:os'
import {join} from 'node:path'
import type {Repo} from '../repo/repo.js'
import type {Workspace} from '../engine/workspace.js'
import {unique} from '../support/collections.js'
import {digest} from '../support/hash.js'
import {commit, recover} from './commit.js'
import {diffOf} from './diff.js'
import {Draft} from './draft.js'
import {withLock} from './lock.js'

/** The one way in which a command changes a repository. */
export interface Writer {
  dryRun: boolean
  /** The job of a killed run that has just been finished. */
  recovered: string | undefined
  /** The files written so far, or that a dry run would write. */
  written: string[]
  /** Filled in a dry run only. */
  diff: string[]
  draft(repo: Pick<Repo, 'tree'>): Draft
  save(draft: Draft, job?: string): Promise<void>
}

/** Where the lock, the journal and the record of closes are kept. It is never among the checked files. */
export function stateFolderOf({repository, root}: Workspace): string {
  if (repository) return join(repository.gitDir, 'cloture')
  return join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'cloture', digest(root))
}

export function withWriter<Result>(
  workspace: Workspace,
  dryRun: boolean,
  work: (writer: Writer) => Promise<Result>
): Promise<Result> {
  const folder = stateFolderOf(workspace)
  const start = (): Promise<Result> => {
    const writer: Writer = {
      dryRun,
      recovered: dryRun ? undefined : recover(workspace.root, folder),
      written: [],
      diff: [],
      draft: ({tree}) => new Draft(workspace.root, tree.snapshot),
      async save(draft, job) {
        if (dryRun) writer.diff = writer.diff.concat(await diffOf(draft))
        else commit(draft, folder, job)
        const paths = [...draft.moves.map(({to}) => to), ...draft.writes.map(({path}) => path)]
        writer.written = unique([...writer.written, ...paths])
      }
    }
    return work(writer)
  }
  return dryRun ? start() : withLock(folder, start)
}
