import {describe, expect, test} from 'vitest'
import {Session} from '../../src/engine/session.js'
import {Project, brief, link, moved} from '../support/project.js'

const files = {'AGENTS.md': 'See [the guide](guide.md#use).\n', 'guide.md': '# Use\n'}

describe('a session', () => {
  test('checks unsaved text, in the file itself and in those that link to it, and goes back to the disk', async () => {
    const project = new Project(files)
    const session = new Session({cwd: project.dir})
    session.update('guide.md', '# Usage\n')
    session.update(project.path('GEMINI.md'), 'See [it](gone.md).\n')
    expect(brief(await session.check())).toEqual(['error dead-anchor AGENTS.md:1', 'error dead-link GEMINI.md:1'])
    expect(brief(await session.check(['GEMINI.md']))).toEqual(['error dead-link GEMINI.md:1'])
    session.update('guide.md', undefined)
    session.update('GEMINI.md', undefined)
    expect(brief(await session.check())).toEqual([])
    expect(project.status()).toBe('')
  })

  test('does not list the files again for a keystroke, and does after a refresh', async () => {
    const project = new Project(files)
    const session = new Session({cwd: project.dir})
    await session.check()
    project.commit({'manual.md': moved('guide.md')})
    session.update('AGENTS.md', 'See [the manual](manual.md).\n')
    expect(brief(await session.check())).toEqual(['error dead-link AGENTS.md:1'])
    session.refresh()
    expect(brief(await session.check())).toEqual([])
  })
})

describe('check FILE...', () => {
  const broken = {
    'AGENTS.md': '[a](a.md)\n',
    'CLAUDE.md': link('AGENTS.md'),
    'web/AGENTS.md': '[b](b.md)\n',
    'a.ts': ''
  }

  test('takes files, folders and links, from the current folder', async () => {
    const project = new Project(broken)
    expect(await project.findings({files: ['web']})).toEqual(['error dead-link web/AGENTS.md:1'])
    expect(await project.findings({files: ['CLAUDE.md']})).toEqual(['error dead-link AGENTS.md:1'])
    const report = project.json(['check', 'AGENTS.md'], {cwd: project.path('web')})
    expect([report.status, report.summary.files, brief(report)]).toEqual([1, 1, ['error dead-link web/AGENTS.md:1']])
  })

  test('says so when no rule reads a file', async () => {
    const {findings, notes} = await new Project(broken).check({files: ['a.ts']})
    expect([findings, notes]).toEqual([[], [expect.stringContaining('No rule reads `a.ts`')]])
  })

  test.each([
    ['AGENT.md', 'does not exist'],
    ['../home', 'lies outside']
  ])('exits 2 for %s', (name, cause) => {
    expect(new Project(broken).cloture(['check', name])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause)
    })
  })
})
