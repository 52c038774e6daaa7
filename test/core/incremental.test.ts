import fc from 'fast-check'
import fs from 'node:fs'
import {describe, expect, onTestFinished, test, vi} from 'vitest'
import {Session} from '../../src/engine/session.js'
import {rules} from '../../src/rules/index.js'
import {sampleCode} from '../../src/rules/samples.js'
import {filesOf, samplePillars} from '../support/examples.js'
import {english} from '../support/fixtures.js'
import {Project, brief, link, moved, plus} from '../support/project.js'

const recording = {incrementalThreshold: 0}
const hook = (project) => project.check({staged: true, ...recording})

/** With a base, the same comparison is made on everything. The whole report must agree, older findings' count included. */
async function expectAgreement(project) {
  const report = await hook(project)
  expect(report).toEqual(await project.check({staged: true, base: 'HEAD'}))
  return report
}

const ofRepositories = rules.filter(({family}) => family !== 'Memory')
const present = (files) => Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null))
const startOf = (rule, {files}) => present({...sampleCode, ...(rule.adoptedOnly && samplePillars), ...filesOf(files)})
const endOf = (rule, example) => present({...startOf(rule, example), ...filesOf(example.then ?? {})})

/** Leaves the project with these files and no others. */
function become(project, files) {
  for (const name of fs.readdirSync(project.dir)) if (name !== '.git') project.write({[name]: null})
  return project.stage(files)
}

test.each(ofRepositories.map((rule) => [rule.id, rule]))(
  'the hook, going by its records, sees %s appear as a whole check does',
  async (id, rule) => {
    const {bad, good} = rule
    const project = new Project(bad.then ? startOf(rule, bad) : endOf(rule, good))
    await hook(project)
    project.day += bad.daysLater ?? 0
    const staged = await expectAgreement(become(project, endOf(rule, bad)))
    // Some faults show only once they are committed, and are then among the older findings.
    const committed = await expectAgreement(project.commit())
    const seen = staged.findings.some((finding) => finding.rule === id) || committed.summary.preexisting > 0
    expect(seen).toBe(true)
  }
)

test('the hook agrees with a whole check after any walk through the examples of all rules', () => {
  const examples = ofRepositories.flatMap((rule) => [rule.bad, rule.good].map((example) => ({rule, example})))
  const versions = examples.flatMap(({rule, example}) =>
    Object.entries({...startOf(rule, example), ...endOf(rule, example)})
  )
  const pick = fc.nat()
  const step = fc.oneof(
    fc.tuple(fc.constant('write'), fc.constantFrom(...versions)),
    fc.tuple(fc.constantFrom('delete', 'edit', 'rename', 'move folder'), pick)
  )
  const round = fc.tuple(
    fc.array(step, {minLength: 1, maxLength: 2}),
    fc.constantFrom('commit', 'commit', 'leave', 'undo')
  )
  const start = fc.array(fc.constantFrom(...examples), {minLength: 6, maxLength: 12})

  const play = (project, [kind, value]) => {
    if (kind === 'write') return project.write(Object.fromEntries([value]))
    const files = project.stage().git('ls-files').split('\n')
    const path = files[value % files.length]
    const from = kind === 'move folder' ? path.replace(/\/[^/]*$/, '') : path
    const to = from.replace(/[^/]*$/, 'x$&')
    if (kind === 'delete' || kind === 'edit') project.write({[path]: kind === 'edit' ? (old) => `\n${old}` : null})
    else if (!project.has(to)) project.write({[to]: moved(from)})
  }
  return fc.assert(
    fc.asyncProperty(start, fc.array(round, {minLength: 4, maxLength: 6}), async (chosen, rounds) => {
      const project = new Project(Object.assign({}, ...chosen.map(({rule, example}) => startOf(rule, example))), {})
      await hook(project)
      for (const [steps, then] of rounds) {
        for (const each of steps) play(project, each)
        await expectAgreement(project.stage())
        if (then === 'commit') project.commit()
        if (then === 'undo') project.git('reset', '--quiet', '--hard', 'HEAD@{1}')
      }
    }),
    {seed: Number(process.env.SEED ?? 20260302), numRuns: Number(process.env.RUNS ?? 12)}
  )
})

