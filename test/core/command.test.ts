import Ajv from 'ajv'
import fs from 'node:fs'
import {describe, expect, test} from 'vitest'
import {collect} from '../../src/rules/apply.js'
import {english, invoiceSkill, invoices, monorepo, token} from '../support/fixtures.js'
import {Project, brief, isWindows, link, plus, productRoot} from '../support/project.js'

const ticked = {'TODOS.md': plus('- [x] Done')}

test('exit codes follow the severities', () => {
  const project = new Project(english, ticked)
  expect([project.cloture([]).status, project.cloture(['--strict']).status]).toEqual([0, 1])
  expect(project.write({'CHANGELOG.md': ''}).cloture(['check']).status).toBe(1)
})

test('the text report shows every error, and only the first notices of a rule', () => {
  const links = (name) => Array.from({length: 25}, (_, n) => `[a](${name}${n}.md)\n\n`).join('')
  const settings = JSON.stringify({overrides: [{files: ['web/**'], rules: {'dead-link': 'notice'}}]})
  const project = new Project({'AGENTS.md': links('a'), 'web/AGENTS.md': links('b'), '.cloture.json': settings})
  const {stdout} = project.cloture(['check'])
  expect([' notice ', ' error '].map((severity) => stdout.split(severity).length - 1)).toEqual([20, 25])
  expect(stdout).toContain('Only 20 of the 25 notices of dead-link are shown.')
  expect(JSON.parse(project.cloture(['check', '--format', 'json']).stdout).findings).toHaveLength(50)
})

test('the text report groups by level and file, and lists the levels', () => {
  const project = new Project(monorepo, {'apps/till/TODOS.md': plus('- [x] Done')})
  expect(project.cloture(['check'], {cwd: project.path('apps/till')}).stdout).toBe(`Level apps/till

apps/till/TODOS.md
  7:3  warning  The task "Done" is ticked. Remove it, and note it in the changelog if it matters.  todo-done

Levels, all checked in this run:
  .          cloture check --root . --no-nested
  apps/till  cloture check --root apps/till

This checked the whole repository, not only \`apps/till\`. For that level alone, add \`--root\` with its folder.
1 warning (10 files read).
`)
  expect(project.json(['levels']).levels.map(({path}) => path)).toEqual(['.', 'apps/till'])
})

test('help, version, rules and explain', () => {
  const {cloture} = new Project()
  expect(cloture(['--version']).stdout.trim()).toBe(
    JSON.parse(fs.readFileSync(`${productRoot}/package.json`, 'utf8')).version
  )
  for (const [, name] of cloture(['--help']).stdout.matchAll(/^ {2}(\w+)/gm))
    expect(cloture([name, '--help']).stdout).toContain(`Usage: cloture ${name}`)
  expect(cloture(['rules']).stdout).toMatch(/dead-anchor +error/)
  expect(cloture(['explain', 'cloture-todo-done']).stdout).toContain('- [x] Send receipts')
})

test.each([
  [['check', '--stict'], 'Did you mean `--strict`?'],
  [['chekc'], 'Did you mean `check`?'],
  [['check', '--format', 'jsn'], 'Did you mean `json`?'],
  [['check', '--root'], 'needs a value'],
  [['check', '--root', 'nowhere'], 'does not exist'],
  [['check', 'nowhere.md'], '`nowhere.md`'],
  [['check', '--base=--output=x'], 'no commit'],
  [['check', '--staleness', 'soon'], 'number of days'],
  [['explain', 'dead-pth'], 'Did you mean `dead-path`?'],
  [['rotate', '--date', '2026-02-30'], 'real day'],
  [['check', '--base', token], 'no commit']
])('%j exits 2 with a plain message', (args, message) => {
  const {status, stderr} = new Project(english).cloture(args)
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
  expect(stderr).not.toMatch(new RegExp(`\\n +at |${token.slice(4)}`))
})

