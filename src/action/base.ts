import {type GitRepository, findCommit, mergeBase, parentsOf} from '../git/repository.js'
import {UserError} from '../support/errors.js'
import type {Event, PullRequest} from './event.js'
import type {Fetcher} from './fetch.js'
import type {Inputs} from './inputs.js'

export interface Comparison {
  /** Undefined when the whole tree is judged. */
  base?: string
  /** A base was wanted, and this clone does not have it. */
  unavailable?: boolean
  note?: string
}

interface Checkout {
  repository: GitRepository
  head: string
  fetcher: Fetcher
}

/** Works out what to compare with, and fetches it along with the history that the rules need. */
export async function findComparison(checkout: Checkout, event: Event, scope: Inputs['scope']): Promise<Comparison> {
  const {repository, head, fetcher} = checkout
  await fetcher.require()
  const at = (base: string | undefined): Comparison =>
    base && findCommit(repository, base) ? {base} : {unavailable: true}

  if (event.pullRequest) {
    const base = await pullRequestBase(checkout, event, event.pullRequest)
    return scope === 'all' ? {} : at(base)
  }
  if (event.mergeGroupBase && scope !== 'all') {
    await fetcher.require(event.mergeGroupBase)
    return at(event.mergeGroupBase)
  }
  if (scope !== 'changes') return {}

  // `before` is absent on a new branch, and may be gone after a force push.
  const {before, defaultBranch} = event
  const start =
    (before && (await fetcher.attempt(before, before))) ??
    (defaultBranch && (await fetcher.attempt(`refs/heads/${defaultBranch}`, `refs/remotes/origin/${defaultBranch}`)))
  const base = start && mergeBase(repository, start, head)
  return base ? {base} : {note: 'This event has no earlier commit to compare with, so the whole tree was judged.'}
}

async function pullRequestBase(
  {repository, head, fetcher}: Checkout,
  event: Event,
  request: PullRequest
): Promise<string | undefined> {
  const parents = parentsOf(repository, head)
  const isMergeCommit =
    head !== request.head && (parents[1] === request.head || (event.name === 'pull_request' && head === event.sha))
  if (isMergeCommit) return parents[0]
  if (
    head !== request.head &&
    !parents.includes(request.head) &&
    mergeBase(repository, request.head, head) !== request.head
  ) {
    const remedy =
      'Run on `pull_request`, or give actions/checkout `ref: refs/pull/${{ github.event.number }}/merge`; cloture executes nothing from it.'
    throw new UserError(`The checkout holds none of this pull request, so there is nothing to judge. ${remedy}`)
  }
  await fetcher.require(request.base)
  return mergeBase(repository, request.base, head)
}
