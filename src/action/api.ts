import {setTimeout as pause} from 'node:timers/promises'
import {context, getOctokit} from '@actions/github'
import {retry} from '@octokit/plugin-retry'
import {throttling} from '@octokit/plugin-throttling'

export interface Api {
  octokit: ReturnType<typeof getOctokit>
  repo: {owner: string; repo: string}
}

const requestMilliseconds = 10_000
const retries = 2
// The findings are in the log and the summary already, so a long rate limit is not worth holding the job for.
const maxWaitSeconds = 15

export function connect(token: string): Api {
  const waitsOut = (seconds: number, _options: unknown, _octokit: unknown, attempts: number): boolean =>
    seconds <= maxWaitSeconds && attempts < retries
  const silent = (): void => undefined
  const options = {
    baseUrl: context.apiUrl,
    log: {debug: silent, info: silent, warn: silent, error: silent},
    retry: {retries, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451]},
    throttle: {onRateLimit: waitsOut, onSecondaryRateLimit: waitsOut}
  }
  const octokit = getOctokit(token, options, withTimeout, withRetryAfter, retry, throttling)
  return {octokit, repo: context.repo}
}

/** Registered before the other plugins, so that each retry gets a time limit of its own. */
function withTimeout(octokit: Pick<Api['octokit'], 'hook'>): void {
  octokit.hook.wrap('request', (request, options) => {
    options.request = {...options.request, signal: AbortSignal.timeout(requestMilliseconds)}
    return request(options)
  })
}

/** The throttling plugin knows a rate limit only by its wording or its quota, and a bare `retry-after` is one too. */
function withRetryAfter(octokit: Pick<Api['octokit'], 'hook'>): void {
  octokit.hook.error('request', (error) => {
    const seconds = 'response' in error ? Number(error.response?.headers['retry-after']) : NaN
    const isDue = [403, 429].includes(statusOf(error)) && seconds <= maxWaitSeconds
    // This is how the retry plugin is asked for another try.
    if (isDue && 'request' in error) Object.assign(error.request, {request: {retries, retryAfter: seconds}})
    throw error
  })
}

export function statusOf(error: unknown): number {
  return error instanceof Error && 'status' in error ? Number(error.status) : 0
}

/** For a request that adds something: the plugin must not repeat it blindly. */
export const unrepeated = {request: {retries: 0}}

/** A request that timed out or met a 5xx may still have taken effect, so `landed` is asked before each new try. */
export async function createOnce<Result>(
  create: () => Promise<Result>,
  landed: () => Promise<Result | undefined>
): Promise<Result> {
  for (let attempt = 0; ; attempt += 1) {
    try {
      return await create()
    } catch (error) {
      const status = statusOf(error)
      if (status >= 400 && status < 500) throw error
      await pause(1000 * (attempt + 1))
      const result = await landed()
      if (result !== undefined) return result
      if (attempt === retries) throw error
    }
  }
}
