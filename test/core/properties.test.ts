import fc from 'fast-check'
import fs from 'node:fs'
import {join} from 'node:path'
import {describe, expect, test} from 'vitest'
import {namesDefinedIn, spellingsOf, wordsIn} from '../../src/claims/name/code.js'
import {NameSearch} from '../../src/claims/name/search.js'
import {Git} from '../../src/git/git.js'
import {listCommit} from '../../src/snapshot/listing.js'
import {OldListings} from '../../src/snapshot/old-listings.js'
import {PackedPaths} from '../../src/support/packed-paths.js'
import {PathList} from '../../src/support/path-list.js'
import {english, mapMarkdown, oldPage} from '../support/fixtures.js'
import {Project, cli, isWindows, lines, link, moved, plus} from '../support/project.js'

const sources = ['src/cart/total.ts', 'src/stock/count.ts', 'src/post/label.ts', 'src/post/a.ts', 'lib/b.ts']
const pages = ['CODEMAP.md', 'docs/cart.md', 'AGENTS.md']
const source = fc.constantFrom(...sources)
const sentence = fc.oneof(
  source.map((path) => `See \`${path}\`.`),
  source.map((path) => `See \`${path}:2\`.`),
  source.map((path) => `See [it](/${path}).`),
  source.map((path) => `\`sumLines()\` is in \`${path}\`.`),
  fc.constantFrom('Run `npm run lint`.', 'See [top](#nowhere).', 'See `src/Cart/total.ts`.')
)

// Each step looks at the project, so that it can do nothing where it does not apply.
const step = fc.oneof(
  fc.tuple(fc.constant('say'), fc.constantFrom(...pages), sentence),
  fc.tuple(fc.constantFrom('edit', 'delete'), source),
  fc.tuple(fc.constant('move'), source, source),
  fc.tuple(fc.constantFrom('tick', 'bare', 'unscript'))
)
const steps = fc.array(step, {minLength: 1, maxLength: 4})
const history = fc.array(steps, {minLength: 1, maxLength: 3})

function play(project, moves, lineEnd = '\n') {
  const add = (text) => (old) => old + `\n${text}\n`.replaceAll('\n', lineEnd)
  for (const [kind, path, other] of moves) {
    const exists = path && project.has(path)
    if (kind === 'say') project.write({[path]: add(other)})
    if (kind === 'edit')
      project.write({[path]: exists ? (old) => `// edit ${old.length}\n${old}` : lines(4, (n) => `${path} line ${n}`)})
    if (kind === 'delete' && exists) project.write({[path]: null})
    if (kind === 'move' && exists && !project.has(other)) project.write({[other]: moved(path)})
    if (kind === 'tick') project.write({'TODOS.md': add('- [x] Done')})
    if (kind === 'bare') project.write({[oldPage]: `# Bare${lineEnd}`})
    if (kind === 'unscript') project.write({'package.json': '{}\n'})
  }
  return project
}

function build(commits, lineEnd = '\n') {
  const project = new Project(
    mapMarkdown({...english, 'AGENTS.md': '# Agents\n'}, (text) => text.replaceAll('\n', lineEnd))
  )
  for (const moves of commits) play(project, moves, lineEnd).commit()
  return project
}

const holds = (...args) => fc.assert(fc.asyncProperty(...args), {seed: 20260302, numRuns: 15})
const identity = ({rule, path, subject}) => `${rule} ${path} ${subject}`

test('a warm run equals a cold one, after any history', () =>
  holds(history, steps, async (commits, last) => {
    const project = build([])
    for (const moves of commits) await play(project, moves).commit().check()
    play(project, last).stage()
    for (const staged of [true, false])
      expect(await project.check({staged})).toEqual(await project.check({staged, cache: false}))
  }))

test('the hook equals the whole head minus the whole base', () =>
  holds(history, steps, async (commits, last) => {
    const project = build(commits)
    const base = (await project.check()).findings
    const hook = (await play(project, last).stage().check({staged: true})).findings
    const head = (await project.commit().check()).findings
    for (const old of base) {
      const isRaised = (now) => old.rule !== 'dead-path' && old.severity === 'warning' && now.severity === 'error'
      const index = head.findIndex((now) => identity(now) === identity(old) && !isRaised(now))
      if (index >= 0) head.splice(index, 1)
    }
    expect(hook.map(identity).sort()).toEqual(head.map(identity).sort())
  }))

