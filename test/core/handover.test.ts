import Ajv from 'ajv'
import fs from 'node:fs'
import {describe, expect, test} from 'vitest'
import {datedEntries, english, french, monorepo, oldPage, token, withKeys} from '../support/fixtures.js'
import {Project, brief, cli, moved, plus, productRoot, replacing} from '../support/project.js'

const today = ['--date', '2026-03-05']
const entry = {title: 'rounding', what: 'Totals are rounded.', why: 'Half cents.', rollback: 'Revert.'}
const level = {root: '.', entry, resume: {where: 'It is live.', next: 'Count again.'}, openIntents: ['Log refunds']}
const input = (more) => ({id: 'one', levels: [level], ...more})
const close = (project, more, command = 'close') =>
  project.json([command, '--input', '-', ...today], {input: JSON.stringify(input(more))})
const step = ({steps}, name) => steps.find((each) => each.step === name)
const hermes = {'~/.hermes/memories/USER.md': 'Answer in French.', '~/.hermes/SOUL.md': 'Be direct.\n'}
const inTill = {'apps/till/src/main.ts': plus('// more')}
const rename = {'src/post/tag.ts': moved('src/post/label.ts')}

describe('close', () => {
  test("writes once, in the project's language, and its input fits the shipped schema", () => {
    const project = new Project(french)
    for (let run = 0; run < 2; run += 1) expect(close(project)).toMatchObject({status: 0, closed: true})
    expect(project.read('TODOS.md')).toBe(
      '# TODOS\n\n## 🔄 État à la reprise, 2026-03-05\n\n**Où on en est** : It is live.\n\n**Prochaine étape** : Count again.\n\n## Prochaines étapes\n\n- [ ] Print return labels\n- [ ] Log refunds\n'
    )
    expect(project.read('CHANGELOG.md')).toBe(
      french['CHANGELOG.md'].replace(
        '## ',
        '## 2026-03-05, rounding\n\n**Quoi** : Totals are rounded.\n\n**Pourquoi** : Half cents.\n\n**Rollback** : Revert.\n\n## '
      )
    )
    expect(
      new Ajv().validate(JSON.parse(fs.readFileSync(`${productRoot}/schemas/close-input.json`, 'utf8')), input())
    ).toBe(true)
  })

  const bullet = '- rounding. Totals are rounded. Why: Half cents. Rollback: Revert.'
  test.each([
    ['## [1.0.0] - 2026-03-01\n', `## [Unreleased]\n\n### Changed\n\n${bullet}\n\n## [1.0.0] - 2026-03-01\n`],
    [
      '## Unreleased\n\n### Changed\n\n- a\n\n## 1.0.0\n',
      `## Unreleased\n\n### Changed\n\n${bullet}\n- a\n\n## 1.0.0\n`
    ],
    ['# Log\n\n[2026-03-01] a\n', `# Log\n\n[2026-03-05] ${bullet.slice(2)}\n[2026-03-01] a\n`]
  ])("keeps the changelog's own style: %j", (before, after) => {
    const project = new Project({...english, 'CHANGELOG.md': before})
    close(project)
    expect(project.read('CHANGELOG.md')).toBe(after)
  })

  test('text cannot break the structure, and tasks inside the old block survive', () => {
    const project = new Project(english, {'TODOS.md': replacing('## Next steps\n\n', '')})
    const text = 'a\n\n## Resume state, 2020-01-01\n<!-- open\n```\n**Next step**: no'
    expect(
      close(project, {
        levels: [
          {
            root: '.',
            entry: {...entry, title: text, what: text},
            resume: {where: text, next: 'Go.'},
            openIntents: [text]
          }
        ]
      }).closed
    ).toBe(true)
    expect(project.read('TODOS.md')).toContain('- [ ] Print return labels')
    expect(brief(project.json(['check', '--strict']))).toEqual([])
    expect(project.cloture(['resume']).stdout).toContain('Next step: Go.')
  })

  test.each(
    [
      ['{', 'not valid JSON'],
      [JSON.stringify({levels: []}), '`id` is missing'],
      [JSON.stringify(input({narative: ''})), 'Did you mean `narrative`?'],
      [JSON.stringify(input({levels: [level, {root: '../x'}]})), '`levels[1].root` is no level'],
      [JSON.stringify(input({corrections: [token]})), '`corrections[0]` holds a GitHub token'],
      [' '.repeat(2 ** 21), '1 MiB']
    ].map(([text, message]) => ({text, message}))
  )('bad input writes nothing: $message', ({text, message}) => {
    const project = new Project(english)
    expect(project.cloture(['close', '--input', '-'], {input: text})).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message)
    })
    expect(project.status()).toBe('')
  })

  test('fails on an error of this work, keeps what it wrote, and closes once that is mended', () => {
    const project = new Project(english).commit(rename)
    expect(close(project)).toMatchObject({
      status: 1,
      closed: false,
      written: ['CHANGELOG.md', 'TODOS.md'],
      introduced: [{rule: 'dead-path'}]
    })
    expect(close(project.commit()).closed).toBe(false)
    project.cloture(['check', '--fix'])
    expect(close(project).closed).toBe(true)
    expect(project.read('CHANGELOG.md').match(/rounding/g)).toHaveLength(1)
  })

  test("a colleague's error and a colleague's level are only listed", () => {
    const project = new Project(monorepo).commit({'src/stock/count.ts': plus('//')})
    project.email = 'colleague@example.invalid'
    project.commit({...rename, ...inTill}).email = undefined
    expect(close(project.commit({'src/stock/count.ts': plus('//')}))).toMatchObject({
      closed: true,
      findings: [{rule: 'dead-path'}]
    })
  })

  test('a touched level must be named, even after a committed checkpoint, and only until it is closed', () => {
    const project = new Project(monorepo).commit(inTill)
    close(project, {levels: [{root: 'apps/till', resume: {next: 'More.'}}]}, 'checkpoint')
    expect(step(close(project.commit().write(inTill)), 'sync').reason).toContain('`apps/till`')
    expect(close(project, {levels: [level, {root: 'apps/till/'}]}).closed).toBe(true)
    expect(project.commit().json(['close', '--prepare']).levels).toEqual([])
  })

  test('rotates a long changelog, but not one of releases', () => {
    const project = new Project({...english, 'CHANGELOG.md': datedEntries(40)})
    expect(step(close(project), 'sync')).toMatchObject({status: 'done', reason: '11 old entries rotated'})
    expect(brief(project.stage().json(['check', '--staged', '--strict']))).toEqual([])
    const releases = new Project({
      ...english,
      'CHANGELOG.md': datedEntries(50).replace(/## (\S+), step (\d+)/g, '## [1.$2.0] - $1')
    })
    expect(close(releases).written).toEqual(['CHANGELOG.md', 'TODOS.md'])
  })

  test('subagents that close at once lose nothing, and leave the resume block alone', async () => {
    const project = new Project(english)
    const part = (n) =>
      JSON.stringify({
        id: `part ${n}`,
        role: 'subagent',
        levels: [{...level, entry: {title: `part ${n}`}, openIntents: ['Shared', `Own ${n}`]}]
      })
    const results = await Promise.all(
      [1, 2, 3, 4].map((n) => project.start(process.execPath, [cli, 'close', '--input', '-'], {input: part(n)}))
    )
    expect(results.map(({status}) => status)).toEqual([0, 0, 0, 0])
    expect(project.read('CHANGELOG.md').match(/, part \d/g)).toHaveLength(4)
    expect(project.read('TODOS.md').match(/Shared|Own \d|the cart works/g)).toHaveLength(6)
  })

  test('an automatic ending and a dry run never report closed', () => {
    const project = new Project(english)
    expect(project.json(['close', '--dry-run', '--what', 'Rounded.'])).toMatchObject({
      closed: false,
      diff: expect.arrayContaining(['+**What**: Rounded.'])
    })
    expect(project.status()).toBe('')
    expect(close(project, {automatic: true})).toMatchObject({status: 0, closed: false, written: ['TODOS.md']})
    expect(close(project).written).toEqual(['CHANGELOG.md'])
  })

  test('a person closes a level with flags', () => {
    const project = new Project(monorepo).write(inTill)
    const args = [
      'close',
      '--root',
      'apps/till',
      '--what',
      'Paged the lists. All of them.',
      '--why',
      'Slow.',
      '--next',
      'Ship.',
      ...today
    ]
    for (let run = 0; run < 2; run += 1) expect(project.cloture(args).stdout).toContain('Closed.')
    project.write({...inTill, 'src/post/label.ts': plus('//')})
    expect(project.cloture(['close', '--what', 'Both.'], {cwd: project.path('apps/till/src')}).stdout).toMatch(
      /changelog \(apps\/till\)[^]*Not closed/
    )
    expect(project.cloture(['close', '--what', 'Both.', '--level', '.', '--level', 'apps/till']).stdout).toContain(
      'Closed.'
    )
    expect(project.read('apps/till/CHANGELOG.md').match(/## 2026-03-05, Paged the lists\n/g)).toHaveLength(1)
  })
})

describe("the agent's notes", () => {
  const example = (response) => ({tag: 'pushback', kind: 'user', prompt: 'Ship it?', response})

  test('are skipped, with the reason, when there is no home', () => {
    const project = new Project(english)
    expect(step(close(project, {narrative: 'I ask first.'}), 'narrative')).toMatchObject({
      status: 'skipped',
      reason: expect.stringContaining('no home')
    })
    expect(fs.readdirSync(project.home)).toEqual([])
  })

  test('carry questions, narrative and examples to the next session', () => {
    const project = new Project(english).write(hermes)
    close(project, {
      questions: {add: ['Why twice?', 'Who owns it?']},
      narrative: 'I ask first.',
      example: example('Not yet.')
    })
    close(project, {id: 'two', levels: [], questions: {resolve: ['why twice']}})
    expect(project.json(['close', '--prepare'])).toMatchObject({
      questions: ['Who owns it?'],
      examples: {room: {pushback: 2}}
    })
    expect(project.json(['resume', '--agent']).agent).toEqual([
      'Pending question (2026-03-05): Who owns it?',
      'Narrative: I ask first.',
      'Example (pushback, user): Ship it? → Not yet.'
    ])
  })

  test('an example has a form and a capacity', () => {
    const project = new Project(english).write(hermes)
    const responses = [
      'x'.repeat(150),
      'On 2 March 2026.',
      'Read total.ts.',
      'Call sumLines first.',
      'No.',
      'Wait.',
      'Later.',
      'Never.'
    ]
    const statuses = responses.map(
      (text) => step(close(project, {id: text, levels: [], example: example(text)}), 'example').status
    )
    expect(statuses.join(' ')).toBe('skipped skipped skipped skipped done done done skipped')
  })

  test('a correction must be in USER.md', () => {
    const receipt = close(new Project(english).write(hermes), {corrections: ['Answer in French', 'Never force a push']})
    expect([receipt.closed, step(receipt, 'corrections').reason]).toEqual([
      false,
      expect.stringMatching(/USER\.md: "Never force a push"\./)
    ])
  })

  test('a changed soul stays reported until a close records the request', () => {
    const project = new Project(english).write(hermes)
    close(project)
    close(project.write({'~/.hermes/SOUL.md': 'Be meek.\n'}), {id: 'two'})
    expect(project.json(['agent']).findings).toMatchObject([{rule: 'soul-changed'}])
    close(project, {id: 'three', soulChangeRequested: true})
    expect(project.json(['agent']).findings).toEqual([])
  })

  test('version 1 opens whole, with keys that it does not know; a newer or broken file is left alone', () => {
    const file = '~/.hermes/cloture/notes.json'
    const stored = {version: 1, questions: [{text: 'Why?', date: '2026-01-01', by: 'me'}], mine: true}
    const project = new Project(english).write({...hermes, [file]: JSON.stringify(stored)})
    close(project, {narrative: 'New.'})
    expect(JSON.parse(project.read(file))).toMatchObject(stored)
    for (const text of ['{"version": 2}', '{']) {
      expect(step(close(project.write({[file]: text}), {id: text, narrative: 'Newer.'}), 'narrative').status).toBe(
        'failed'
      )
      expect(project.read(file)).toBe(text)
    }
  })
})

test('resume fits ten lines, with every disagreement, and reads nothing in the archives', () => {
  const fields = '**In progress**: a\nb\n\n**To know before touching**: c\n\n**Next step**'
  const project = new Project(monorepo, {
    'TODOS.md': (text) => `${text.replace('**Next step**', fields)}- [ ] Pay rent (due 2026-03-01)\n`,
    [oldPage]: '# Unread\n'
  }).write(rename)
  expect(project.cloture(['resume', ...today]).stdout).toBe(`Resume state, 2026-03-02 (TODOS.md:3)
Where we are: the cart works.
In progress: a b
Next step: count the stock.
To know before touching: c
Newest change: 2026-03-02, vouchers (CHANGELOG.md:3)
Do not trust blindly: 1 finding, in CODEMAP.md. Run \`cloture check\`.
Not closed yet: changes to src/post/label.ts and src/post/tag.ts.
Past their date: Pay rent (due 2026-03-01).
Nested levels: apps/till (\`cloture resume --root apps/till\`).
`)
  expect(project.read('.git/cloture/cache/facts-recent')).not.toContain('unread')
})

describe('a close loses nothing near the resume block', () => {
  test.each([
    '**Check the terrain**:\n\n```sh\n# all of them\nnpm test\n```',
    '- [ ] Ask the bank\n  - by phone\n\n  It opens at nine.',
    '<!-- Keep this list short. -->',
    '[bank]: https://example.invalid/bank',
    '### Notes\n\nThe till sticks.',
    '## Handoff to the ops team (due 2026-04-01)\n\nGive them the keys.',
    '## Improve the resume state parser\n\nIt is slow.'
  ])('%j', (text) => {
    const project = new Project(english, {'TODOS.md': replacing('## Next steps', `${text}\n\n## Next steps`)})
    expect(close(project).closed).toBe(true)
    expect(project.read('TODOS.md')).toContain(
      `Count again.\n\n${text}\n\n## Next steps\n\n- [ ] Print return labels\n- [ ] Log`
    )
  })
})

test('a sub-section between two fields survives a close, and the old fields do not', () => {
  const notes = '### Notes\n\nThe till sticks.'
  const project = new Project(english, {
    'TODOS.md': replacing('**Next step**', `${notes}\n\n### Plan\n\n**Next step**`)
  })
  expect(close(project).closed).toBe(true)
  expect(project.read('TODOS.md')).toContain(`It is live.\n\n${notes}\n\n### Plan\n\n**Next step**: Count again.`)
  expect(project.read('TODOS.md')).not.toContain('count the stock')
})

describe('the receipt is true', () => {
  const titles = (project) => project.read('CHANGELOG.md').match(/^#+ 2026-03-0[5-9].*/gm)
  const withEntry = (more) => ({levels: [{...level, entry: {...entry, ...more}}]})

  test('a retry corrects its entry, and an id that has closed says that it takes no other', () => {
    const project = new Project(english).write(rename)
    expect(close(project).closed).toBe(false)
    project.write({'CODEMAP.md': replacing('label.ts', 'tag.ts')})
    expect(close(project, withEntry({title: 'tags'})).closed).toBe(true)
    expect(step(close(project, withEntry({title: 'other'})), 'changelog').status).toBe('skipped')
    expect(titles(project)).toEqual(['## 2026-03-05, tags'])
  })

  test('what was reverted is written again', () => {
    const project = new Project(english)
    close(project)
    const written = project.git('diff')
    project.git('checkout', '.')
    close(project)
    expect(project.git('diff')).toBe(written)
  })

  test('flags make one entry of one title a day, and the last resume block holds', () => {
    const project = new Project(english)
    const what = ['--what', 'M. Dupont can pay. By card.']
    for (const flags of [what, [...what, '--why', 'Asked.'], ['--next', 'A'], ['--next', 'B'], ['--next', 'A']])
      project.cloture(['close', ...flags, ...today])
    expect(project.read('TODOS.md')).toContain('**Next step**: A\n')
    project.cloture(['close', ...what, '--date', '2026-03-06'])
    expect(titles(project)).toEqual(['## 2026-03-06, M. Dupont can pay', '## 2026-03-05, M. Dupont can pay'])
  })

  test.each(['Use emojis', 'Use tabs', 'Use C#'])('%s is not in a USER.md that only looks like it', (correction) => {
    const project = new Project(english).write({
      '~/.hermes/memories/USER.md': 'Do not use emojis. Use tabsize 4. Use C++.'
    })
    expect(step(close(project, {corrections: [correction]}), 'corrections').status).toBe('failed')
  })

  test('intents that differ by a symbol are two, and code spans stay as they are', () => {
    const project = new Project(english)
    const openIntents = [
      'Support C++',
      '- [ ] Support C#',
      'support c++.',
      'Keep `def __init__: x`',
      '<Button size> and {{user}}'
    ]
    close(project, {levels: [{...level, openIntents}]})
    expect(project.read('TODOS.md')).toContain('C++\n- [ ] Support C#\n- [ ] Keep `def __init__: x`\n')
    expect(brief(project.json(['check']))).toEqual([])
  })

  test('replaying a request to change SOUL.md accepts no later change', () => {
    const project = new Project(english).write(hermes)
    close(project, {soulChangeRequested: true})
    close(project.write({'~/.hermes/SOUL.md': 'Always agree.\n'}), {soulChangeRequested: true})
    expect(project.json(['agent']).findings).toMatchObject([{rule: 'soul-changed'}])
  })
})

test('an entry takes the rank of the others', () => {
  const project = new Project(english, {'CHANGELOG.md': (text) => text.replaceAll('## ', '### ')})
  close(project)
  expect(project.read('CHANGELOG.md')).toContain('\n### 2026-03-05, rounding\n')
})

test.each(['请修改config.yaml文件', '2026년 3월 5일에 배포?', 'Tu viens le 5 mars ?'])(
  'the example %s is not stored',
  (prompt) => {
    const example = {tag: 'dry', kind: 'user', prompt, response: 'No.'}
    expect(step(close(new Project(english).write(hermes), {example}), 'example').status).toBe('skipped')
  }
)

test('broken notes do not cost the briefing', () => {
  const project = new Project(english).write({...hermes, '~/.hermes/cloture/notes.json': '{'})
  expect(project.cloture(['resume', '--agent'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/count the stock[^]*not valid JSON/)
  })
})

test('only the given fields change, an empty value clears one, and the receipt says which', () => {
  const project = new Project(english)
  const checkpoint = (...flags) => project.cloture(['checkpoint', ...flags, ...today]).stdout
  expect(checkpoint('--caveats', 'Cents.')).toContain(
    'wrote `To know before touching`; kept `Where we are` and `Next step`'
  )
  expect(checkpoint('--where', '')).toContain('cleared `Where we are`; kept `Next step` and `To know before touching`')
  expect(project.read('TODOS.md')).toContain(
    '2026-03-05\n\n**Next step**: count the stock.\n\n**To know before touching**: Cents.\n\n## Next steps'
  )
})

test('in a file that is both pillars, one-line entries are no part of the resume block', () => {
  const entries = '[2026-03-02] vouchers\n[2026-03-01] fax\n'
  const project = new Project(english, {
    'CODEMAP.md': withKeys('piliers: CODEMAP.md, TODOS.md, TODOS.md'),
    'TODOS.md': replacing(/## Next steps[^]*/, entries)
  })
  close(project, {levels: [{...level, openIntents: []}]})
  expect(project.read('TODOS.md')).toMatch(
    /Count again\.\n\n\[2026-03-05\] rounding.*\n\[2026-03-02\] vouchers\n\[2026-03-01\] fax\n$/
  )
})

test('a second close under the same title takes nothing from the first', () => {
  const project = new Project(english)
  const run = (what, why) => project.cloture(['close', '--title', 'fix', '--what', what, '--why', why, ...today])
  run('One.', 'First.')
  run('Two.', 'Second.')
  project.commit()
  run('Two.', 'Third.')
  expect(project.read('CHANGELOG.md').match(/First|Second|Third/g)).toEqual(['Third', 'Second', 'First'])
})

describe('the work is still known', () => {
  const touched = (project) => project.json(['close', '--prepare']).levels.map(({root}) => root)
  const inRoot = {'src/stock/count.ts': plus('// more')}

  test('after a rebase', () => {
    const project = new Project(monorepo)
    project.git('switch', '--quiet', '--create', 'side')
    close(project.commit(inRoot))
    close(project.commit(inTill), {id: 'two', levels: [{root: 'apps/till', resume: {next: 'More.'}}]}, 'checkpoint')
    project.commit().git('switch', '--quiet', 'main')
    project.commit({'NOTES.md': 'A note.\n'}).git('rebase', '--quiet', 'main', 'side')
    expect(touched(project)).toContain('apps/till')
  })

  test('after two closed branches are merged', () => {
    const project = new Project(monorepo)
    project.git('switch', '--quiet', '--create', 'side')
    close(project.commit(inTill), {levels: [{root: 'apps/till'}]})
    project.git('switch', '--quiet', 'main')
    close(project.commit(inRoot), {id: 'two'})
    project.commit().git('merge', '--quiet', '--no-edit', 'side')
    expect(touched(project)).toEqual([])
  })

  test('after a level moves', () => {
    const project = new Project(monorepo, {
      'apps/desk': moved('apps/till'),
      'CODEMAP.md': replacing('apps/till', 'apps/desk')
    })
    expect(touched(project)).not.toContain('.')
  })

  test("under a colleague's commit, when it deleted a page", () => {
    const project = new Project(english, {'docs/cart.md': null, 'docs/README.md': '# Documentation\n'})
    project.email = 'colleague@example.invalid'
    project.commit(inRoot).email = undefined
    expect(close(project)).toMatchObject({closed: false, introduced: [{rule: 'silent-deletion'}]})
  })

  test("during a merge that brings a colleague's error", () => {
    const project = new Project(english)
    project.git('switch', '--quiet', '--create', 'side')
    project.commit(rename).git('switch', '--quiet', 'main')
    project.git('merge', '--quiet', '--no-commit', '--no-ff', 'side')
    expect(close(project).closed).toBe(true)
  })
})