test('a crash in a rule stops the run, and names the rule', () => {
  const crash = () => JSON.parse('{')
  expect(() => collect({id: 'dead-path'}, {}, crash, 'A.md')).toThrow(/The rule dead-path crashed on `A.md`/)
})

describe('settings', () => {
  test.each([
    ['{"rule": {}}', 'Did you mean `rules`?'],
    ['{"rules": {"todo-don": "off"}}', 'Did you mean `todo-done`?'],
    ['{"overrides": [{"files": ["a"], "rules": {"todo-done": "warn"}}]}', '`overrides[0].rules.todo-done` must be'],
    ['{"allow": [{"fingerprint": "a"}]}', '`allow[0].reason` is missing'],
    ['{"ignore": "docs"}', 'must be a list'],
    ['{"baseline": "nowhere"}', 'no commit'],
    ['{"rules": ', 'not valid JSON']
  ])('%s exits 2', (text, message) => {
    const {status, stderr} = new Project({...english, '.cloture.json': text}).cloture(['check'])
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
    expect(stderr).toContain('.cloture.json')
  })

  test('comments, a trailing comma and a byte-order mark are fine, and the last override wins', async () => {
    const text =
      '\uFEFF{ // ours\r\n"rules": {"todo-done": "off"}, "overrides": {"*.md": {"todo-done": "notice"}, "TODOS.md": {"todo-done": "error"}},}'
    expect(await new Project(english, {...ticked, '.cloture.json': text}).findings()).toEqual([
      'error todo-done TODOS.md:13'
    ])
  })

  test('`include` adds files, and `convention: off` leaves the pillars alone', async () => {
    const files = {
      ...ticked,
      'README.md': '[a](gone.md)\n',
      '.cloture.json': '{"include": ["README.md"], "convention": "off"}'
    }
    expect(await new Project(english, files).findings()).toEqual(['error dead-link README.md:1'])
  })

  test('the shipped schema accepts what the command accepts', () => {
    const isValid = new Ajv().compile(JSON.parse(fs.readFileSync(`${productRoot}/schemas/settings.json`, 'utf8')))
    expect([isValid({rules: {secret: 'error'}, allow: {abc: 'known'}}), isValid({rules: {secrets: 'off'}})]).toEqual([
      true,
      false
    ])
  })
})

test('ignore comments cover the next block or a range, and never a secret', async () => {
  const text = `<!--lint ignore cloture-dead-link-->\n\n- [a](a.md)\n- [b](b.md)\n\n[c](c.md)\n\n<!--lint disable-->\n\n[d](d.md) ${token}\n\n<!--lint enable-->\n\n[e](e.md)\n`
  expect(await new Project({'AGENTS.md': text}).findings()).toEqual([
    'notice hermes-scanner AGENTS.md:1',
    'error dead-link AGENTS.md:6',
    'error secret AGENTS.md:10',
    'error dead-link AGENTS.md:14'
  ])
})

test('outside git it honours .gitignore, leaves nested repositories alone, and lists what it skipped', () => {
  const project = new Project().write({
    ...english,
    'TODOS.md': `${english['TODOS.md']}- [x] Done\n`,
    'dist/AGENTS.md': '[a](a.md)\n',
    'other/AGENTS.md': '[a](a.md)\n',
    'other/.git/HEAD': 'x\n',
    '.git': null
  })
  const report = project.json(['check'])
  expect(brief(report)).toEqual(['warning todo-done TODOS.md:12'])
  expect(report.skipped.map(({rule}) => rule)).toEqual(expect.arrayContaining(['doc-drift', 'doc-age']))
  expect(project.cloture(['check', '--staged']).status).toBe(2)
})

test("a document's text cannot steer a terminal or a runner", () => {
  const project = new Project({'AGENTS.md': '[a](<x%1B[2J%0A::error::y%23%23[error]z.md>)\n'})
  for (const format of ['text', 'json', 'github', 'sarif']) {
    const {stdout} = project.cloture(['check', '--format', format])
    expect(stdout).toContain('z.md')
    for (const unsafe of ['\x1b', '\n::error::y', '##[']) expect(stdout).not.toContain(unsafe)
  }
})

