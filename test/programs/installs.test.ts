import fs from 'node:fs'
import {userInfo} from 'node:os'
import {join} from 'node:path'
import {pathToFileURL} from 'node:url'
import {expect, test} from 'vitest'
import {english, token} from '../support/fixtures.js'
import {cloneProduct, fencesIn, supportedNodes} from '../support/product.js'
import {Project, cli, moved, productRoot, replacing} from '../support/project.js'
import {runAction} from '../support/runner.js'

const rename = {'src/post/tag.ts': moved('src/post/label.ts')}
const start = {...english, '.gitignore': 'node_modules/\n'}
// npm keeps the user's own registry settings and cache, although the test has a home of its own.
const env = {
  npm_config_userconfig: join(userInfo().homedir, '.npmrc'),
  npm_config_cache: join(userInfo().homedir, '.npm')
}

function succeeds(project, program, args, options) {
  const result = project.exec(program, args, {env, ...options})
  expect(result.status, result.output).toBe(0)
  return result.stdout
}

function blocksThenAccepts(project) {
  const commit = () => project.exec('git', ['commit', '--message=Rename'], {env})
  const head = project.git('rev-parse', 'HEAD')
  project.stage(rename)
  expect(commit()).toMatchObject({status: 1, output: expect.stringContaining('was renamed to `src/post/tag.ts`')})
  expect(project.git('rev-parse', 'HEAD')).toBe(head)
  project.stage({'CODEMAP.md': replacing('label.ts', 'tag.ts')})
  expect(commit()).toMatchObject({status: 0})
}

function withPackage(source) {
  const project = new Project(start)
  const {folder} = cloneProduct(project)
  const pack = () => join(folder, succeeds(project, 'npm', ['pack', '--silent'], {cwd: folder}).trim())
  succeeds(project, 'npm', ['install', '--save-dev', source === 'git' ? `git+${pathToFileURL(folder)}` : pack()])
  return project.commit()
}

test.each(['cloture', 'cloture-system', 'cloture-strict'])(
  'the pre-commit hook %s blocks a real commit, and accepts it once mended',
  (id) => {
    const project = new Project(start)
    const {folder, commit} = cloneProduct(project)
    const config = fencesIn('docs/hooks.md', 'yaml').find((text) => text.includes('repos:'))
    project.commit({
      '.pre-commit-config.yaml': config
        .replace(/repo: .*/, `repo: ${folder}`)
        .replace(/rev: .*/, `rev: ${commit}`)
        .replace('id: cloture', `id: ${id}`)
    })
    succeeds(project, 'pre-commit', ['install'])
    blocksThenAccepts(project)
    project.stage({'src/post/tag.ts': null})
    expect(project.exec('git', ['commit', '--message=Only a deletion'], {env}).status).toBe(1)
    expect(project.commit().exec('pre-commit', ['run', '--all-files'], {env}).output).toContain('dead-path')
  }
)

test('a bare `pre-commit run` judges the staged change, and only `--all-files` everything', () => {
  const hook = {
    id: 'cloture',
    name: 'cloture',
    entry: `node ${JSON.stringify(cli)} check --staged`,
    language: 'system',
    always_run: true,
    pass_filenames: false
  }
  const project = new Project({
    ...start,
    'AGENTS.md': '[old](old.md)\n',
    '.pre-commit-config.yaml': JSON.stringify({repos: [{repo: 'local', hooks: [hook]}]})
  })
  const rulesAfter = (...args) => {
    const {status, output} = project.exec('pre-commit', args)
    return [status, ...(output.match(/dead-\w+$/gm) ?? [])]
  }
  expect(rulesAfter('run')).toEqual([0])
  expect(rulesAfter('run', '--all-files')).toEqual([1, 'dead-link'])
  project.stage(rename)
  for (const args of [[], ['run'], ['run', 'cloture', '--verbose']])
    expect(rulesAfter(...args)).toEqual([1, 'dead-path'])
  for (const flag of ['--all-files', '-va']) expect(rulesAfter('run', flag)).toEqual([1, 'dead-link', 'dead-path'])
})

