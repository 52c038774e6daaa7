import fs from 'node:fs'
import {dirname, join} from 'node:path'
import {expect, test} from 'vitest'
import {english} from '../support/fixtures.js'
import {GitHub} from '../support/github.js'
import {fencesIn, supportedNodes} from '../support/product.js'
import {Project, moved, plus, productRoot} from '../support/project.js'
import {payloadOf, pullRequest} from '../support/runner.js'

const pages = ['README.md', 'README.fr.md', 'docs/action.md']
const samples = pages.flatMap((page) => fencesIn(page, 'yaml')).filter((text) => text.includes('jobs:'))

const strictGate = samples.find((text) => text.includes('strict: true'))
const withComment = `${samples[0].trimEnd()}\n        with:\n          comment: true\n`

/** A repository that holds the Action itself, and one of the manual's workflows pointed at it. */
function withWorkflow(workflow, files) {
  const project = new Project().write({
    ...english,
    ...files,
    '.gitignore': '',
    '.github/workflows/gate.yml': workflow.replaceAll('fullya99/cloture-agent@v1', './')
  })
  for (const name of ['action.yml', 'dist/action'])
    fs.cpSync(join(productRoot, name), project.path(name), {recursive: true})
  return project.commit()
}

async function act(project, event, payload) {
  const github = await GitHub.start()
  project.git('remote', 'add', 'origin', 'https://github.com/acme/shop')
  project.write({'../event.json': JSON.stringify(payload)})
  const offline = [
    '--no-cache-server',
    '--container-daemon-socket',
    '-',
    '--action-offline-mode',
    '--platform',
    'ubuntu-latest=-self-hosted'
  ]
  const args = [
    event,
    '--eventpath',
    project.path('../event.json'),
    ...offline,
    '--env',
    `GITHUB_API_URL=${github.url}`,
    '--secret',
    'GITHUB_TOKEN=dummy'
  ]
  const env = {ACT_DISABLE_VERSION_CHECK: '1', PATH: `${dirname(supportedNodes()[1])}:${process.env.PATH}`}
  return {github, ...(await project.start('act', args, {env}))}
}

test('act: a pull request fails for what it broke, and gets its comment', async () => {
  const project = withWorkflow(withComment, {'AGENTS.md': '[old](old.md)\n'})
  const {status, output, github} = await act(
    project,
    'pull_request',
    pullRequest(project, {'src/post/tag.ts': moved('src/post/label.ts')})
  )
  expect([status, output]).toEqual([1, expect.stringContaining('::error file=CODEMAP.md,line=13')])
  expect(output).not.toContain('old.md')
  expect(github.comments).toHaveLength(1)
})

test.each([
  [{}, 0],
  [{'TODOS.md': plus('- [x] Done')}, 1]
])('act: the strict gate on main, case %#', async (change, expected) => {
  const {status, output} = await act(
    withWorkflow(strictGate, {}).commit(change),
    'push',
    payloadOf('push', {ref: 'refs/heads/main', deleted: false})
  )
  expect([status, output]).toEqual([expected, expect.stringContaining(expected ? 'todo-done' : 'No findings')])
})

test('a release pushes the version and moves v1, or refuses and pushes nothing', () => {
  const files = (version) => ({
    'package.json': JSON.stringify({version}),
    'dist/cli/index.js': `console.log('${version}')\n`,
    'CHANGELOG.md': `## [${version}] - 2026-03-02\n`,
    'README.md': `    rev: v${version}\n`
  })
  const project = new Project()
  project.git('init', '--quiet', '--bare', '../origin')
  project.git('remote', 'add', 'origin', project.path('../origin'))
  const release = () => project.exec('bash', [join(productRoot, 'tools/release.sh')])
  const tagsAt = (commit) => project.git('-C', '../origin', 'tag', '--points-at', commit)
  for (const version of ['1.9.0', '1.10.0']) {
    project.commit(files(version))
    expect([release().status, tagsAt(project.git('rev-parse', 'HEAD'))]).toEqual([0, `v1\nv${version}`])
  }
  const tags = project.git('ls-remote', 'origin')
  const refuses = (cause) => expect(release()).toMatchObject({status: 1, stderr: expect.stringContaining(cause)})
  for (const [change, cause] of [
    [files('1.10.0'), 'exists already'],
    [files('1.9.1'), 'would move back'],
    [files('1.11.0-beta'), 'pre-release'],
    [{...files('1.11.0'), 'dist/cli/index.js': ''}, 'dist/ is not version'],
    [{...files('1.11.0'), 'CHANGELOG.md': ''}, 'no entry'],
    [{...files('1.11.0'), 'README.md': 'rev: v1.10.0\n'}, 'README.md:1']
  ]) {
    project.commit(change)
    refuses(cause)
  }
  project.commit(files('1.11.0')).write({'dist/cli/2.index.js': ''})
  refuses('dist/cli/2.index.js')
  expect(project.git('ls-remote', 'origin')).toBe(tags)
})

test('actionlint accepts every workflow: ours, the manual’s and the one that init writes', () => {
  const project = new Project(english)
  project.cloture(['init', '--workflow'])
  expect([samples.length > 3, project.has('.github/workflows/cloture.yml')]).toEqual([true, true])
  // Pointed at the local Action, the samples' inputs and outputs are checked too.
  project.write(
    Object.fromEntries(
      samples.map((text, index) => [
        `.github/workflows/sample-${index}.yml`,
        text.replaceAll('fullya99/cloture-agent@v1', './')
      ])
    )
  )
  for (const name of ['.github/workflows', 'action.yml', 'dist/action/index.js'])
    fs.cpSync(join(productRoot, name), project.path(name), {recursive: true})
  expect(project.exec('actionlint', [])).toMatchObject({status: 0, output: ''})
})
