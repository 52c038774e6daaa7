import {expect, test} from 'vitest'
import {datedEntries, english, french, monorepo, withKeys} from '../support/fixtures.js'
import {Project, brief, isWindows, link, moved, plus, replacing} from '../support/project.js'

const today = ['--date', '2026-03-05']
const close = ['close', '--what', 'Totals are rounded.', '--why', 'Half cents.', '--next', 'Round refunds.', ...today]
const refusal = (text) => ({status: 2, stderr: expect.stringContaining(text)})
const long = {...english, 'CHANGELOG.md': datedEntries(35)}

test('a file that is not checked out is neither overwritten nor held against a close', () => {
  const project = new Project(long)
  project.cloture(['rotate', ...today])
  project.commit({'CHANGELOG.md': replacing('## ', '## 2026-03-02, later\n\n## ')})
  project.git('config', 'uploadpack.allowFilter', 'true')
  project.git('clone', '--quiet', '--no-local', '--filter=blob:none', '--sparse', '.', '../clone')
  project.dir = project.path('../clone')
  expect(project.cloture(['rotate', ...today])).toMatchObject(refusal('git sparse-checkout add archives'))
  expect(project.status()).toBe('')
  expect(project.json(close)).toMatchObject({closed: true, introduced: []})
})

test.skipIf(isWindows)("nothing is written through a link that leaves the repository, or in git's folder", () => {
  const project = new Project(long, {'archives/changelog': link('../../home')})
  expect(project.cloture(['rotate', ...today])).toMatchObject(refusal('`archives/changelog` is a link'))
  project.commit({'CODEMAP.md': withKeys('archives: .git/old')})
  expect(project.cloture(['rotate', ...today]).status).toBe(2)
  expect([project.status(), project.has('.git/old'), project.has('~/2026-01.md')]).toEqual(['', false, false])
})

test('a file whose bytes would not survive is refused by name, and still read', async () => {
  const bytes = Buffer.concat([Buffer.from(french['TODOS.md']), Buffer.from('- [ ] Caf\xe9\n', 'latin1')])
  const project = new Project({...french, 'TODOS.md': bytes})
  expect(await project.findings()).toEqual([])
  expect(project.cloture(['checkpoint', '--next', 'Go.'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Cannot edit `TODOS.md`: line 12 has bytes that are not UTF-8')
  })
  expect(project.bytes('TODOS.md')).toEqual(bytes)
})

test('a no-break space after ## still makes a heading', async () => {
  const typed = (text) => text.replaceAll('## ', '##\u00a0')
  const project = new Project(english, {'TODOS.md': typed, 'CHANGELOG.md': typed})
  expect(await project.findings()).toEqual([])
  project.cloture(close)
  expect(project.read('TODOS.md').match(/Resume state.*/g)).toEqual(['Resume state, 2026-03-05'])
  expect(project.read('CHANGELOG.md')).toMatch(/^# CHANGELOG\n\n## 2026-03-05/)
})

test('archive refuses a name that its header could not give', () => {
  const project = new Project({...english, 'notes/a`b.md': '# Notes\n'})
  expect(project.cloture(['archive', 'notes/a`b.md', '--reason', 'the host closed'])).toMatchObject(refusal('backtick'))
})

test('flags close the touched level, however often they are repeated', () => {
  const project = new Project(monorepo).write({'apps/till/src/main.ts': plus('// more')})
  expect(project.json(close).written).toEqual(['apps/till/CHANGELOG.md', 'apps/till/TODOS.md'])
  expect(project.json(close)).toMatchObject({closed: true, written: []})
})

test('in a changelog of releases the sentence is written once, and resume shows it', () => {
  const project = new Project({...english, 'CHANGELOG.md': '# Changelog\n\n## [1.0.0] - 2026-03-02\n\n- First.\n'})
  project.cloture(close)
  expect(project.read('CHANGELOG.md')).toContain('\n- Totals are rounded. Why: Half cents.\n')
  expect(project.cloture(['resume']).stdout).toContain('Newest change: [Unreleased], Totals are rounded.')
})

test('--fix follows a rename in a scope and its row, staged or under a baseline', () => {
  const project = new Project(english).stage({'src/basket': moved('src/cart')})
  project.cloture(['check', '--staged', '--fix'])
  expect(project.read('docs/cart.md') + project.read('docs/README.md')).toMatch(
    /`src\/basket\/\*\*`[^]*`src\/basket\/\*\*`/
  )
  project.commit().commit({'src/post/tag.ts': moved('src/post/label.ts'), 'AGENTS.md': '[Gone](gone.md)\n'})
  project.commit({'.cloture.json': JSON.stringify({baseline: project.git('rev-parse', 'HEAD')})})
  const report = project.json(['check', '--fix'])
  expect([report.status, brief({findings: report.fixed})]).toEqual([0, ['error dead-path CODEMAP.md:13']])
})
