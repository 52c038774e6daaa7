import {getExecOutput} from '@actions/exec'
import {type GitRepository, findCommit} from '../git/repository.js'
import {say} from '../support/locale.js'
import {oneLine} from '../support/text.js'

export function addGitConfig(key: string, value: string): void {
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  Object.assign(process.env, {
    [`GIT_CONFIG_KEY_${index}`]: key,
    [`GIT_CONFIG_VALUE_${index}`]: value,
    GIT_CONFIG_COUNT: String(index + 1)
  })
}

/** Fetches commits and trees without blobs. Git gets a blob later, if a rule reads it. The work tree and HEAD stay as they are. */
export class Fetcher {
  /** What git said when a fetch that was needed failed. */
  failure: string | undefined
  private shallow: boolean

  constructor(
    private readonly repository: GitRepository,
    private readonly enabled: boolean,
    token: string
  ) {
    this.shallow = repository.shallow
    if (!enabled) return
    // A stalled transfer fails instead of holding the job.
    addGitConfig('http.lowSpeedLimit', '1')
    addGitConfig('http.lowSpeedTime', '60')
    const server = `${(process.env.GITHUB_SERVER_URL ?? 'https://github.com').replace(/\/$/, '')}/`
    const hasCredentials =
      repository.git.attempt(['config', '--get-urlmatch', 'http.extraheader', server]) !== undefined
    // For `persist-credentials: false`. Through the environment, the token reaches neither a file nor a command line.
    if (token && !hasCredentials)
      addGitConfig(
        `http.${server}.extraheader`,
        `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
      )
  }

  /** Makes sure of the history of HEAD, and of these commits. */
  async require(...commits: string[]): Promise<void> {
    const missing = commits.filter((commit) => !findCommit(this.repository, commit))
    if (!this.enabled || this.failure || (!this.shallow && missing.length === 0)) return
    const {head = 'HEAD'} = this.repository
    const deepen = this.shallow ? ['--unshallow'] : []
    this.failure = await this.fetch(deepen, [...(this.shallow ? [head] : []), ...missing])
    // HEAD may be a commit that an earlier step made, or a merge commit that GitHub has since replaced.
    if (this.failure && this.shallow && !(await this.fetch(deepen, missing))) this.failure = undefined
    this.shallow &&= this.failure !== undefined
  }

  /** For a commit or a branch that may be gone. Returns its id when it could be had. */
  async attempt(ref: string, local: string): Promise<string | undefined> {
    const known = findCommit(this.repository, local)
    if (known || !this.enabled || this.failure) return known
    await this.fetch([], [local.startsWith('refs/') ? `+${ref}:${local}` : ref])
    return findCommit(this.repository, local)
  }

  /** For a name that may be a commit, a tag or a branch: the checkout has no tags and no other branches. */
  async named(name: string): Promise<string | undefined> {
    const branch = name.replace(/^origin\//, '')
    if (this.repository.git.attempt(['check-ref-format', `refs/tags/${name}`]) === undefined)
      return findCommit(this.repository, name)
    return (
      findCommit(this.repository, name) ??
      (/^[\da-f]{40,64}$/.test(name) ? await this.attempt(name, name) : undefined) ??
      (await this.attempt(`refs/tags/${name}`, `refs/tags/${name}`)) ??
      (await this.attempt(`refs/heads/${branch}`, `refs/remotes/origin/${branch}`))
    )
  }

  /** Returns git's complaint, if any. */
  private async fetch(flags: string[], refs: string[]): Promise<string | undefined> {
    const args = [
      '-c',
      'core.hooksPath=/dev/null',
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-recurse-submodules',
      '--no-write-fetch-head',
      '--no-auto-gc'
    ]
    // A full clone is left whole: a filter would turn it into a partial one for the steps that follow.
    const filter = this.repository.shallow ? ['--filter=blob:none'] : []
    const options = {
      cwd: this.repository.root,
      silent: true,
      ignoreReturnCode: true,
      env: {...process.env, GIT_TERMINAL_PROMPT: '0'} as Record<string, string>
    }
    const {exitCode, stderr} = await getExecOutput(
      'git',
      [...args, ...filter, ...flags, '--end-of-options', 'origin', ...refs],
      options
    )
    return exitCode === 0
      ? undefined
      : oneLine(stderr.replace(/\/\/[^/@\s]*@/g, '//')).slice(0, 300) ||
          say({
            en: `git exited with ${exitCode}`,
            fr: `git s’est arrêté avec le code ${exitCode}`
          })
  }
}
