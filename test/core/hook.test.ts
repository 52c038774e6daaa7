import fs from 'node:fs'
import {describe, expect, test} from 'vitest'
import {datedEntries, english, monorepo, oldPage, skill, token, withKeys} from '../support/fixtures.js'
import {Project, brief, cli, lines, link, moved, plus, replacing} from '../support/project.js'

const rename = {'src/post/tag.ts': moved('src/post/label.ts')}
const stale = ['error dead-path CODEMAP.md:13']
const harmless = {'src/stock/count.ts': plus('// checked')}

test('a rename blocks through a map that nobody edited, and the working tree plays no part', async () => {
  const project = new Project(english)
    .stage(rename)
    .write({'CODEMAP.md': replacing('label.ts', 'tag.ts'), [oldPage]: '# Bare\n'})
  const before = project.status()
  const {findings} = await project.check({staged: true})
  expect(findings).toMatchObject([
    {path: 'CODEMAP.md', line: 13, message: expect.stringContaining('renamed to `src/post/tag.ts` in this commit')}
  ])
  expect(project.status()).toBe(before)
})

test('old drift stays old when its line, its file or its level moves', async () => {
  const project = new Project(monorepo, rename, {'apps/till/TODOS.md': plus('- [x] Old')})
  project.stage({
    'apps/desk': moved('apps/till'),
    'CODEMAP.md': (text) => text.replace('apps/till', 'apps/desk').replace('# CODEMAP', '# CODEMAP\n\nNew.')
  })
  expect(await project.check({staged: true})).toMatchObject({findings: [], summary: {preexisting: 2}})
})

test('a second copy of an old fault is new, and it is the new line that is named', async () => {
  const project = new Project(english, rename).stage({
    'CODEMAP.md': replacing('# CODEMAP', '# CODEMAP\n\n- See `src/post/label.ts`.')
  })
  expect(await project.hook()).toEqual(['error dead-path CODEMAP.md:7'])
})

test('an oversized file may shrink but not grow, and a warning raised to an error is new', async () => {
  const project = new Project(english, {
    'TODOS.md': plus(lines(320, (n) => `- [ ] Task ${n}`)),
    'docs/cart.md': replacing('✅ up to date', '🟡 to verify')
  })
  expect(await project.stage({'TODOS.md': replacing('- [ ] Task 1\n', '')}).hook()).toEqual([])
  expect(await project.stage({'TODOS.md': plus('- [ ] More')}).hook()).toEqual(['error size-budget TODOS.md'])
  expect(
    await project
      .commit()
      .stage({'docs/cart.md': replacing('🟡 to verify', '🔴 obsolete')})
      .hook()
  ).toEqual(['error doc-status docs/cart.md:1'])
})

test('shrinking from too many lines to too many characters is no new fault', async () => {
  const project = new Project(english, {'TODOS.md': plus(lines(320, (n) => `- [ ] Task ${n} ${'long '.repeat(30)}`))})
  expect(await project.stage({'TODOS.md': (text) => text.split('\n').slice(0, 290).join('\n')}).hook()).toEqual([])
})

test('a finding that differs only in how much history shows is not new', async () => {
  const project = new Project(english, {'AGENTS.md': 'Refunds are in `src/post/refund.ts`.\n'})
  project.git('checkout', '--quiet', '-b', 'topic')
  project.commit({'src/post/refund.ts': '// draft\n'}).commit({'src/post/refund.ts': null})
  expect(await project.findings({base: 'main'})).toEqual([])
})

test('one secret swapped for another is new', async () => {
  const project = new Project(english, {'AGENTS.md': `${token}\n`})
  expect(await project.stage({'AGENTS.md': `${token.slice(0, -2)}Zq\n`}).hook()).toEqual(['error secret AGENTS.md:1'])
})

test('a file that is only intended to be added is not in the commit', async () => {
  const project = new Project(english).write({'archives/2026-03/x.md': '# Bare\n'})
  project.git('add', '--intent-to-add', '.')
  expect(await project.hook()).toEqual([])
})

test('a merge is blamed only for what neither parent had', async () => {
  const project = new Project(english)
  project.git('branch', 'topic')
  project.commit({...rename, 'docs/cart.md': null, 'docs/README.md': '# Docs\n'}).git('checkout', '--quiet', 'topic')
  project.commit({'AGENTS.md': 'See `src/post/label.ts`.\n'}).git('merge', '--no-ff', '--no-commit', 'main')
  expect(await project.hook()).toEqual(['error dead-path AGENTS.md:1'])
})

test('an unmerged index exits 2', () => {
  const project = new Project(english)
  project.git('branch', 'topic')
  project.commit({'TODOS.md': plus('- [ ] Ours')}).git('checkout', '--quiet', 'topic')
  project.commit({'TODOS.md': plus('- [ ] Theirs')}).exec('git', ['merge', 'main'])
  expect(project.cloture(['check', '--staged'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/unmerged.*TODOS\.md/)
  })
  expect(brief(project.json(['check']))).toEqual(['error unreadable-file TODOS.md:13'])
})

