import {describe, expect, test} from 'vitest'
import {english, random, token} from '../support/fixtures.js'
import {GitHub} from '../support/github.js'
import {fencesIn} from '../support/product.js'
import {Project, brief, lines, moved, plus, productRoot, replacing} from '../support/project.js'
import {checkOut, payloadOf, pullRequest, runAction} from '../support/runner.js'

const guide = `# Shop

A parcel is offered four times, as \`maxAttempts\` sets out.

- \`weighParcel\` always rounds up.
- Keep commits small.

| Setting | Default |
|---|---|
| \`--depot-port\` | 7400 |

The code has 3 folders under \`src/\`:

1. \`src/cart/\`: money
2. \`src/post/\`: labels
3. \`src/stock/\`: shelves

The depot closes at noon on public holidays. Ask first.
`
const shop = {
  'AGENTS.md': guide,
  'src/cart/total.ts': 'export const depotPort = 7400\n',
  'src/post/attempts.ts': 'export const maxAttempts = 4\n',
  'src/stock/weigh.py': `def weigh_parcel(grams):\n${lines(9, (n) => `    check(grams, ${n * 100})`)}    return ceil(grams)\n`
}
const fiveAttempts = {'src/post/attempts.ts': replacing('4', '5')}
const places = ({passages}) => passages.map(({path, line}) => `${path}:${line}`)

/** Reviews one staged change, and takes it back. */
function trying(project, files, ...args) {
  const result = project.stage(files).json(['review', '--staged', ...args])
  project.git('reset', '--quiet', '--hard')
  return result
}

describe('review', () => {
  test('points at what each kind of change bears on, and at nothing else', () => {
    const project = new Project({...shop, 'GEMINI.md': 'Be brief. The depot closes\r\nat noon on public holidays.\r\n'})
    const cases = [
      [fiveAttempts, ['AGENTS.md:3']],
      [{'src/stock/weigh.py': replacing('ceil', 'floor')}, ['AGENTS.md:5']],
      [{'src/cart/total.ts': replacing('7400', '7500')}, ['AGENTS.md:10']],
      [{'src/refunds/index.ts': 'export {}\n'}, ['AGENTS.md:12', 'AGENTS.md:16']],
      [{'AGENTS.md': replacing('noon', 'midnight')}, ['GEMINI.md:1']],
      [{'src/cart/total.ts': plus('export const currency = "EUR"')}, []],
      // The passage was rewritten, its twin was only deleted, and a rename changes no count.
      [{...fiveAttempts, 'AGENTS.md': replacing('four', 'five')}, []],
      [{'GEMINI.md': 'Be brief.\n'}, []],
      [{'src/cart/sum.ts': moved('src/cart/total.ts')}, []]
    ]
    for (const [files, expected] of cases) expect(places(trying(project, files))).toEqual(expected)
  })

  test('a fenced block is one passage, and the text shows only what matters of a tall one', () => {
    const block = (others) => `\`\`\`ts\n${lines(others, () => 'await step()')}maxAttempts = 4\n\`\`\`\n`
    const project = new Project({...shop, 'AGENTS.md': `${block(4)}\n${block(11)}`}).write(fiveAttempts)
    expect(project.json(['review']).passages).toMatchObject([
      {line: 2, endLine: 6, focus: [6]},
      {line: 10, endLine: 21, focus: [21], text: expect.stringMatching(/^await step/)}
    ])
    expect(project.cloture(['review']).stdout).toMatch(
      /:2-6\n {2}> await[^]*:10-21\n {2}> 21: maxAttempts = 4\n {2}The/
    )
  })

  test('a corrected path is no sentence, so it has no twin', () => {
    const sample = (name) => `# Notes\n\n\`\`\`text\nAGENTS.md:1 error\n  ${name}.ts is gone.\n\`\`\`\n`
    const project = new Project({'AGENTS.md': sample('a'), 'CLAUDE.md': sample('b')})
    expect(places(trying(project, {'AGENTS.md': replacing('AGENTS', 'GEMINI')}))).toEqual([])
  })

  test('the manual shows what it prints', () => {
    const {stdout} = new Project(shop).write(fiveAttempts).cloture(['review'])
    expect(fencesIn('docs/review.md', 'console')[0]).toBe(`$ cloture review\n${stdout}`)
  })

  test('`--base` joins the commits and the uncommitted work, through a rename', () => {
    const project = new Project(shop, {'src/post/tries.ts': moved('src/post/attempts.ts')})
    project.write({'src/post/tries.ts': replacing('4', '5'), 'src/cart/total.ts': replacing('7400', '7500')})
    const {passages} = project.json(['review', '--base', 'HEAD~1'])
    expect(passages.find(({line}) => line === 3).changes).toEqual([
      {path: 'src/post/attempts.ts', line: 1, change: 'removed', text: 'export const maxAttempts = 4'},
      {path: 'src/post/tries.ts', line: 1, change: 'added', text: 'export const maxAttempts = 5'}
    ])
    expect(project.json(['review', '--base', 'HEAD~1', '--limit', '1']).passages).toEqual(passages.slice(0, 1))
    expect(project.json(['review', '--staged']).passages).toEqual([])
    expect(project.cloture(['review', '--limit', '0'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/whole number/)
    })
    expect(project.cloture(['review'], {env: {CLOTURE_LANG: 'fr'}}).stdout).toContain('Relisez chaque passage')
  })

  test('blanks secrets, even one line of a key, and caps what is generated or huge', () => {
    const body = (seed) => [`MIIEow${random('a', 58)}`, `maxAttempts+${random(seed, 52)}`, random('c', 64)].join('\n')
    const key = (seed) => `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${body(seed)}\n-----END RSA PRIVATE KEY-----\n`
    const project = new Project({...shop, 'deploy.pem': key('old'), 'yarn.lock': 'maxAttempts 3\n', 'big.csv': '3\n'})
    const shown = (files) => JSON.stringify(trying(project, files).passages[0].changes)
    expect(shown({'src/post/attempts.ts': `export const maxAttempts = 5, key = '${token}'\n`})).not.toContain(token)
    expect(shown({'deploy.pem': key('new').replace('maxAttempts', 'x')})).not.toContain(random('old', 52))
    expect(
      trying(project, {'yarn.lock': 'maxAttempts 5\n', 'big.csv': lines(60_000, () => 'maxAttempts')})
    ).toMatchObject({
      passages: [],
      notes: [expect.stringMatching(/`big.csv` and `yarn.lock`/)]
    })
  })

  test('works before the first commit, and leaves records of the past alone', () => {
    expect(new Project().write(shop).json(['review'])).toMatchObject({status: 0, passages: []})
    const past = {'CHANGELOG.md': plus('`maxAttempts` is 4.'), 'docs/decisions/0001-post.md': '`maxAttempts` is 4.\n'}
    expect(places(trying(new Project({...english, ...shop}, past), fiveAttempts))).toEqual(['AGENTS.md:3'])
  })
})

