import fc from 'fast-check'
import {describe, expect, test} from 'vitest'
import {readingsOf, withMarkers} from '../../src/handover/merge/markers.js'
import {mergeText} from '../../src/handover/merge/text.js'
import {datedEntries, english, french, mapMarkdown} from '../support/fixtures.js'
import {Project, brief, plus, replacing} from '../support/project.js'

const close = (project, what, day, ...flags) => {
  const words = ['--what', `${what}.`, '--why', 'Asked.', '--rollback', 'Revert.', '--next', `After ${what}.`]
  expect(project.cloture(['close', ...words, ...flags, '--date', `2026-03-0${day}`]).stdout).toContain('Closed.')
  return project.commit()
}

/** `main` is checked out at the end. */
function branches(files, onTopic, onMain) {
  const project = new Project(files)
  project.git('switch', '--quiet', '--create', 'topic')
  onTopic(project)
  project.git('switch', '--quiet', 'main')
  onMain(project)
  return project
}

const stops = (project, ...args) => expect(project.exec('git', args, {env: {GIT_EDITOR: 'true'}}).status).toBe(1)
const titles = (project) => project.read('CHANGELOG.md').match(/(?<=^## .{12}).*/gm)

describe('cloture merge', () => {
  const closedTwice = (files = english) =>
    branches(
      files,
      (project) => {
        close(project, 'Labels', 3, '--caveats', 'The printer jams', '--intent', 'Order paper')
        close(project, 'Stamps', 5, '--caveats', 'Stamps expire.')
      },
      (project) =>
        close(
          project.write({'TODOS.md': replacing(/- \[ \] Print.*/, '- [ ] Count twice')}),
          'Stock',
          4,
          '--caveats',
          'Shelves move.'
        )
    )
  const merged = `# TODOS

## 🔄 Resume state, 2026-03-05

**Where we are**: the cart works.

**Next step**: After Stamps.

**To know before touching**: Stamps expire. Shelves move.

## Next steps

- [ ] Count twice
- [ ] Order paper
- [ ] After Stock.
`

  test('is what check, resume and close point to, and finishes a merge', () => {
    const project = closedTwice()
    stops(project, 'merge', 'topic')
    for (const command of [['check'], ['resume'], ['close', '--what', 'More.']])
      expect(project.cloture(command).stdout).toMatch(/conflict markers.*`cloture merge`/)
    const before = project.git('diff')
    expect(project.json(['merge', '--dry-run'])).toMatchObject({status: 0, diff: expect.arrayContaining(['-======='])})
    expect(project.git('diff')).toBe(before)
    expect(project.cloture(['merge']).stdout).toContain('Run `git merge --continue`.')
    expect([project.read('TODOS.md'), titles(project)]).toEqual([
      merged,
      ['Stamps', 'Stock', 'Labels', 'vouchers', 'no more fax']
    ])
    expect(brief(project.json(['check', '--staged', '--strict']))).toEqual([])
    project.git('commit', '--quiet', '--no-edit')
    expect(project.cloture(['merge'])).toMatchObject({status: 0, stdout: expect.stringContaining('nothing to resolve')})
  })

  test('a rebase ends the same, without what its first close left behind', () => {
    // Only the files in conflict tell the language.
    const project = closedTwice({...english, 'CODEMAP.md': english['CODEMAP.md'].replace(/> Last.*/, '')})
    stops(project, 'rebase', 'main', 'topic')
    expect(project.cloture(['merge']).stdout).toContain('`git rebase --continue`')
    stops(project, 'rebase', '--continue')
    expect(project.cloture(['merge']).status).toBe(0)
    expect([project.read('TODOS.md'), titles(project)]).toEqual([
      merged,
      ['Stamps', 'Stock', 'Labels', 'vouchers', 'no more fax']
    ])
  })

  test('a cherry-pick brings only its own commit, in the language and the line ends of the file', () => {
    const project = closedTwice(mapMarkdown(french, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`))
    stops(project, '-c', 'merge.conflictStyle=diff3', 'cherry-pick', 'topic')
    expect(project.cloture(['merge'], {env: {CLOTURE_LANG: 'fr'}}).stdout).toContain(
      'Lancez `git cherry-pick --continue`.'
    )
    expect(titles(project)).toEqual(['Stamps', 'Stock', 'vouchers', 'no more fax'])
    expect(project.read('TODOS.md')).toMatch(/^\uFEFF# TODOS\r\n[^]*toucher\*\* : Stamps expire\. Shelves move\.\r\n/)
    expect(project.read('TODOS.md')).not.toMatch(/[^\r]\n|Order paper/)
  })

  test('both sides rotated, archived a page and added one', () => {
    const side = (name, day) => (project) => {
      const today = ['--date', `2026-03-0${day}`]
      project.cloture(['archive', `notes/${name}.md`, '--reason', 'the host closed', ...today])
      project.write({[`docs/${name}.md`]: `# ${name}\n`}).cloture(['verify', `docs/${name}.md`, ...today])
      project.write({'CODEMAP.md': replacing('2026-03-02', today[1])})
      for (const part of name === 'a' ? ['a'] : ['b', 'c']) close(project, part, day)
    }
    const files = {...english, 'CHANGELOG.md': datedEntries(40), 'notes/a.md': '# A\n', 'notes/b.md': '# B\n'}
    const project = branches(files, side('a', 3), side('b', 4))
    stops(project, 'merge', 'topic')
    expect(project.json(['merge'])).toMatchObject({status: 0, left: []})
    expect(brief(project.json(['check', '--staged', '--strict']))).toEqual([])
    expect(project.git('grep', '-h', '^## 2026', 'CHANGELOG.md', 'archives').split('\n')).toHaveLength(43)
    expect(project.read('archives/README.md').match(/changelog\/2026-01/g)).toHaveLength(1)
  })

  test.each([
    ['merge', 'topic'],
    ['cherry-pick', 'topic']
  ])('in a %s, a passage that both changed keeps its markers, and the rest is resolved', (...command) => {
    const side = (name, day) => (project) => close(project.write({'TODOS.md': replacing('Friday', name)}), name, day)
    const files = {...english, 'TODOS.md': english['TODOS.md'].replace('# TODOS\n', '$&\nWe ship on Friday.\n')}
    const project = branches(files, side('Monday', 4), side('Tuesday', 3))
    stops(project, ...command)
    expect(project.cloture(['merge'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Left markers in TODOS.md. Both sides changed the passage at line 3.')
    })
    const text = project.read('TODOS.md')
    expect(text).toMatch(/^# TODOS\n\n<{7} HEAD\nWe ship on Tuesday\.\n={7}\nWe ship on Monday\.\n>{7} \w.*\n\n## /)
    expect(text).toMatch(/^(?![^]*<{7}[^]*<{7})[^]*step\*\*: After Monday\.[^]*\] After Tuesday\./)
    expect(project.status()).toContain('UU TODOS.md')
    expect(project.json(['merge']).left).toEqual([{path: 'TODOS.md', reason: 'Both sides changed the same passage.'}])
    expect(project.read('TODOS.md')).toBe(text)
  })

  test('leaves code, prose and a file that someone has begun to resolve, and names them', () => {
    const side = (name) => (project) =>
      close(
        project.write({'src/cart/total.ts': plus(`// ${name}`), 'CODEMAP.md': replacing('# CODEMAP', `# ${name}`)}),
        name,
        3
      )
    const project = branches(english, side('a'), side('b'))
    stops(project, 'merge', 'topic')
    project.write({'TODOS.md': plus('- [ ] Typed meanwhile')})
    const left = ['CODEMAP.md', 'TODOS.md', 'src/cart/total.ts']
    const before = left.map(project.read)
    expect(project.json(['merge'])).toMatchObject({
      status: 1,
      resolved: ['CHANGELOG.md'],
      left: left.map((path) => ({path}))
    })
    expect(left.map(project.read)).toEqual(before)
    expect(project.stage().cloture(['merge']).stdout).toContain('Left TODOS.md as it is. Its markers were staged')
  })
})

const purposes = {
  todos: {tasks: true, entries: false, index: false},
  log: {tasks: false, entries: true, index: false},
  index: {tasks: false, entries: false, index: true},
  map: {tasks: false, entries: false, index: false}
}
function merge(purpose, base, lead, other) {
  const textFor = (favoured) => mergeText({base, lead, other}, {...purposes[purpose], favoured}, 'en').text
  return withMarkers({ours: textFor('lead'), theirs: textFor('other')}, [])
}
const resume = (body) => `## Resume state, 2026-03-02\n\n${body}\n`
const table = (...rows) =>
  `| Page | Status | Checked on |\n|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`

test.each([
  [
    'removed, and moved',
    'todos',
    '## A\n\n- [ ] a\n- [ ] b\n\n## B\n',
    '## A\n\n- [ ] b\n\n## B\n',
    '## A\n\n- [ ] b\n\n## B\n\n- [ ] a\n',
    '## A\n\n- [ ] b\n\n## B\n'
  ],
  ['removed, and ticked', 'todos', '- [ ] a\n- [ ] b\n', '- [x] a\n- [x] b\n', '- [ ] b\n', '- [x] b\n'],
  [
    'removed, and given a sub-task',
    'todos',
    '- [ ] a\n  - [ ] b\n- [ ] z\n',
    '- [ ] z\n',
    '- [ ] a\n  - [ ] b\n  - [ ] c\n- [ ] z\n',
    '- [ ] c\n- [ ] z\n'
  ],
  [
    'a section emptied, and added to',
    'todos',
    '# T\n\n## A\n\n- a\n',
    '# T\n',
    '# T\n\n## A\n\n- a\n- b\n',
    '# T\n\n## A\n\n- b\n'
  ],
  [
    'the same words in two places',
    'todos',
    '## A\n\n- t\n\n## B\n\n- t\n',
    '## A\n\n- t\n\n## C\n\n- u\n',
    '## A\n\n- t\n- u\n',
    '## A\n\n- t\n- u\n\n## C\n\n- u\n'
  ],
  ['reordered, and added to', 'todos', '- a\n- b\n', '- c\n- a\n- b\n', '- b\n- a\n', '- c\n- b\n- a\n'],
  [
    'traps as a list',
    'todos',
    resume('**Know before touching**:\n\n- a\n- b'),
    resume('**Know before touching**:\n\n- a\n- c'),
    resume('**Know before touching**:\n\n- a\n- b\n- d'),
    resume('**Know before touching**:\n\n- a\n- c\n- d')
  ],
  [
    'fields on adjacent lines',
    'todos',
    resume('> **In progress**: a\n> **Next step**: b'),
    resume('> **In progress**: nothing\n> **Next step**: b'),
    resume('> **In progress**: c\n> **Next step**: d'),
    resume('> **In progress**: c\n> **Next step**: d')
  ],
  [
    'one title twice',
    'log',
    '# L\n',
    '# L\n\n## 2026-03-03, fix\n\n**What**: a\n',
    '# L\n\n## 2026-03-03, fix\n\n**What**: b\n',
    '# L\n\n## 2026-03-03, fix\n\n**What**: a\n\n## 2026-03-03, fix\n\n**What**: b\n'
  ],
  [
    'lines',
    'log',
    '[2026-03-01] a\n',
    '[2026-03-02] b\n[2026-03-01] a\n',
    '[2026-03-03] c\n[2026-03-01] a\n',
    '[2026-03-03] c\n[2026-03-02] b\n[2026-03-01] a\n'
  ],
  [
    'unreleased on both',
    'log',
    '## 1.0.0\n',
    '## Unreleased\n\n### Changed\n\n- a\n\n## 1.0.0\n',
    '## Unreleased\n\n### Changed\n\n- b\n\n## 1.0.0\n',
    '## Unreleased\n\n### Changed\n\n- a\n- b\n\n## 1.0.0\n'
  ],
  [
    'released, and added to',
    'log',
    '## Unreleased\n\n- a\n',
    '## 1.0.0\n\n- a\n',
    '## Unreleased\n\n- b\n- a\n',
    '## Unreleased\n\n- b\n\n## 1.0.0\n\n- a\n'
  ],
  [
    'rows restamped',
    'index',
    table('a | 🟡 | 2026-03-01', 'b | 🟡 | 2026-03-01'),
    table('a | ✅ | 2026-03-02'),
    table('a | ✅ | 2026-03-03', 'b | ✅ | 2026-03-03'),
    table('a | ✅ | 2026-03-03')
  ],
  [
    'a drawn tree',
    'map',
    '```\n├── a\n└── z\n```\n',
    '```\n├── a\n├── b\n└── z\n```\n',
    '```\n├── a\n├── c\n└── z\n```\n',
    '```\n├── a\n├── b\n├── c\n└── z\n```\n'
  ],
  [
    'a heading reworded, and added to',
    'map',
    '## A\n\n- a\n',
    '## B\n\n- a\n',
    '## A\n\n- a\n- b\n',
    '## B\n\n- a\n- b\n'
  ]
])('merging: %s', (_, purpose, base, lead, other, expected) => {
  expect(merge(purpose, base, lead, other)).toBe(expected)
})

test.each([
  ['a sentence', 'It is red.\n', 'It is blue.\n', 'It is green.\n'],
  ['a sentence that the other side removed', '# M\n\nIt is red.\n', '# M\n', '# M\n\nIt is blue.\n'],
  ['two new sentences in one place', '# M\n', '# M\n\nIt is blue.\n', '# M\n\nIt is green.\n'],
  ["a map's item", '- `a` reads\n', '- `a` writes\n', '- `a` sends\n'],
  ["a map's cell", table('a | x | y'), table('a | z | y'), table('a | w | y')]
])('only a person can choose: %s', (_, base, lead, other) => {
  expect(readingsOf(merge('map', base, lead, other).split('\n'))).toEqual({ours: lead, theirs: other})
  expect(readingsOf(merge('map', base, other, lead).split('\n'))).toEqual({ours: other, theirs: lead})
})

test('whatever two sides do to a task list, what either added is there once, and what either removed is gone', () => {
  const change = fc.tuple(fc.constantFrom('add', 'nest', 'remove', 'move', 'tick', 'section'), fc.nat(20), fc.nat(20))
  const changes = fc.array(change, {maxLength: 6})
  const base = ['## A', '- [ ] t1.', '- [ ] t2.', '- [ ] t3.', '## B', '- [ ] t4.', '## C', '- [ ] t5.', '- [ ] t6.']
  const play = (side, steps) => {
    const lines = [...base]
    for (const [index, [kind, first, second]] of steps.entries()) {
      const at = first % lines.length
      const isLeaf = lines[at].startsWith('-') && !lines[at + 1]?.startsWith(' ')
      const name = `${side}${index}.`
      const free = (wanted) => (lines[wanted]?.startsWith(' ') ? free(wanted + 1) : wanted)
      if (kind === 'add') lines.splice(free(at + 1), 0, `- [ ] ${name}`)
      if (kind === 'section') lines.splice(free(at + 1), 0, `## ${name}`)
      if (kind === 'nest' && isLeaf) lines.splice(at + 1, 0, `  - [ ] ${name}`)
      if (kind === 'tick') lines[at] = lines[at].replace('[ ]', '[x]')
      const [taken] = isLeaf && ['remove', 'move'].includes(kind) ? lines.splice(at, 1) : []
      if (taken && kind === 'move') lines.splice(free(1 + (second % lines.length)), 0, taken)
    }
    return `${lines
      .join('\n')
      .replace(/^## .*/gm, '\n$&\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim()}\n`
  }
  const names = (text) => text.match(/\w\d\./g) ?? []
  fc.assert(
    fc.property(changes, changes, (ours, theirs) => {
      const [old, lead, other] = [play('', []), play('l', ours), play('o', theirs)]
      const isKept = (name) => !name.startsWith('t') || (lead.includes(name) && other.includes(name))
      expect(names(merge('todos', old, lead, other)).sort()).toEqual(
        [...new Set(names(lead + other))].filter(isKept).sort()
      )
      expect(merge('todos', old, lead, old)).toBe(lead)
      expect(merge('todos', old, old, other)).toBe(other)
    }),
    {seed: 20260305, numRuns: 300}
  )
})