test.skipIf(isWindows)("nothing in the repository's git settings is executed", () => {
  const project = new Project(english)
  fs.writeFileSync(project.path('../trap.sh'), `#!/bin/sh\ntouch "${project.top}/sprung"\n`, {mode: 0o755})
  for (const key of ['core.fsmonitor', 'diff.external', 'core.pager', 'filter.trap.clean'])
    project.git('config', key, project.path('../trap.sh'))
  project.write({
    'src/post/label.ts': null,
    '.git/info/attributes': '* filter=trap\n',
    'TODOS.md': (text) => text.replace('cart', 'CART')
  })
  expect([
    project.cloture(['check']).status,
    project.cloture(['check', '--staged']).status,
    project.has('../sprung')
  ]).toEqual([1, 0, false])
})

test('an empty file gets one finding', async () => {
  expect(
    await new Project(english, {[invoices]: '', 'docs/new.md': '\n', 'archives/2026-03/a.md': ''}).findings()
  ).toEqual([
    'error archive-header archives/2026-03/a.md:1',
    'warning doc-header docs/new.md:1',
    `error skill-frontmatter ${invoices}:1`
  ])
})

describe('limits', () => {
  test.each([
    ['a long line', `${'[a]('.repeat(30_000)}\n`, '100,000 characters'],
    ['deep quotes', `${'> '.repeat(200)}x\n`, '100 levels'],
    ['a large page', 'Some prose.\n\n'.repeat(400_000), '4 MiB'],
    ['binary data', 'text\0more\n', 'binary']
  ])('%s is refused by name, and hides no secret', async (_, text, limit) => {
    const {findings} = await new Project({
      'AGENTS.md': `${text}\n${token}\n`,
      'CLAUDE.md': '@AGENTS.md [a](a.md)\n'
    }).check()
    expect(findings.map(({rule}) => rule)).toEqual(['unreadable-file', 'secret', 'dead-link'])
    expect(findings[0].message).toContain(limit)
  })

  test('a file too large to search blocks each time that it changes', async () => {
    const script = 'skills/invoices/scripts/run.py'
    const project = new Project({[invoices]: invoiceSkill(), [script]: '#\n'.repeat(9_000_000)})
    expect(await project.stage({[script]: plus(token)}).hook()).toEqual([`error unreadable-file ${script}`])
  })

  test('a conflict shown in a fence is an example', async () => {
    expect(await new Project({'AGENTS.md': '```\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n```\n'}).findings()).toEqual(
      []
    )
  })
})

describe('names and links', () => {
  test('a decomposed file name matches its composed spelling, and is reported as git has it', async () => {
    const folder = 'été 2026'.normalize('NFD')
    const project = new Project({[`${folder}/AGENTS.md`]: '[a](gone.md)\n', 'AGENTS.md': '[a](été%202026/AGENTS.md)\n'})
    expect((await project.findings()).map((line) => line.normalize('NFC'))).toEqual([
      'error dead-link été 2026/AGENTS.md:1'
    ])
  })

  test('a symlink is judged once, and never followed out of the repository', async () => {
    const project = new Project({
      'guide.md': '[a](gone.md)\n',
      'AGENTS.md': link('guide.md'),
      'CLAUDE.md': link('guide.md'),
      'GEMINI.md': link('../private.md'),
      '../private.md': token
    })
    expect(await project.findings()).toEqual(['error dead-link guide.md:1'])
  })

  test('nothing is written through a link that leaves the repository', () => {
    const project = new Project({...english, '../outside/keep': ''}, {'archives/2026-03': link('../../outside')})
    expect(
      project.cloture(['archive', 'docs/cart.md', '--reason', 'the cart is hosted now', '--date', '2026-03-05']).status
    ).toBe(2)
    expect(fs.readdirSync(project.path('../outside'))).toEqual(['keep'])
  })
})