test('a change that takes out the last sign of adoption loosens the gate', async () => {
  const project = new Project(english)
  expect(await project.stage({'CODEMAP.md': replacing(/<!--[^]*?-->/, '')}).hook()).toEqual([])
  expect(await project.commit().stage({'TODOS.md': '# Backlog\n'}).hook()).toEqual([
    'warning gate-loosened TODOS.md',
    'error resume-block TODOS.md'
  ])
})

describe('deleting', () => {
  test.each([
    [
      'the pillars',
      {'CODEMAP.md': null, 'TODOS.md': null},
      ['error pillar-missing CODEMAP.md', 'error pillar-missing TODOS.md']
    ],
    ["a child's pillar", {'apps/till/CHANGELOG.md': null}, ['error pillar-missing apps/till/CHANGELOG.md']],
    ['a whole level', {apps: null, 'CODEMAP.md': english['CODEMAP.md']}, []],
    [
      'an archived file with its row',
      {[oldPage]: null, 'archives/README.md': '# Archives\n'},
      [`error silent-deletion ${oldPage}`]
    ],
    [
      'nothing, when a page only moves',
      {'docs/basket.md': moved('docs/cart.md'), 'docs/README.md': replacing('cart.md', 'basket.md')},
      []
    ]
  ])('%s', async (_, files, expected) => {
    expect(await new Project(monorepo).stage(files).hook()).toEqual(expected)
  })
})

describe('loosening the gate', () => {
  const settings = (value) => ({'.cloture.json': JSON.stringify(value)})
  test.each([
    [settings({rules: {'dead-path': 'off', 'gate-loosened': 'off'}}), '.cloture.json'],
    [settings({overrides: [{files: '*.md', rules: {'dead-path': 'off'}}]}), '.cloture.json'],
    [settings({ignore: ['CODEMAP.md', '.cloture.json']}), '.cloture.json'],
    [{'CODEMAP.md': withKeys('exceptions: verite=**')}, 'CODEMAP.md:3'],
    [{'CODEMAP.md': withKeys('ignorer: CODEMAP.md')}, 'CODEMAP.md:3']
  ])('%o is reported with what it hides', async (files, place) => {
    const report = await new Project(english).stage({...rename, ...files}).check({staged: true})
    expect(brief(report)).toEqual([`warning gate-loosened ${place}`])
    expect(report.findings[0].message).toContain('dead-path in `CODEMAP.md:1')
  })

  test('a baseline and an allowed fingerprint tolerate old findings, and are reported when added', async () => {
    const project = new Project(english, rename)
    const [{fingerprint}] = (await project.check()).findings
    for (const value of [{baseline: project.git('rev-parse', 'HEAD')}, {allow: [{fingerprint, reason: 'next week'}]}]) {
      project.stage(settings(value))
      expect(await project.findings()).toEqual([])
      expect((await project.check({staged: true})).findings).toMatchObject([
        {rule: 'gate-loosened', message: expect.stringContaining('1 finding')}
      ])
    }
  })

  test('switching a folder off is reported only when it hides something, and tightening never', async () => {
    const project = new Project(english).stage({
      'CODEMAP.md': withKeys('archives: none'),
      ...settings({rules: {'todo-done': 'error'}})
    })
    expect(await project.hook()).toEqual([])
    expect(await project.stage({[oldPage]: '# Bare\n'}).hook()).toEqual(['warning gate-loosened CODEMAP.md:3'])
  })

  test('a block that stays as it was loosens nothing', async () => {
    const keys = withKeys('docs: none\narchives: none\nplans: none\nseuils: TODOS.md=900\nignorer: lab/**')
    const project = new Project(english, {'CODEMAP.md': keys, 'docs/cart.md': '# Cart\n', [oldPage]: '# Bare\n'})
    expect(await project.stage({'CODEMAP.md': plus('It is small.')}).hook()).toEqual([])
  })

  test('a secret in the settings is not repeated', () => {
    const {output} = new Project(english).stage(settings({ignore: [token]})).cloture(['check', '--staged'])
    expect(output).toContain('gate-loosened')
    expect(output).not.toContain(token.slice(4))
  })
})

test('as a real hook it checks `commit -a`, `commit PATH` and a linked worktree', () => {
  const project = new Project(english).write({[oldPage]: '# Bare\n', ...harmless})
  fs.writeFileSync(
    project.path('.git/hooks/pre-commit'),
    `#!/bin/sh\nexec node "${cli.replaceAll('\\', '/')}" check --staged\n`,
    {mode: 0o755}
  )
  const commit = (...args) => project.exec('git', [...args, '--message=Try'])
  expect(commit('commit', '--all').output).toContain('archive-header')
  expect(commit('commit', 'src/stock/count.ts').status).toBe(0)
  project.git('worktree', 'add', '--quiet', '../side', '-b', 'side')
  project.git('-C', '../side', 'mv', 'src/post/label.ts', 'src/post/tag.ts')
  expect(commit('-C', '../side/src', 'commit')).toMatchObject({status: 1, output: expect.stringContaining('dead-path')})
})

