import fs from 'node:fs'
import {describe, expect, test} from 'vitest'
import {code, english, token} from '../support/fixtures.js'
import {Project, brief, isWindows, link, moved, plus, productRoot} from '../support/project.js'
import {checkOut, payloadOf, runAction} from '../support/runner.js'

const debt = {...code, 'AGENTS.md': 'See [the guide](guide.md).\n'}
const gate = ['init', '--no-pillars', '--hook', '--workflow']
const json = JSON.stringify

describe('the gate alone', () => {
  test('starts green over old findings, in a checkout of depth 1, lists them on request and blocks new ones', async () => {
    const project = new Project({...debt, '.cloture.json': "// Ours\n{\n\tignore: ['old'],\n}\n"})
    const baseline = project.git('rev-parse', 'HEAD')
    expect(project.cloture(gate).stdout).toContain('tolerates 1 old finding')
    expect(project.read('.cloture.json')).toBe(`// Ours\n{\n\t"baseline": "${baseline}",\n\tignore: ['old'],\n}\n`)
    expect(project.stage().status()).toBe('M  .cloture.json\nA  .github/workflows/cloture.yml')
    const commit = () => project.exec('git', ['commit', '--message=Gate'])
    expect(commit()).toMatchObject({status: 0, output: expect.not.stringContaining('cloture init')})
    const push = payloadOf('push', {ref: 'refs/heads/main', deleted: false})
    expect((await runAction(project, 'push', push, {workspace: checkOut(project, 'main')})).status).toBe(0)
    expect(brief(project.json(['check', '--no-baseline']))).toEqual(['error dead-link AGENTS.md:1'])
    project.stage({'AGENTS.md': plus('[More](more.md)')})
    expect(commit().status).toBe(1)
    // Running it again is no way to have a later finding tolerated.
    project.commit({'.cloture.json': null}).cloture(gate)
    expect(project.status()).toBe('')
  })

  test('takes a baseline that outlives a squash where one will do, and none where nothing is wrong', () => {
    const project = new Project(debt)
    const baselineAfter = (files) => {
      const {stdout} = project.commit(files).cloture(['init', '--no-pillars', '--workflow'])
      const found = project.has('.cloture.json') && JSON.parse(project.read('.cloture.json')).baseline
      project.git('clean', '--force', '-d', '--quiet')
      return [found, stdout.includes('squash')]
    }
    project.git('checkout', '--quiet', '-b', 'topic')
    expect(baselineAfter({'a.txt': 'a'})).toEqual([project.git('rev-parse', 'main'), false])
    expect(baselineAfter({'AGENTS.md': plus('[More](more.md)')})).toEqual([project.git('rev-parse', 'topic'), true])
    expect(baselineAfter({'AGENTS.md': 'Be careful.\n'})).toEqual([false, false])
    expect(project.cloture([...gate, '--with-claude'], {env: {LANG: 'fr_FR.UTF-8'}})).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('concerne les piliers')
    })
  })
})

test('init takes what the README, the manifests and the guides say, as text, and indexes the pages', () => {
  const project = new Project({
    'README.md':
      '> Sponsored by a maker of fine ovens.\n\n# Shop\n\n[![CI](a.svg)](b) [Our website and its blog](https://example.invalid)\n\n' +
      'An [online](gone.md) shop for a `<bakery>`. It is quick.\n',
    'AGENTS.md': '# Agents\n\n## 🔁 Data flow\n\nIn, then out.\n',
    'go.mod': 'module example.invalid/shop/v2\n',
    'cmd/shop/main.go': 'package main\n',
    'web/package.json': json({scripts: {lint: 'eslint .', prelint: 'true'}}),
    'web/yarn.lock': '',
    'web/till/package.json': json({description: 'The | till', scripts: {lint: 'eslint .', test: 'node --test'}}),
    'web/keys/package.json': json({description: `Uses ${token}`}),
    'web/broken/package.json': '{',
    'web/examples/demo/package.json': json({description: 'A demo'}),
    'oven/Cargo.toml': '[package]\nname = "oven"\ndescription = "Heats the oven"\n',
    'oven/src/main.rs': '',
    'stats/pyproject.toml': '[project]\nname = "stats"\n[dependency-groups]\ndev = ["pytest>=8"]\n',
    'stats/uv.lock': '',
    'ops/Makefile': 'STEPS = check\nbuild test $(STEPS):\ndefine help\nformat: none\nendef\n',
    'ops/mise.toml': '[tasks.deploy]\nrun = "true"\n',
    'docs/payments.md': '# Payments\n',
    'docs/ops/backup.md': '# Backup\n'
  })
  project.cloture(['init'])
  const map = project.read('CODEMAP.md')
  for (const fact of [
    '# CODEMAP, shop\n',
    ': An online shop for a \\<bakery>.\n',
    '| `oven/` | Heats the oven |',
    '| `web/till/` | The \\| till |',
    '| `oven/src/main.rs` | `oven/Cargo.toml` |',
    '(AGENTS.md#-data-flow)',
    '\ngo test ./...\n',
    '(cd web && yarn run lint)',
    '(cd web/till && yarn run test)',
    '(cd oven && cargo test)',
    ...['make build', 'make test', 'make check', 'mise run deploy'].map((command) => `(cd ops && ${command})`),
    '(cd stats && uv run pytest)'
  ])
    expect(map).toContain(fact)
  expect(map).not.toMatch(/Uses|A demo|make format|prelint|till && yarn run lint/)
  expect(project.read('docs/README.md')).toMatch(/\(ops\/backup\.md\)[^]*\(payments\.md\)/)
  expect(brief(project.json(['check'])).filter((line) => !/pillar-placeholder|doc-header| README/.test(line))).toEqual(
    []
  )
})

