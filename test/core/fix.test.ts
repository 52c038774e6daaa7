import {expect, test} from 'vitest'
import {child, code, english, monorepo, oldPage, token} from '../support/fixtures.js'
import {Project, brief, lines, moved, plus, replacing} from '../support/project.js'

const label = 'src/post/label.ts'
const count = 'src/stock/count.ts'
const onTop = (text) => `import './a.js'\nimport './b.js'\n${text}`

function fixed(text, files, ...commits) {
  const project = new Project({...code, ...files, 'AGENTS.md': text}, ...commits)
  project.cloture(['check', '--fix'])
  return project.read('AGENTS.md')
}

test.each([
  [
    'a chain of renames',
    `\`${label}\``,
    [{'src/post/a.ts': moved(label)}, {'lib/b.ts': moved('src/post/a.ts')}],
    '`lib/b.ts`'
  ],
  [
    'a folder and a glob',
    '`src/post/`, `src/post/*.ts`',
    [{'src/mail': moved('src/post')}],
    '`src/mail/`, `src/mail/*.ts`'
  ],
  ['a bare name', '`label.ts`', [{'src/post/tag.ts': moved(label)}], '`tag.ts`'],
  [
    'a link with its label',
    `[\`${label}\`](./${label}#top)`,
    [{'src/post/my tag.ts': moved(label)}],
    '[`src/post/my tag.ts`](./src/post/my%20tag.ts#top)'
  ],
  [
    'a tree entry',
    '```\nsrc/\n├── cart/\n└── post/  # labels\n```',
    [{'src/mail': moved('src/post')}],
    '```\nsrc/\n├── cart/\n└── mail/  # labels\n```'
  ],
  ['letter case', '`src/Post/Label.ts`', [], `\`${label}\``],
  ['a range of lines', `\`${count}:3-5\` [a](${count}#L3)`, [{[count]: onTop}], `\`${count}:5-7\` [a](${count}#L5)`],
  [
    'a rename and a moved line together',
    `\`${count}:3\``,
    [{'src/stock/n.ts': moved(count)}, {'src/stock/n.ts': onTop}],
    '`src/stock/n.ts:5`'
  ]
])('it follows %s', (_, text, commits, expected) => {
  expect(fixed(text, {}, ...commits)).toBe(expected)
})

test.each([
  [
    'a deletion beside a namesake',
    `\`${label}\``,
    {},
    [{[label]: null, 'lib/label.ts': lines(9, (n) => `other(${n})`)}]
  ],
  [
    'one of two equal files',
    '`src/a/x.ts`',
    {'src/a/x.ts': 'export {}\n'},
    [{'src/a': null, 'src/b/y.ts': 'export {}\n', 'src/c/z.ts': 'export {}\n'}]
  ],
  ['a folder poured into another', '`src/post/`', {}, [{'src/cart/label.ts': moved(label)}]],
  [
    'a line that now stands twice',
    '`src/a.ts:1`',
    {'src/a.ts': 'startEngine()\n'},
    [{'src/a.ts': '// a\nstartEngine()\nstartEngine()\n'}]
  ]
])('it does not guess at %s', (_, text, files, commits) => {
  expect(fixed(text, files, ...commits)).toBe(text)
})

test('a line number that was noted before an edit in the same commit is reported, not renumbered', async () => {
  const project = new Project({'notes.txt': 'apples are red\nvouchers expire yearly\n'})
  project.commit({'notes.txt': (text) => `pears are green\n${text}`, 'AGENTS.md': 'Vouchers expire (`notes.txt:2`).\n'})
  const {findings} = await project.commit({'notes.txt': onTop}).check()
  expect(findings).toMatchObject([{rule: 'dead-line', fixable: false}])
})

test('links follow their document when it moves', () => {
  const project = new Project(
    {...code, 'a/AGENTS.md': `# Notes\n\nSee [the label](../${label}).\n`},
    {'a/b/AGENTS.md': moved('a/AGENTS.md')}
  )
  expect(project.cloture(['check', '--fix']).status).toBe(0)
  expect(project.read('a/b/AGENTS.md')).toContain(`(../../${label})`)
})

test('it follows a plain `mv` that git has not been told of', () => {
  const project = new Project(english).write({'src/post/tag.ts': moved(label)})
  expect(project.cloture(['check', '--fix']).status).toBe(0)
  expect(project.read('CODEMAP.md')).toContain('src/post/tag.ts')
})

test('it adds index rows and pointers, and a second run changes nothing', async () => {
  const project = new Project(monorepo, {
    ...child('apps/web'),
    'docs/stock.md': english['docs/cart.md'].replaceAll('cart', 'stock'),
    'archives/README.md': replacing(/\| 2026-01-20.*\n/, '')
  })
  expect(brief(project.json(['check', '--fix', '--strict']))).toEqual([])
  expect(project.read('archives/README.md')).toBe(english['archives/README.md'])
  expect(project.read('docs/README.md')).toContain('| [stock](stock.md) | `src/stock/**` | ✅ | 2026-03-02 |\n')
  project.commit().cloture(['check', '--fix'])
  expect(project.status()).toBe('')
})

test('a page that was archived is not followed into the archives', async () => {
  const project = new Project({...english, 'docs/fax.md': english[oldPage], 'AGENTS.md': '[fax](docs/fax.md)\n'})
  const {findings} = await project
    .commit({'archives/2026-03/docs/fax.md': moved('docs/fax.md')})
    .check({rules: ['dead-link']})
  expect(findings).toMatchObject([{fixable: false, message: expect.stringContaining('was archived')}])
})

