import {context} from '@actions/github'

export interface PullRequest {
  number: number
  head: string
  base: string
}

/** The parts of the triggering event that decide what is checked. Every commit id here is well-formed. */
export interface Event {
  name: string
  /** The commit that the runner says it is running for. */
  sha: string
  pullRequest?: PullRequest
  mergeGroupBase?: string
  /** Undefined on a new branch, and for a force push to any but the default one. */
  before?: string
  deleted: boolean
  /** Set when the run is for another branch. */
  defaultBranch?: string
}

const commitId = (value: unknown): string | undefined =>
  typeof value === 'string' && /^(?!0+$)[\da-f]{40,64}$/.test(value) ? value : undefined

interface Payload {
  pull_request?: {number: number; head?: {sha?: unknown}; base?: {sha?: unknown}}
  merge_group?: {base_sha?: unknown}
  repository?: {default_branch?: string}
  before?: unknown
  forced?: unknown
  deleted?: unknown
}

export function readEvent(): Event {
  const {eventName: name, sha, ref} = context
  const {pull_request: request, merge_group: group, repository, before, forced, deleted} = context.payload as Payload
  const [head, base] = [commitId(request?.head?.sha), commitId(request?.base?.sha)]
  const branch = repository?.default_branch
  const defaultBranch = ref === `refs/heads/${branch}` ? undefined : branch
  return {
    name,
    sha,
    pullRequest:
      request && head && base && /^pull_request(?:_target)?$/.test(name)
        ? {number: request.number, head, base}
        : undefined,
    mergeGroupBase: name === 'merge_group' ? commitId(group?.base_sha) : undefined,
    before: name === 'push' && !(forced === true && defaultBranch) ? commitId(before) : undefined,
    deleted: name === 'push' && deleted === true,
    defaultBranch
  }
}