test('init takes the purpose from a README in reStructuredText', () => {
  const readme =
    '====\nShop\n====\n\n.. image:: badge.svg\n   :alt: The state of the build\n\nAn online shop for a bakery.\n'
  const project = new Project({'README.rst': readme})
  project.cloture(['init'])
  expect(project.read('CODEMAP.md')).toContain(': An online shop for a bakery.\n')
})

test.runIf(isWindows)("a git.exe among the repository's files is not run", () => {
  const project = new Project(english)
  fs.copyFileSync(process.execPath, project.path('git.exe'))
  expect(project.cloture(['check'])).toMatchObject({status: 0, stderr: ''})
})

describe('the hook lasts', () => {
  const hook = '.git/hooks/pre-commit'
  const install = ['init', '--no-pillars', '--hook']

  test('where a manager would overwrite it, it goes where the manager reads', () => {
    const generated = '#!/bin/sh\n# File generated by prek: https://github.com/j178/prek\n'
    const project = new Project(code).write({[hook]: generated})
    expect([project.cloture(install).stdout, project.read(hook)]).toEqual([
      expect.stringContaining('.pre-commit-config.yaml'),
      generated
    ])
    project.write({'package.json': json({scripts: {prepare: 'husky .config/husky'}}), '.config/husky/pre-push': ''})
    expect(project.cloture(install).stdout).toContain('Added the check to .config/husky/pre-commit')
    project.git('config', 'core.hooksPath', 'web/hooks/_')
    expect(project.cloture(install).stdout).toContain('Added the check to web/hooks/pre-commit')
  })

  // Windows has no run bit, and makes links only for an administrator.
  test.skipIf(isWindows)('through an upgrade under pnpm and a lost run bit, and never leaves by a link', () => {
    const project = new Project({...english, '.gitignore': 'node_modules/\n'})
    const store = (version) => `.pnpm/cloture-agent@${version}/node_modules/cloture-agent`
    fs.cpSync(`${productRoot}/dist/cli`, project.path(`web/node_modules/${store(1)}/dist/cli`), {recursive: true})
    const run = () => project.exec(process.execPath, ['web/node_modules/cloture-agent/dist/cli/index.js', ...install])
    project.write({'web/node_modules/cloture-agent': link(store(1))})
    run()
    fs.chmodSync(project.path(hook), 0o644)
    expect(run().stdout).toContain('not executable')
    fs.unlinkSync(project.path('web/node_modules/cloture-agent'))
    project.write({
      [`web/node_modules/${store(2)}`]: moved(`web/node_modules/${store(1)}`),
      'web/node_modules/cloture-agent': link(store(2))
    })
    project.git('config', 'cloture.path', '/a/copy/that/is/gone.js')
    project.stage({'src/post/tag.ts': moved('src/post/label.ts')})
    expect(project.exec('git', ['commit', '--message=Rename']).output).toContain('dead-path')

    project.write({'../hooks/pre-commit': 'npm test\n', '.husky': link('../hooks')})
    expect([run().stdout, project.read('../hooks/pre-commit')]).toEqual([
      expect.stringContaining('No hook was added'),
      'npm test\n'
    ])
  })
})
