import {type GitRepository, findCommit, mergeBase, parentsOf} from '../git/repository.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import type {Event, PullRequest} from './event.js'
import type {Fetcher} from './fetch.js'
import type {Inputs} from './inputs.js'

export interface Comparison {
  /** Undefined when the whole tree is checked. */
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
    // Under `pull_request_target` the default checkout is the wrong one, whatever the scope.
    if (scope !== 'all' || event.name === 'pull_request_target') requirePullRequest(checkout, event, event.pullRequest)
    return scope === 'all' ? {} : at(await pullRequestBase(checkout, event, event.pullRequest))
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
  return base
    ? {base}
    : {
        note: say({
          en: 'This event has no earlier commit to compare with, so the whole tree was checked.',
          fr: 'Cet événement n’offre aucun commit antérieur auquel comparer : tout le dépôt a été vérifié.'
        })
      }
}

/** The merge that GitHub made for the pull request, when the checkout is that commit or builds on it. */
function mergeCommitOf({repository, head}: Checkout, event: Event, request: PullRequest): string | undefined {
  if (head !== request.head && parentsOf(repository, head)[1] === request.head) return head
  const isOwn = event.name === 'pull_request' && event.sha !== request.head
  return isOwn && mergeBase(repository, event.sha, head) === event.sha ? event.sha : undefined
}

function requirePullRequest(checkout: Checkout, event: Event, request: PullRequest): void {
  const {repository, head} = checkout
  if (mergeCommitOf(checkout, event, request) || parentsOf(repository, head).includes(request.head)) return
  if (mergeBase(repository, request.head, head) === request.head) return
  const remedy =
    event.name === 'pull_request'
      ? say({
          en: 'Leave `ref` out of actions/checkout, or check everything that is here with `scope: all`.',
          fr: 'Retirez `ref` de actions/checkout, ou vérifiez tout ce checkout avec `scope: all`.'
        })
      : say({
          en: 'Run on `pull_request`, which needs no more than a read-only token.',
          fr: 'Déclenchez le workflow sur `pull_request`, auquel un jeton en lecture seule suffit.'
        })
  throw new UserError(
    say({
      en: `The checkout holds none of this pull request, so there is nothing to check. ${remedy}`,
      fr: `Le checkout ne contient rien de cette pull request : il n’y a rien à vérifier. ${remedy}`
    })
  )
}

async function pullRequestBase(checkout: Checkout, event: Event, request: PullRequest): Promise<string | undefined> {
  const {repository, head, fetcher} = checkout
  const merge = mergeCommitOf(checkout, event, request)
  if (merge) return parentsOf(repository, merge)[0]
  await fetcher.require(request.base)
  return mergeBase(repository, request.base, head)
}
