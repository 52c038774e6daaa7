import {spawn, spawnSync} from 'node:child_process'
import fs from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join, resolve} from 'node:path'
import {check} from '../../dist/library/index.js'

export const productRoot = resolve(import.meta.dirname, '../..')
export const cli = join(productRoot, 'dist/cli/index.js')
export const isWindows = process.platform === 'win32'

const made = []

export function removeProjects() {
  for (const folder of made.splice(0)) fs.rmSync(folder, {recursive: true, force: true, maxRetries: 10})
}

export const moved = (from) => ({from})
export const link = (target) => ({target})
export const plus = (text) => (old) => `${old}\n${text}\n`
export const replacing = (from, to) => (old) => {
  if (old.replace(from, () => to) === old) throw new Error(`Nothing to replace: ${from}`)
  return old.replace(from, () => to)
}
export const lines = (count, make) => Array.from({length: count}, (_, index) => `${make(index + 1)}\n`).join('')

/** One line for each finding, so that a test states them all and a surplus one fails. */
export const brief = ({findings}) =>
  findings.map(({severity, rule, path, line}) => `${severity} ${rule} ${path}${line ? `:${line}` : ''}`)

/** A real repository and a home of its own, both thrown away after the test. */
export class Project {
  day = 2

  /** Each argument is one commit. The first is dated 2026-03-02, and each later one the day after. */
  constructor(...commits) {
    this.top = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'cloture-test-')))
    made.push(this.top)
    this.dir = join(this.top, 'the shop')
    this.home = join(this.top, 'home')
    for (const folder of [this.dir, this.home]) fs.mkdirSync(folder)
    this.git('init', '--quiet', '--initial-branch=main')
    for (const files of commits) this.commit(files)
  }

  get env() {
    const date = new Date(Date.UTC(2026, 2, this.day, 12)).toISOString()
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'Test'],
      [`GIT_${role}_EMAIL`, this.email ?? 'test@example.invalid'],
      [`GIT_${role}_DATE`, date]
    ])
    return {...process.env, HOME: this.home, USERPROFILE: this.home, ...Object.fromEntries(identity)}
  }

  path = (name) => (name.startsWith('~/') ? join(this.home, name.slice(2)) : resolve(this.dir, name))
  read = (name) => fs.readFileSync(this.path(name), 'utf8')
  bytes = (name) => fs.readFileSync(this.path(name))
  has = (name) => fs.existsSync(this.path(name))

  /** A value is the content, a function of the old content, `null`, `moved(…)` or `link(…)`. */
  write(files) {
    for (const [name, value] of Object.entries(files)) {
      const path = this.path(name)
      if (value === null) fs.rmSync(path, {recursive: true})
      else {
        fs.mkdirSync(dirname(path), {recursive: true})
        if (value.target) fs.symlinkSync(value.target, path)
        else if (typeof value.from === 'string') fs.renameSync(this.path(value.from), path)
        else fs.writeFileSync(path, typeof value === 'function' ? value(this.read(name)) : value)
      }
    }
    return this
  }

  stage(files = {}) {
    this.write(files).git('add', '--all')
    return this
  }

  commit(files = {}) {
    this.stage(files).git('commit', '--quiet', '--no-verify', '--allow-empty', '--message=Change')
    this.day += 1
    return this
  }

  exec(program, args, {env, ...options} = {}) {
    const result = spawnSync(program, args, {
      cwd: this.dir,
      encoding: 'utf8',
      maxBuffer: Infinity,
      ...options,
      env: {...this.env, ...env}
    })
    if (result.error && result.status === null) throw new Error(`Cannot run ${program}: ${result.error.message}`)
    return {...result, output: result.stdout + result.stderr}
  }

  /** For when the test has to serve, or run something else, meanwhile. */
  start(program, args, {env, input = '', cwd = this.dir} = {}) {
    return new Promise((done, fail) => {
      const child = spawn(program, args, {cwd, env: {...this.env, ...env}})
      let output = ''
      for (const stream of [child.stdout, child.stderr])
        stream.setEncoding('utf8').on('data', (text) => (output += text))
      child.on('error', fail).on('close', (status) => done({status, output}))
      child.stdin.on('error', () => {}).end(input)
    })
  }

  git(...args) {
    const {status, stdout, output} = this.exec('git', args)
    if (status !== 0) throw new Error(`git ${args.join(' ')}: ${output}`)
    return stdout.trim()
  }

  cloture = (args, options) => this.exec(process.execPath, [cli, ...args], options)

  json(args, options) {
    const {status, stdout, output} = this.cloture([...args, '--format', 'json'], options)
    if (!stdout) throw new Error(`Exit ${status}: ${output}`)
    return {status, ...JSON.parse(stdout)}
  }

  check = (options) => check({cwd: this.dir, ...options})
  findings = async (options) => brief(await this.check(options))
  hook = () => this.findings({staged: true})
  status = () => this.git('status', '--porcelain')
}
