import fs from 'node:fs'
import {createRequire} from 'node:module'
import {join} from 'node:path'
import {pathToFileURL} from 'node:url'
import {productRoot} from './project.js'

const webhooks = createRequire(import.meta.url)('@octokit/webhooks-examples')

/** A real payload of that event, with some fields replaced. */
export const payloadOf = (event, fields) => ({...webhooks.find(({name}) => name === event).examples[0], ...fields})

/** What actions/checkout leaves: one commit, at depth 1. */
export function checkOut(project, branch, folder = 'checkout') {
  for (const key of ['allowAnySHA1InWant', 'allowFilter']) project.git('config', `uploadpack.${key}`, 'true')
  const workspace = join(project.top, folder)
  fs.rmSync(workspace, {recursive: true, force: true})
  project.git('clone', '--quiet', '--depth=1', '--branch', branch, pathToFileURL(project.dir).href, workspace)
  return workspace
}

/** Commits on the branch `topic`, and merges it into `merge` as GitHub does for a pull request. */
export function pullRequest(project, ...commits) {
  project.git('checkout', '--quiet', ...(project.git('branch', '--list', 'topic') ? ['topic'] : ['-b', 'topic']))
  for (const files of commits) project.commit(files)
  project.git('checkout', '--quiet', '-B', 'merge', 'main')
  project.git('merge', '--quiet', '--no-ff', '--message=Merge', 'topic')
  const {pull_request: example} = payloadOf('pull_request', {})
  const side = (name, branch) => ({...example[name], sha: project.git('rev-parse', branch)})
  return payloadOf('pull_request', {
    pull_request: {...example, number: 7, base: side('base', 'main'), head: side('head', 'topic')}
  })
}

/** Runs the built Action as a runner does. Without `github`, the API's address is a closed local port. */
export async function runAction(
  project,
  event,
  payload,
  {inputs = {}, workspace = project.dir, github, env, node = process.execPath} = {}
) {
  const files = {GITHUB_EVENT_PATH: JSON.stringify(payload), GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: ''}
  const paths = Object.fromEntries(Object.keys(files).map((name) => [name, join(project.top, name)]))
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(paths[name], text)
  const variables = {
    ...paths,
    ...Object.fromEntries(
      Object.entries({token: 'dummy', ...inputs}).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])
    ),
    GITHUB_EVENT_NAME: event,
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_REF: payload.ref ?? 'refs/heads/main',
    GITHUB_SHA: project.git('rev-parse', 'HEAD'),
    GITHUB_SERVER_URL: 'https://github.example.invalid',
    GITHUB_API_URL: github?.url ?? 'http://127.0.0.1:1',
    RUNNER_TEMP: project.top,
    ...env
  }
  const {status, output} = await project.start(node, [join(productRoot, 'dist/action/index.js')], {
    cwd: workspace,
    env: variables
  })
  const outputs = Object.fromEntries(
    Array.from(project.read(paths.GITHUB_OUTPUT).matchAll(/^(\w+)<<.*\r?\n(.*)/gm), (match) => match.slice(1))
  )
  const commands = output.split(/\r?\n/).filter((line) => line.startsWith('::'))
  return {
    status,
    output,
    outputs,
    summary: project.read(paths.GITHUB_STEP_SUMMARY),
    annotations: commands.filter((line) => line.includes(' file=')),
    messages: commands.filter((line) => !line.includes(' file='))
  }
}
