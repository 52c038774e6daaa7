import {spawn, spawnSync} from 'node:child_process'
import {existsSync, realpathSync} from 'node:fs'
import {delimiter, dirname, isAbsolute, join, resolve} from 'node:path'
import {UserError, codeOf, messageOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {Dialogue} from './dialogue.js'

// A repository's own configuration must not start a program or change the shape of git's output.
const safeConfig = [
  'core.fsmonitor=false',
  'log.showSignature=false',
  'log.follow=false',
  'diff.relative=false',
  'i18n.logOutputEncoding=UTF-8',
  'color.ui=false'
]

// A hook inherits these. They describe the repository that is being committed, and no other.
const repositoryVariables =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/

export interface GitOptions {
  /** Let git download the blobs that a partial clone lacks. Only the Action may. */
  network?: boolean
}

export class GitError extends UserError {}

/** Runs git in one folder. Nothing else in the project starts it, apart from the Action's fetch. */
export class Git {
  readonly network: boolean
  private readonly prefix: string[]
  private readonly env: NodeJS.ProcessEnv
  private running?: {dialogue: Dialogue | undefined; end(): void}

  constructor(
    readonly folder: string,
    {network = false}: GitOptions = {}
  ) {
    this.network = network
    const config = network ? safeConfig : [...safeConfig, 'protocol.allow=never']
    this.prefix = [
      '--no-optional-locks',
      '--no-replace-objects',
      '--literal-pathspecs',
      ...config.flatMap((item) => ['-c', item])
    ]
    this.env = {...environmentFor(folder), LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_FLUSH: '0'}
    // Git refuses these beside `--literal-pathspecs`.
    this.env.GIT_GLOB_PATHSPECS = this.env.GIT_ICASE_PATHSPECS = '0'
    if (!network) this.env.GIT_NO_LAZY_FETCH = '1'
  }

  bytes(args: string[], input?: string): Buffer {
    const result = spawnSync(gitProgram(), [...this.prefix, ...args], {
      cwd: this.folder,
      env: this.env,
      input,
      maxBuffer: Infinity
    })
    if (result.error && result.status === null) throw startFailure(result.error)
    if (result.status !== 0) throw failure(args, result.stderr.toString())
    return result.stdout
  }

  text(args: string[], input?: string): string {
    return this.bytes(args, input).toString()
  }

  /** For questions that git answers with a failure, such as whether a ref exists. */
  attempt(args: string[], input?: string): string | undefined {
    try {
      return this.text(args, input)
    } catch (error) {
      if (error instanceof GitError) return undefined
      throw error
    }
  }

  /** Options to put before a command that looks at the work tree, where git would run the repository's own filters and hooks. */
  withoutPrograms(): string[] {
    const keys = this.attempt(['config', '--show-scope', '--name-only', '--get-regexp', '^filter\\.']) ?? ''
    const filters = new Set(keys.match(/(?<=^(?:local|worktree)\s)filter\..*\./gm))
    const settings = [...filters].flatMap((filter) => [
      `${filter}clean=`,
      `${filter}process=`,
      `${filter}required=false`
    ])
    return [...settings, 'core.hooksPath=/dev/null'].flatMap((setting) => ['-c', setting])
  }

  /**
   * Talks with a `cat-file --batch` that stays until Node's loop next turns, since a proof asks for hundreds of objects one
   * by one. Undefined when the talk fails, or the platform allows none.
   */
  askObjects<Answer>(talk: (dialogue: Dialogue) => Answer | undefined): Answer | undefined {
    if (process.platform === 'win32') return undefined
    const {dialogue, end} = (this.running ??= this.startObjects())
    let answer: Answer | undefined
    try {
      answer = dialogue && talk(dialogue)
    } catch {
      // Git gives up at the first object that a partial clone lacks.
    }
    if (answer === undefined) end()
    return answer
  }

  private startObjects(): NonNullable<Git['running']> {
    // Its cache of unpacked objects would otherwise grow to 96 MiB.
    const args = [...this.prefix, '-c', 'core.deltaBaseCacheLimit=16m', 'cat-file', '--batch']
    const child = spawn(gitProgram(), args, {cwd: this.folder, env: this.env, stdio: ['pipe', 'pipe', 'ignore']})
    child.on('error', () => undefined)
    const end = (): void => {
      clearImmediate(timer)
      this.running = undefined
      for (const pipe of child.stdio ?? []) pipe?.destroy()
    }
    const timer = setImmediate(end)
    return {dialogue: Dialogue.with(child), end}
  }

  /** Runs beside other work. */
  async start(args: string[]): Promise<string> {
    const output: Buffer[] = []
    await this.stream(args, (chunk) => output.push(chunk))
    return Buffer.concat(output).toString()
  }

  /** As `start`, for an output that is better not held whole. */
  stream(args: string[], take: (chunk: Buffer) => void): Promise<void> {
    return new Promise((done, fail) => {
      const child = spawn(gitProgram(), [...this.prefix, ...args], {
        cwd: this.folder,
        env: this.env,
        stdio: ['ignore', 'pipe', 'pipe']
      })
      const errors: Buffer[] = []
      child.stdout.on('data', take)
      child.stderr.on('data', (chunk: Buffer) => errors.push(chunk))
      child.on('error', (error) => fail(startFailure(error)))
      child.on('close', (status) => {
        if (status === 0) done()
        else fail(failure(args, Buffer.concat(errors).toString()))
      })
    })
  }
}

let windowsGit: string | undefined

/** Windows looks for a bare name in the working folder first, where the checked repository could hold a `git.exe`. */
function gitProgram(): string {
  if (process.platform !== 'win32') return 'git'
  windowsGit ??= (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder.replaceAll('"', ''), 'git.exe'))
    .find((file) => isAbsolute(file) && existsSync(file))
  if (!windowsGit) throw startFailure(Object.assign(new Error(), {code: 'ENOENT'}))
  return windowsGit
}

function failure(args: string[], stderr: string): GitError {
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg))
  const reason = stderr
    .trim()
    .replaceAll('\r', '')
    .replace(/^(?:fatal|error): /, '')
  return new GitError(
    say({
      en: `git ${command} failed: ${reason || 'it gave no reason'}`,
      fr: `git ${command} a échoué : ${reason || 'aucune raison donnée'}`
    })
  )
}

function startFailure(error: Error): UserError {
  const cause =
    codeOf(error) === 'ENOENT' ? say({en: 'it is not in PATH', fr: 'il n’est pas dans le PATH'}) : messageOf(error)
  return new UserError(
    say({
      en: `Cannot start git: ${cause}. Install git 2.31 or later.`,
      fr: `Impossible de lancer git : ${cause}. Installez git 2.31 ou une version ultérieure.`
    })
  )
}

/** The nearest folder at or above this one that holds a `.git`. */
export function enclosingWorkTree(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : enclosingWorkTree(dirname(folder))
}

function environmentFor(folder: string): NodeJS.ProcessEnv {
  const env = {...process.env}
  const inherited = Object.keys(env).filter((name) => repositoryVariables.test(name))
  if (inherited.length === 0) return env
  const here = realpathSync.native(process.cwd())
  if (enclosingWorkTree(here) !== enclosingWorkTree(folder)) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !inherited.includes(name)))
  }
  for (const name of ['GIT_DIR', 'GIT_WORK_TREE']) if (env[name]) env[name] = resolve(here, env[name])
  // With GIT_DIR alone, git takes whatever folder it is started in for the top of the work tree.
  if (env.GIT_DIR) env.GIT_WORK_TREE ??= enclosingWorkTree(here) ?? here
  return env
}