describe('where it reaches people', () => {
  const page = 'docs/cart.md'
  const vouchers = {...english, [page]: `${english[page]}\nVouchers come off before tax.\n\nA cart holds 50 lines.\n`}
  const lineOf = (text) => vouchers[page].split('\n').findIndex((line) => line.includes(text)) + 1

  test('drift outlives an edit of the page, names its passages, and `verify` recalls it', async () => {
    const project = new Project({...vouchers, 'src/cart/limit.ts': 'export const most = 50\n'})
    project.cloture(['verify', page])
    const stamp = project.commit().git('rev-parse', '--short=7', 'HEAD')
    project
      .commit({'src/cart/limit.ts': replacing('50', '80')})
      .commit({[page]: replacing('come off', 'are taken off')})
    const hint = `\`git diff ${stamp} -- src/cart/limit.ts\` shows the change, which bears most on line ${lineOf('50 lines')}.`
    expect((await project.check()).findings).toMatchObject([
      {rule: 'doc-drift', message: expect.stringContaining(hint)}
    ])

    // The drift is old by now, so only the review speaks of a later change.
    project.stage({'src/cart/total.ts': replacing('applyVoucher()', 'applyVoucher(tax)')})
    expect(await project.hook()).toEqual([])
    expect(places(project.json(['review', '--staged']))).toContain(`${page}:${lineOf('before tax')}`)
    expect(project.cloture(['verify', page]).stdout).toContain(
      `Changed since the last stamp (${stamp}, 2026-03-03): \`src/cart/limit.ts\` and \`src/cart/total.ts\`.`
    )
    expect(await project.commit().findings({rules: ['doc-drift']})).toEqual([])
  })

  test.each([
    ['no digest', () => {}],
    ['a digest', (project) => project.cloture(['verify', page])]
  ])('drift outlives the renaming of a page whose stamp has %s', async (_, stamp) => {
    const project = new Project(vouchers)
    stamp(project)
    project.commit().commit({'src/cart/total.ts': plus('// More')})
    const drift = (options) => project.findings({rules: ['doc-drift'], ...options})
    project.stage({'docs/basket.md': moved(page)})
    expect([await drift(), await drift({staged: true})]).toEqual([['warning doc-drift docs/basket.md:2'], []])
    project.commit().commit({'docs/shop/basket.md': moved('docs/basket.md')})
    expect(await drift()).toEqual(['warning doc-drift docs/shop/basket.md:2'])
  })

  test('a page hears of a change outside its scope only when a name that it holds went', () => {
    const project = new Project({
      ...vouchers,
      [page]: `${vouchers[page]}\nPaying calls \`printLabel\` with the address.\n`
    })
    const onPage = (edit) =>
      places(trying(project, {'src/post/label.ts': edit})).filter((place) => place.startsWith(page))
    expect([onPage(replacing('=> address', '=> 50')), onPage(replacing('printLabel', 'stamp'))]).toEqual([
      [],
      [`${page}:${vouchers[page].split('\n').length + 1}`]
    ])
  })

  test('`verify --scope` sets a scope, and refuses one that matches nothing', () => {
    const project = new Project(english, {'docs/post.md': '# Post\n'})
    const verify = (...args) => project.cloture(['verify', '--date', '2026-03-05', ...args])
    expect(verify('docs/post.md', '--dry-run').stdout).toContain('can never drift')
    expect(verify('docs/post.md', '--scope', 'post')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/`post`.*matches no file/)
    })
    expect(project.status()).toBe('')
    verify('docs/post.md', page, '--scope', 'src/post/**', '--scope', 'package.json')
    for (const path of ['docs/post.md', page])
      expect(project.read(path)).toMatch(
        /^> \*\*Status.*digest \w{12}\n> \*\*Scope\*\*: `src\/post\/\*\*`, `package.json`\n\n/
      )
    expect(
      brief(
        project
          .commit()
          .commit({'src/post/label.ts': plus('// more')})
          .json(['check'])
      )
    ).toEqual(['warning doc-drift docs/cart.md:2', 'warning doc-drift docs/post.md:2'])
  })

  test("`close --prepare` lists the user's commits and passages, and not a colleague's", () => {
    const project = new Project({...english, ...shop}, fiveAttempts)
    project.email = 'colleague@example.invalid'
    project.commit({'src/cart/total.ts': replacing('7400', '7500')})
    project.email = undefined
    const worklist = project.json(['close', '--prepare'])
    expect([worklist.commits, places(worklist)]).toEqual([
      [{id: project.git('rev-parse', 'HEAD^'), subject: 'Change'}],
      ['AGENTS.md:3']
    ])
    expect(project.cloture(['close', '--prepare']).stdout).toMatch(/ Change\n\nPassages.*\nAGENTS.md:3\n/)
  })

  test('the Action lists them with links, as text, and passes', async () => {
    const project = new Project({...shop, 'AGENTS.md': guide.replace('sets out', 'sets out | @all <b>')})
    const before = project.git('rev-parse', 'HEAD')
    const payload = pullRequest(project, fiveAttempts)
    const github = await GitHub.start()
    const run = (event, sent, inputs) =>
      runAction(project, event, sent, {workspace: checkOut(project, 'merge'), github, inputs})
    const {status, summary} = await run('pull_request', payload, {comment: true})
    expect([status, github.comments.length]).toEqual([0, 1])
    for (const text of [summary, github.comments[0].body])
      expect(text).toMatch(/AGENTS\.md\?plain=1#L3\).*\\\| @\u2060all \\<b\\>.*maxAttempts = 5`/)
    const push = payloadOf('push', {before, deleted: false, forced: false})
    expect((await run('push', push, {})).summary).toContain('maxAttempts = 5')
    expect((await run('push', push, {review: false})).summary).not.toContain('maxAttempts')
  })
})

test('the measure of foresight counts a rewrite and a commit of code alone', () => {
  const project = new Project(shop, {'notes.csv': 'a\n'}, {...fiveAttempts, 'AGENTS.md': replacing('four', 'five')})
  expect(project.exec(process.execPath, [`${productRoot}/tools/foresight/run.mjs`, '.']).stdout).toMatch(
    /In all: 1 of 1 \(100%\) rewrites foreseen\. .* 0\.0 lines .* 1 of 1 \(100%\) get none/
  )
})