test("pre-commit's variables choose all files, or a range that need not be checked out", () => {
  const project = new Project(english)
  project.git('checkout', '--quiet', '-b', 'topic')
  project.commit(rename)
  const under = (env) => brief(project.json(['check', '--staged'], {env: {PRE_COMMIT: '1', ...env}}))
  expect(under({})).toEqual(stale)
  project.git('checkout', '--quiet', 'main')
  expect(under({PRE_COMMIT_FROM_REF: 'main', PRE_COMMIT_TO_REF: 'topic'})).toEqual(stale)
})

test.each([
  ['an import', '@AGENTS.md\n'],
  ['a link', link('AGENTS.md')]
])('old drift stays old when its text moves to another file and leaves %s', async (_, left) => {
  const text = 'See [the guide](gone.md).\n'
  const project = new Project({'CLAUDE.md': text}).write({'CLAUDE.md': null})
  expect(await project.stage({'AGENTS.md': text, 'CLAUDE.md': left}).hook()).toEqual([])
  expect(await project.commit().stage({'GEMINI.md': text}).hook()).toEqual(['error dead-link GEMINI.md:1'])
})

test.each([
  [
    'a reason that tells of a deletion',
    {'archives/README.md': replacing('cancelled', 'deleted on 2026-01-19')},
    {[oldPage]: null}
  ],
  ['a namesake outside the docs', {}, {'docs/cart.md': null, 'site/cart.md': '# Our new cart\n'}],
  ['a name such as history', {'docs/features/history.md': '# Order history\n'}, {'docs/features': null}]
])('a deletion is not excused by %s', async (_, before, change) => {
  expect((await new Project(english, before).stage(change).hook()).join()).toContain('silent-deletion')
})

test('renaming the pillars does not hide CODEMAP.md', async () => {
  const change = {...rename, 'MAP.md': '# Map\n', 'CODEMAP.md': withKeys('piliers: MAP.md, TODOS.md, CHANGELOG.md')}
  expect(await new Project(english).stage(change).hook()).toEqual(['error dead-path CODEMAP.md:14'])
})

test('a page that is renamed in one commit and rewritten in the next was not deleted', async () => {
  const project = new Project(english, {
    'docs/basket.md': moved('docs/cart.md'),
    'docs/README.md': replacing('cart.md', 'basket.md')
  })
  project.commit({'docs/basket.md': plus(lines(40, (n) => `Rule ${n} of the basket.`))})
  expect(await project.findings({base: 'HEAD~2'})).toEqual([])
})

test('a fault that is fixed in one skill does not excuse the same in another', async () => {
  const broken = (name) => `---\nname: ${name}\n---\n`
  const project = new Project({
    'skills/a/SKILL.md': broken('a'),
    'skills/b/SKILL.md': skill('b', 'Prints return labels for parcels.')
  })
  project.stage({'skills/a/SKILL.md': 'Gone.\n', 'skills/b/SKILL.md': broken('b')})
  expect((await project.hook()).join()).toContain('skill-frontmatter skills/b/SKILL.md')
})

test('a fix that is not staged is pointed out', () => {
  const project = new Project(english).stage(rename)
  const output = () => project.cloture(['check', '--staged']).output
  expect(output()).not.toContain('git add')
  project.cloture(['check', '--fix'])
  expect(output()).toContain('edits to `CODEMAP.md` fix it, stage them with `git add`')
})

describe('nothing is blamed on', () => {
  test('a rotation that is undone', async () => {
    const project = new Project({...english, 'CHANGELOG.md': datedEntries(35)})
    project.cloture(['rotate', '--date', '2026-03-03'])
    project.commit().git('revert', '--no-commit', 'HEAD')
    expect(await project.hook()).toEqual([])
  })

  test('a pillar that is renamed with its setting', async () => {
    const change = {
      'TASKS.md': moved('TODOS.md'),
      'CODEMAP.md': withKeys('piliers: CODEMAP.md, TASKS.md, CHANGELOG.md')
    }
    expect(await new Project(english).stage(change).hook()).toEqual([])
  })

  test('a file that moves with an allowed finding', async () => {
    const project = new Project({'a/AGENTS.md': '[a](gone.md)\n'})
    const [{fingerprint}] = (await project.check()).findings
    project.commit({'.cloture.json': JSON.stringify({allow: [{fingerprint, reason: 'next week'}]})})
    expect(await project.stage({b: moved('a')}).hook()).toEqual([])
  })

  test('the last page of a folder that the index explains', async () => {
    const project = new Project(english, {
      'docs/README.md': plus('Procedures go in `ops/`.'),
      'docs/ops/fax.md': '# Fax\n'
    })
    project.cloture(['archive', 'docs/ops/fax.md', '--reason', 'the fax line was cancelled', '--date', '2026-03-04'])
    expect(await project.stage().hook()).toEqual([])
  })
})