test('a fix removes its finding, adds no error, and settles', () =>
  holds(history, async (commits) => {
    const project = build(commits)
    const before = await project.check()
    const after = project.json(['check', '--fix'])
    expect(after.findings.filter(({fixable}) => fixable)).toEqual([])
    expect(after.summary.errors).toBeLessThanOrEqual(
      before.summary.errors - before.findings.filter(({fixable, severity}) => fixable && severity === 'error').length
    )
    project.commit().cloture(['check', '--fix'])
    expect(project.status()).toBe('')
  }))

test('line ends, time zone and locale change nothing', () =>
  holds(history, async (commits) => {
    const judged = (lineEnd, env) =>
      JSON.stringify(build(commits, lineEnd).json(['check'], {env})).replace(/\b[\da-f]{40}\b|\b[\da-f]{7}\b/g, '')
    expect(judged('\r\n', {TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8'})).toBe(
      judged('\n', {TZ: 'America/Adak', LC_ALL: 'C'})
    )
  }))

describe('the cache', () => {
  const drifted = () =>
    new Project(english, {'src/post/tag.ts': moved('src/post/label.ts')}, {'src/cart/total.ts': plus('//')})
  const filesOf = (project) =>
    fs.readdirSync(project.path('.git/cloture/cache')).map((name) => project.path(`.git/cloture/cache/${name}`))

  test.each([
    ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
    ['altered into other valid JSON', (bytes) => bytes.toString().replaceAll('label', 'table')],
    ['from another build', (bytes) => `${'0'.repeat(16)}${bytes.subarray(16)}`]
  ])('costs only time when %s', async (_, damage) => {
    const project = drifted()
    const report = await project.check()
    for (const file of filesOf(project)) fs.writeFileSync(file, damage(fs.readFileSync(file)))
    expect(await project.check()).toEqual(report)
  })

  test('is not misled by rewritten history, or by merges', async () => {
    const project = drifted()
    await project.check()
    project.git('checkout', '--quiet', '-b', 'other', 'HEAD~2')
    expect(await project.commit({'docs/cart.md': plus('More.')}).findings()).toEqual([])
    project.git('merge', '--quiet', '--no-edit', 'main')
    expect(await project.check()).toEqual(await project.check({cache: false}))
  })

  test.skipIf(isWindows)('of compiled code is not believed when it is damaged', () => {
    const project = drifted().stage({'src/cart/sum.ts': moved('src/cart/total.ts')})
    const hook = () => project.cloture(['check', '--staged'], {env: {TMPDIR: project.home}}).output
    const report = hook()
    const saved = () => fs.readdirSync(project.home, {recursive: true}).find((name) => name.endsWith('main.js'))
    // A machine that runs it only once would save for nothing.
    expect(saved()).toBeUndefined()
    expect([hook(), hook()]).toEqual([report, report])
    const file = join(project.home, saved())
    fs.writeFileSync(file, fs.readFileSync(file).fill(7, 5000, 90_000))
    expect([hook(), report]).toEqual([report, expect.stringContaining('dead-path')])
  })

  test('may be written by several runs at once', async () => {
    const project = drifted()
    const runs = await Promise.all([1, 2, 3, 4].map(() => project.start(process.execPath, [cli, 'check'])))
    expect(new Set([...runs.map(({output}) => output), project.cloture(['check']).output]).size).toBe(1)
  })

  test('drops what it no longer needs', async () => {
    const project = new Project()
    const sizes = []
    for (let round = 0; round < 6; round += 1) {
      const page = (n) => [`d${n}/AGENTS.md`, lines(100, (k) => `## Heading ${round} ${n} ${k} ${'long '.repeat(10)}`)]
      await project.write(Object.fromEntries(Array.from({length: 210}, (_, n) => page(n)))).check()
      sizes.push(filesOf(project).reduce((sum, file) => sum + fs.statSync(file).size, 0))
    }
    expect(sizes[5]).toBeLessThan(sizes[2] * 1.05)
  })
})

test('a packed list of paths, however it was changed, answers as a plain one does', () => {
  const name = fc.constantFrom('a', 'A', 'b.md', 'a-b', 'é', 'a\nb.md', 'skills')
  const path = fc.array(name, {minLength: 1, maxLength: 3}).map((names) => names.join('/'))
  const paths = fc.uniqueArray(path).map((list) => list.sort())
  const patterns = [/\.md$/, /^a[^/]*$/, /(?<!skills\/)a$/, /(?:^|\/)a(?![^/]*b)/i, /^/]
  fc.assert(
    fc.property(paths, paths, path, (start, toggles, asked) => {
      const packed = new PathList(PackedPaths.of(start)).toggled(toggles)
      const expected = [...start, ...toggles].filter((each) => start.includes(each) !== toggles.includes(each)).sort()
      const plain = new PathList(expected)
      // Past a few searches, a list answers from an index.
      for (let search = 0; search < 10; search += 1) plain.endingWith('x')
      for (const question of ['has', 'under', 'children', 'endingWith', 'ignoringCase'])
        expect(packed[question](asked)).toEqual(plain[question](asked))
      for (const pattern of patterns)
        expect(packed.matching(pattern)).toEqual(expected.filter((each) => pattern.test(each)))
      expect(packed.all).toEqual(expected)
    }),
    {seed: 20260302, numRuns: 300}
  )
})

test('old commits, read folder by folder, have the files that git lists', async () => {
  const project = new Project(
    {
      'a/b/c.ts': '1',
      'a/b.ts': '2',
      'a-b/b/c.ts': '1',
      a0: '3',
      'e\u0301/z.md': '4',
      'f.md': '5',
      '😀': '6',
      '\uff21': '7'
    },
    {'a/b/c.ts': '8', 'copy/b/c.ts': '1', ...(!isWindows && {'a/link': link('b')})},
    {'a/b.ts': null}
  )
  const git = new Git(project.dir)
  const listings = new OldListings(git)
  const described = ({paths, special, entry}) => [
    [...special],
    paths.all.map((path) => [path, entry(path).id, entry(path).storedPath])
  ]
  for (const commit of project.git('rev-list', 'HEAD').trim().split('\n'))
    expect(described(listings.of(commit))).toEqual(described(await listCommit(git, commit)))
  expect(listings.of('1'.repeat(40))).toBeUndefined()
})

test('the search for names, which looks at a few lines, finds what a reading of the whole file does', () => {
  const names = ['sumLines', 'MAX_ITEMS', 'cart.total', '--dry-run']
  const spellings = [...names, 'dryRun', 'sumLines2', '9sumLines', 'shop.cart.total.x']
  const piece = fc.constantFrom(
    ...spellings,
    'function ',
    'option(',
    ' = ',
    '"',
    ' // ',
    '/* ',
    ' */',
    ' ',
    '\n',
    '\r\n'
  )
  fc.assert(
    fc.property(fc.array(piece, {maxLength: 20}), (pieces) => {
      // A comment that is cut out of the middle of a word joins its halves, which no language does.
      const text = pieces.join('').replaceAll('/* ', ' /* ')
      const [snapshot, files] = [{read: () => [Buffer.from(text)]}, {paths: ['a.ts'], ids: ['1']}]
      const isHeld = (name: string) => spellingsOf(name).some((spelling) => wordsIn(text).has(spelling))
      expect(new NameSearch().unusedIn(snapshot, files, names)).toEqual(names.filter((name) => !isHeld(name)))
      const search = new NameSearch()
      search.seek(names)
      for (const name of names)
        expect(search.definerOf(name, snapshot, files)).toBe(
          isHeld(name) && namesDefinedIn(text).has(name) ? 'a.ts' : undefined
        )
    }),
    {seed: 20260302, numRuns: 500}
  )
})

test('the code that every run loads leaves out the Markdown parser', () => {
  expect(fs.readFileSync(join(cli, '../main.js'), 'utf8').includes('strip_references')).toBe(false)
})