test('the JSON carries the exact edit, and a dry run shows it without writing or leaking', () => {
  const project = new Project(
    {...code, 'AGENTS.md': `${token}\nSee \`${label}\`.\n`},
    {'src/post/tag.ts': moved(label)}
  )
  expect(project.json(['check']).findings[1].fix).toEqual({
    path: 'AGENTS.md',
    line: 2,
    column: 6,
    remove: label,
    insert: 'src/post/tag.ts'
  })
  const {output} = project.cloture(['check', '--fix', '--dry-run'])
  expect(output).toContain('+See `src/post/tag.ts`.')
  expect(output).not.toContain(token.slice(4))
  expect(project.status()).toBe('')
})

test('with --staged it mends only what the commit broke', () => {
  const project = new Project(english, {'AGENTS.md': '`src/Cart/total.ts`\n'}).stage({
    'src/post/tag.ts': moved(label),
    'TODOS.md': plus('')
  })
  expect(project.cloture(['check', '--staged', '--fix']).output).toContain('Stage them')
  expect(project.git('diff', '--name-only')).toBe('CODEMAP.md')
})

test.each([
  ['lines of one wording', `- \`${count}:3\`\n- \`${count}:5\`\n`, `- \`${count}:5\`\n- \`${count}:7\`\n`],
  ['one line', `From \`${count}:3\` to \`${count}:5\`.\n`, `From \`${count}:5\` to \`${count}:7\`.\n`],
  [
    'a label',
    `[count.ts:3](${count}#L3), [line 5](${count}#L5)\n`,
    `[count.ts:5](${count}#L5), [line 7](${count}#L7)\n`
  ]
])('a line is renumbered once, onto a number that was cited before, in %s', (_, text, expected) => {
  expect(fixed(text, {}, {[count]: onTop})).toBe(expected)
})

test('citations that were renumbered and reworded at once are left as they are', () => {
  const mended = `Counting opens at \`${count}:5\`.\n\nIt closes at \`${count}:7\`.\n`
  const old = `Start: \`${count}:3\`.\n\nEnd: \`${count}:5\`.\n`
  expect(fixed(old, {}, {[count]: onTop}, {'AGENTS.md': mended})).toBe(mended)
})

test('a citation whose sentence was reworded is dated anew', () => {
  const reworded = {'AGENTS.md': `Counting opens at \`${count}:3\`.\n`}
  expect(fixed(`Start: \`${count}:3\`.\n`, {}, {[count]: onTop}, reworded)).toBe(reworded['AGENTS.md'])
})

test.each(['sha1', 'sha256'])('one empty file does not stand for another, in %s', (format) => {
  const project = new Project().write({'.git': null})
  project.git('init', '--quiet', `--object-format=${format}`)
  project.commit({'AGENTS.md': 'See `src/a.py`.\n', 'src/a.py': ''}).commit({'src/b.py': moved('src/a.py')})
  expect(project.json(['check']).findings.map(({fixable}) => fixable)).toEqual([false])
})

test('a new citation is not as old as another that reads like it', () => {
  const [old, added] = [
    `Shelves end at \`${count}:12\`.\n`,
    `Imports are at \`${count}:1\`, and see \`${count}:12\`.\n`
  ]
  expect(fixed(old, {}, {[count]: onTop, 'AGENTS.md': old + added})).toBe(old.replace(':12', ':14') + added)
})

test("another route's page is no rename, however much boilerplate it shares", () => {
  const page = (name) => `${lines(12, (n) => `import {part${n}} from 'kit'`)}export const ${name} = 1\n`
  const change = {'app/users': null, 'app/orders/page.tsx': page('orders')}
  expect(fixed('`app/users/page.tsx`', {'app/users/page.tsx': page('users')}, change)).toBe('`app/users/page.tsx`')
})

test('a page that moved keeps its one row', () => {
  const project = new Project(english, {'docs/ops/cart.md': moved('docs/cart.md')})
  project.cloture(['check', '--fix'])
  expect(project.read('docs/README.md')).toBe(english['docs/README.md'].replace('(cart.md)', '(ops/cart.md)'))
})

test('a path in a heading is mended only when no link leads to that heading', () => {
  const [heading, rename] = [`## About \`${label}\`\n`, {'src/post/tag.ts': moved(label)}]
  const linked = `${heading}\n[Up](#about-srcpostlabelts)\n`
  expect([fixed(heading, {}, rename), fixed(linked, {}, rename)]).toEqual([heading.replace('label', 'tag'), linked])
})

test.each([
  ['a blank line', `See \`${count}:61\`.\n`],
  ['far from the name that it quotes', `\`lastShelf\` is at \`${count}:3\`.\n`]
])('a citation that led to %s from the start is not renumbered', (_, text) => {
  const source = `${lines(60, (n) => `const shelfNumber${n} = ${n}`)}\nconst lastShelf = 60\nconst firstShelf = 1\n`
  expect(fixed(text, {[count]: source}, {[count]: onTop})).toBe(text)
})

test('a level that moved keeps its one pointer', () => {
  const project = new Project(monorepo, {'apps/desk': moved('apps/till')})
  project.cloture(['check', '--fix'])
  expect(project.read('CODEMAP.md')).toBe(monorepo['CODEMAP.md'].replace('apps/till', 'apps/desk'))
})

test('a file that was put away as deprecated is not followed', () => {
  expect(fixed(`\`${label}\``, {}, {'docs/deprecated/label.ts': moved(label)})).toBe(`\`${label}\``)
})

test.each([
  ['was merged with another', [{'src/all/label.ts': moved(label), 'src/all/count.ts': moved(count)}]],
  [
    'has lost its files since',
    [{'src/mail': moved('src/post')}, {'src/mail/label.ts': null, 'src/mail/other.md': 'Other.\n'}]
  ]
])('a folder that %s is not followed', (_, commits) => {
  expect(fixed('`src/post/`', {}, ...commits)).toBe('`src/post/`')
})
