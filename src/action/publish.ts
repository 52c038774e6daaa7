import {context} from '@actions/github'
import {formatMarkdown} from '../report/markdown.js'
import {digest} from '../support/hash.js'
import {type Message, say} from '../support/locale.js'
import {resolveFrom} from '../support/paths.js'
import {listed} from '../support/text.js'
import {type Api, connect, statusOf} from './api.js'
import {publishCheckRun} from './check-run.js'
import {commentBytes, publishComment} from './comment.js'
import {type Event, type PullRequest} from './event.js'
import type {Inputs} from './inputs.js'
import type {CheckedCheckout} from './check.js'
import {findSuggestions, publishSuggestions} from './suggestions.js'

export function linkBaseFor({workspace}: CheckedCheckout): string {
  return `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}/blob/${workspace.repository?.head ?? context.sha}`
}

// After either of these, a further request would only hold the job, or get the token banned.
const rateLimit: Message = {en: 'a rate limit', fr: 'une limite de débit'}
const silence: Message = {en: 'the API did not answer', fr: 'l’API n’a pas répondu'}

function describeFailure(error: unknown, permission: string): Message {
  const status = statusOf(error)
  const isRateLimit = status === 429 || (error instanceof Error && /rate limit/i.test(error.message))
  if (isRateLimit) return rateLimit
  if (status === 401) return {en: 'HTTP 401: the token is not valid', fr: 'HTTP 401 : le jeton n’est pas valide'}
  if (status === 403 || status === 404)
    return {
      en: `HTTP ${status}: it needs \`${permission}: write\`, which a fork's token never has`,
      fr: `HTTP ${status} : il faut \`${permission}: write\`, que le jeton d’un fork n’a jamais`
    }
  return error instanceof Error && 'response' in error && error.response
    ? {en: `HTTP ${status}`, fr: `HTTP ${status}`}
    : silence
}

type Task = [what: string, permission: string, run: (api: Api) => Promise<void>]

/** Does what needs GitHub's API. Returns one notice when something could not be done; the verdict never depends on it. */
export function publish(
  checked: CheckedCheckout,
  inputs: Inputs,
  event: Event,
  passed: boolean
): Promise<string | undefined> {
  const {report, incomplete, diff, review} = checked
  const request = event.pullRequest
  const linkBase = linkBaseFor(checked)
  const tasks: Task[] = []
  if (inputs.checkRun) {
    const run = {name: nameOf(inputs), sha: request?.head ?? event.sha, passed, linkBase}
    const findings = diff ? report.findings.map(diff.placed) : report.findings
    tasks.push([
      say({en: 'the check run', fr: 'le check run'}),
      'checks',
      (api) => publishCheckRun(api, report, findings, run)
    ])
  }
  if (inputs.comment && request) {
    const isClean = report.summary.errors + report.summary.warnings === 0 && !incomplete && !review?.passages.length
    const body = isClean ? undefined : formatMarkdown(report, {linkBase, maxBytes: commentBytes, review})
    tasks.push(commentTask(inputs, request, body))
    tasks.push([
      say({en: 'the suggested changes', fr: 'les suggestions'}),
      'pull-requests',
      (api) => publishSuggestions(api, request, findSuggestions(checked))
    ])
  }
  return runTasks(tasks, inputs.token)
}

/** For a run that gave no report, so that an earlier all-clear does not stand. */
export function publishFault(body: string, inputs: Inputs, {pullRequest}: Event): Promise<string | undefined> {
  return runTasks(inputs.comment && pullRequest ? [commentTask(inputs, pullRequest, body)] : [], inputs.token)
}

function nameOf({root}: Inputs): string {
  const folder = resolveFrom('', root) ?? root
  return folder ? `cloture (${folder})` : 'cloture'
}

function commentTask(inputs: Inputs, request: PullRequest, body: string | undefined): Task {
  const comment = {pullNumber: request.number, key: digest(nameOf(inputs), 8), body}
  return [say({en: 'the comment', fr: 'le commentaire'}), 'pull-requests', (api) => publishComment(api, comment)]
}

function unpublished(what: string): string {
  return say({
    en: `Could not publish ${what}. The annotations, the log and the job summary hold the findings.`,
    fr: `Impossible de publier ${what}. Les problèmes figurent dans les annotations, les logs et le résumé du job.`
  })
}

async function runTasks(tasks: Task[], token: string): Promise<string | undefined> {
  if (tasks.length === 0) return undefined
  if (!token) {
    const all = listed(tasks.map(([what]) => what))
    return unpublished(say({en: `${all}: the input \`token\` is empty`, fr: `${all} : l’entrée \`token\` est vide`}))
  }
  const api = connect(token)
  const failures: string[] = []
  let cause: Message | undefined
  for (const [what, permission, run] of tasks) {
    if (cause !== rateLimit && cause !== silence)
      cause = await run(api).then(
        () => undefined,
        (error: unknown) => describeFailure(error, permission)
      )
    if (cause) failures.push(`${what} (${say(cause)})`)
  }
  return failures.length ? unpublished(listed(failures)) : undefined
}
