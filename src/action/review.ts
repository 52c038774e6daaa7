import {review} from '../engine/review.js'
import {Session} from '../engine/session.js'
import type {Workspace} from '../engine/workspace.js'
import {findCommit, isPartialClone, mergeBase} from '../git/repository.js'
import type {Review} from '../review/model.js'
import type {Event} from './event.js'

/** For a pull request or a pushed change, even when the whole tree is checked. `base` is what the check compared with. */
export async function reviewEvent(
  workspace: Workspace,
  event: Event,
  base: string | undefined
): Promise<Review | undefined> {
  const {repository} = workspace
  if (!repository?.head) return undefined
  const branch = event.name === 'push' && event.defaultBranch ? `refs/remotes/origin/${event.defaultBranch}` : undefined
  const start = [base, event.pullRequest?.base, event.mergeGroupBase, event.before, branch].find(
    (ref) => ref && findCommit(repository, ref)
  )
  const common = base ?? (start && mergeBase(repository, start, repository.head))
  if (!common) return undefined
  // A diff makes a partial clone fetch the old contents in one request, where reading them would make one for each.
  if (isPartialClone(repository))
    repository.git.attempt([
      'diff-tree',
      '-r',
      '--shortstat',
      '--no-ext-diff',
      '--no-textconv',
      common,
      repository.head
    ])
  return review(new Session({bases: [common]}, workspace))
}
