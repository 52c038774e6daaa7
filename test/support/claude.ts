import {spawnSync} from 'node:child_process'
import {existsSync} from 'node:fs'
import {delimiter, dirname, join} from 'node:path'
import {productRoot} from './project.js'

const program = join(productRoot, '.tools/claude/node_modules/.bin/claude')
const ownNetwork = ['unshare', '--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']

const textsIn = (value) =>
  typeof value === 'string' ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : []

/**
 * Runs the real Claude Code in a project: offline, with the project's home, and with none of the caller's environment.
 * `replies` are the model's answers in turn, each a text or `{tool, input}`; after them it says "Done."
 * `requests` are the bodies that the model got, and `heard` is the text in the messages and system prompt of each.
 */
export function claude(project, args, {replies = [], cwd = project.dir, env} = {}) {
  if (!existsSync(program)) throw new Error(`Claude Code is not at ${program}. \`bash .ci/run\` installs it.`)
  const clean = {
    ...Object.fromEntries(Object.entries(project.env).filter(([name]) => /^(?:GIT_|HOME$)/.test(name))),
    PATH: [dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    TMPDIR: project.top,
    ANTHROPIC_API_KEY: 'not-a-key',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    ...env
  }
  // Where the system allows it, the two get a network with nothing but loopback.
  const canIsolate = spawnSync(ownNetwork[0], [...ownNetwork.slice(1), 'true']).status === 0
  const [first, ...rest] = [
    ...(canIsolate ? ownNetwork : []),
    process.execPath,
    join(import.meta.dirname, 'mock-model.js')
  ]
  const {stdout, output} = project.exec(first, rest, {cwd, input: JSON.stringify({program, args, env: clean, replies})})
  if (!stdout) throw new Error(`The mock did not run: ${output}`)
  const result = JSON.parse(stdout)
  return {...result, heard: result.requests.map(({system, messages}) => textsIn([system, messages]).join('\n'))}
}