test.each(['git', 'tarball'])(
  'an install from %s has the command, the library, its types and the schemas, and nothing to download',
  (source) => {
    const project = withPackage(source).commit(rename)
    expect(project.exec('npx', ['--no', 'cloture', 'check'], {env})).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('dead-path')
    })
    expect(fs.readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'cloture-agent'
    ])
    for (const name of ['schemas/settings.json', 'schemas/close-input.json', 'dist/LICENSES.txt'])
      expect(project.has(`node_modules/cloture-agent/${name}`)).toBe(true)

    project.write({'use.mts': fencesIn('docs/library.md', 'ts')[0]})
    succeeds(project, process.execPath, [
      join(productRoot, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'use.mts'
    ])
    expect(succeeds(project, process.execPath, ['use.mjs'])).toContain('CODEMAP.md:13 dead-path')
  }
)

test('with husky, `init --hook` adds to its hook', () => {
  const project = withPackage('tarball').write({'.husky/pre-commit': 'echo theirs\n'})
  succeeds(project, process.execPath, [join(productRoot, 'node_modules/husky/bin.js')])
  succeeds(project, 'npx', ['--no', 'cloture', 'init', '--hook'])
  expect(project.read('.husky/pre-commit')).toMatch(/\nnode .* check --staged.*\necho theirs\n$/)
  blocksThenAccepts(project.commit())
})

test("with lefthook, the manual's settings work", () => {
  const project = withPackage('tarball').commit({
    'lefthook.yml': fencesIn('docs/hooks.md', 'yaml').find((text) => text.startsWith('pre-commit:'))
  })
  succeeds(project, 'lefthook', ['install'])
  blocksThenAccepts(project)
})

test('a bare clone in a skills folder is one sound skill, whose command and scripts run', () => {
  const project = new Project(start, rename)
  const {folder} = cloneProduct(project, project.path('~/.hermes/skills/cloture-agent'))
  expect(fs.readdirSync(folder, {recursive: true}).filter((name) => name.endsWith('SKILL.md'))).toEqual(['SKILL.md'])
  const run = (...args) =>
    project.exec(process.execPath, [join(folder, 'dist/cli/index.js'), ...args], {cwd: project.top})
  expect(run('check', '--root', project.dir)).toMatchObject({status: 1, stdout: expect.stringContaining('dead-path')})
  expect(run('agent', '--strict')).toMatchObject({status: 0, stdout: expect.stringContaining('No findings')})
  expect(project.exec(join(folder, 'scripts/ctx-audit.sh'), ['--strict']).status).toBe(1)
})

test.each([
  [0, 'v20'],
  [1, 'v24']
])('all three bundles run on Node number %i (%s)', async (index, version) => {
  const node = supportedNodes()[index]
  const project = new Project(start, {...rename, 'AGENTS.md': token, '.cloture.json': '{}'})
  expect(succeeds(project, node, ['--version'])).toContain(version)
  expect(project.exec(node, [cli, 'check', '--no-cache'])).toMatchObject({
    status: 1,
    stderr: '',
    stdout: expect.stringContaining('2 errors')
  })
  for (let run = 0; run < 2; run += 1)
    expect(project.exec(node, [cli, 'check', '--staged'])).toMatchObject({status: 0, stderr: ''})
  expect((await runAction(project, 'schedule', {}, {node})).annotations).toHaveLength(2)
  const script = `const {check} = await import('${pathToFileURL(join(productRoot, 'dist/library/index.js'))}'); console.log((await check()).summary.errors)`
  expect(succeeds(project, node, ['--input-type=module', '--eval', script])).toBe('2\n')
  expect(project.exec(node, [cli, 'close', '--what', 'A.', '--next', 'B.']).stdout).toContain('Written and kept')
})