describe('the records', () => {
  const files = {
    'AGENTS.md': 'See [a](a.ts) and [the guide](guide.md#use).\n',
    'web/AGENTS.md': 'See [b](b.ts) and [c](gone.ts).\n',
    'guide.md': '# Use\n',
    'a.ts': 'a\n',
    'web/b.ts': 'b\n'
  }

  async function recorded(...commits) {
    const project = new Project(...commits)
    await hook(project)
    return project
  }

  test('spare the documents that a change cannot affect, and still count their older findings', async () => {
    const project = new Project(files)
    const check = () => new Session({cwd: project.dir, staged: true, ...recording}).check()
    await check()
    const spy = vi.spyOn(
      rules.find(({id}) => id === 'dead-link'),
      'document'
    )
    onTestFinished(() => spy.mockRestore())
    project.stage({'a.ts': null})
    const report = await check()
    expect([brief(report), report.summary.preexisting]).toEqual([['error dead-link AGENTS.md:1'], 1])
    expect([...new Set(spy.mock.calls.map(([{path}]) => path))]).toEqual(['AGENTS.md'])
  })

  test('follow commits that the hook never saw', async () => {
    const project = await recorded(files)
    project.commit({'AGENTS.md': plus('[d](d.ts)'), 'd.ts': 'd\n'}).stage({'d.ts': null})
    expect(brief(await expectAgreement(project))).toEqual(['error dead-link AGENTS.md:3'])
  })

  test('are not misled by a merge that drops what their branch did', async () => {
    const project = new Project(files)
    project.git('checkout', '--quiet', '-b', 'side')
    await hook(project.commit({'AGENTS.md': 'Nothing.\n'}))
    project.git('checkout', '--quiet', 'main')
    project.git('merge', '--quiet', '--no-ff', '--no-edit', '--strategy=ours', 'side')
    expect(brief(await expectAgreement(project.stage({'a.ts': null})))).toEqual(['error dead-link AGENTS.md:1'])
  })

  test('are not misled by staged text that was never committed', async () => {
    const project = new Project(files)
    await hook(project.stage({'AGENTS.md': 'Nothing.\n'}))
    project.git('reset', '--quiet', '--hard')
    expect(brief(await expectAgreement(project.stage({'a.ts': null})))).toEqual(['error dead-link AGENTS.md:1'])
  })

  test.each([
    ['a heading of a page that is only linked to', {'guide.md': '# Usage\n'}, 'error dead-anchor AGENTS.md:1'],
    ['a file that becomes a document', {'GEMINI.md': moved('notes.txt')}, 'error dead-link GEMINI.md:1'],
    ['a file that becomes imported', {'CLAUDE.md': '@deep.md\n@AGENTS.md\n'}, 'error dead-link deep.md:1']
  ])('see %s', async (_, change, finding) => {
    const project = await recorded({
      ...files,
      'notes.txt': '[x](x.md)\n',
      'deep.md': '[y](y.md)\n',
      'CLAUDE.md': '@AGENTS.md\n'
    })
    expect(brief(await expectAgreement(project.stage(change)))).toContain(finding)
  })

  test('see a symlink that is pointed elsewhere', async () => {
    const project = await recorded({'AGENTS.md': '[a](now/a.ts)\n', 'v1/a.ts': '1', 'v2/b.ts': '2', now: link('v1')})
    fs.unlinkSync(project.path('now'))
    expect(brief(await expectAgreement(project.stage({now: link('v2')})))).toEqual(['error dead-link AGENTS.md:1'])
  })

  test('outlive the facts that they go with', async () => {
    const project = await recorded(english)
    for (const name of fs.readdirSync(project.path('.git/cloture/cache')))
      if (name.startsWith('facts')) project.write({[`.git/cloture/cache/${name}`]: null})
    const report = await expectAgreement(project.stage({'src/post/tag.ts': moved('src/post/label.ts')}))
    expect(report.summary.errors).toBe(1)
  })

  test("serve an agent's hook, whose work began some commits ago", async () => {
    const project = new Project(files)
    const options = {bases: [project.git('rev-parse', 'HEAD')], ...recording}
    await project.commit({'a.ts': null}).check(options)
    const report = await project.write({'web/b.ts': null}).check(options)
    expect(report).toEqual(await project.check({...options, cache: false}))
    expect(brief(report)).toEqual(['error dead-link AGENTS.md:1', 'error dead-link web/AGENTS.md:1'])
  })
})
