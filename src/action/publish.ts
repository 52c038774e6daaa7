import {context} from '@actions/github'
import {formatMarkdown} from '../report/markdown.js'
import {digest} from '../support/hash.js'
import {listed} from '../support/text.js'
import {type Api, connect, statusOf} from './api.js'
import {publishCheckRun} from './check-run.js'
import {commentBytes, publishComment} from './comment.js'
import type {Event} from './event.js'
import type {Inputs} from './inputs.js'
import type {Judgement} from './judge.js'
import {findSuggestions, publishSuggestions} from './suggestions.js'

export function linkBaseFor({workspace}: Judgement): string {
  return `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}/blob/${workspace.repository?.head ?? context.sha}`
}

function describeFailure(error: unknown, permission: string): string {
  const status = statusOf(error)
  const isRateLimit = status === 429 || (error instanceof Error && /rate limit/i.test(error.message))
  if (isRateLimit) return 'a rate limit'
  if ([401, 403, 404].includes(status))
    return `HTTP ${status}: it needs \`${permission}: write\`, which a fork's token never has`
  return error instanceof Error && 'response' in error && error.response ? `HTTP ${status}` : 'the API did not answer'
}

/** Does what needs GitHub's API. Returns one notice when something could not be done; the verdict never depends on it. */
export async function publish(
  judgement: Judgement,
  inputs: Inputs,
  event: Event,
  passed: boolean
): Promise<string | undefined> {
  const {report, workspace, incomplete} = judgement
  const request = event.pullRequest
  const linkBase = linkBaseFor(judgement)
  const name = `cloture${workspace.scope ? ` (${workspace.scope})` : ''}`
  const tasks: [what: string, permission: string, run: (api: Api) => Promise<void>][] = []
  if (inputs.checkRun)
    tasks.push([
      'the check run',
      'checks',
      (api) => publishCheckRun(api, report, {name, sha: request?.head ?? event.sha, passed, linkBase})
    ])
  if (inputs.comment && request) {
    const isClean = report.summary.errors + report.summary.warnings === 0 && !incomplete
    const body = isClean ? undefined : formatMarkdown(report, {linkBase, mostBytes: commentBytes})
    tasks.push([
      'the comment',
      'pull-requests',
      (api) => publishComment(api, {pullNumber: request.number, key: digest(name, 8), body})
    ])
    tasks.push([
      'the suggested changes',
      'pull-requests',
      (api) => publishSuggestions(api, request, findSuggestions(judgement, request))
    ])
  }
  if (tasks.length === 0) return undefined

  const fallback = 'The annotations, the log and the job summary hold the findings.'
  if (!inputs.token)
    return `Could not publish ${listed(tasks.map(([what]) => what))}: the input \`token\` is empty. ${fallback}`
  const api = connect(inputs.token)
  const failures: string[] = []
  for (const [what, permission, run] of tasks) {
    // Waiting again for an API that has just failed to answer would only hold the job.
    if (failures.at(-1)?.includes('did not answer')) failures.push(`${what} (the API did not answer)`)
    else await run(api).catch((error: unknown) => failures.push(`${what} (${describeFailure(error, permission)})`))
  }
  return failures.length ? `Could not publish ${listed(failures)}. ${fallback}` : undefined
}
