import {pathToFileURL} from 'node:url'
import {describe, expect, test} from 'vitest'
import {code, invoiceSkill, invoices, skill} from '../support/fixtures.js'
import {Project, brief, lines, link, moved, plus} from '../support/project.js'
import {runAction} from '../support/runner.js'

const saying = (text, files = {}) => new Project({...code, 'AGENTS.md': `${text}\n`, ...files})
const rulesOf = async (project) => (await project.check()).findings.map(({severity, rule}) => `${severity} ${rule}`)
const label = 'src/post/label.ts'
const fence = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``

describe('once the file is deleted', () => {
  test.each([
    'Labels come from `src/post/label.ts`.',
    '- `src/post/label.ts` - Legacy label printer',
    '- `src/post/label.ts` - Deleted parcels get no label',
    'Duplicates are removed by `src/post/label.ts`.',
    '- Crash-safe writes:\n  - Helpers: `src/post/label.ts` (truncates to avoid stale bytes).',
    'Labels come from `label.ts`.',
    'Labels come from `post/label.ts`.',
    'Labels come from `/src/post/label.ts`.',
    'Labels come from `src\\post\\label.ts`.',
    'Labels come from `src/post/*.ts`.',
    'See `src/{cart,post}/`.',
    'See `src/post/label.ts` for examples.',
    'All printing is in `src/post/label.ts` (`print`, `mix`, etc.).',
    'We call "label" what `src/post/label.ts` prints.',
    '标签由 `src/post/label.ts` 生成。',
    'Run `node src/post/label.ts --all`.',
    'Run `npx tsx src/post/label.ts`.',
    'The label code was moved to `src/post/label.ts`.',
    '`src/post/label.ts` is missing error handling.',
    '`src/post/label.ts` is not yet covered by tests.',
    'One helper, `src/post/label.ts`, used to print labels.',
    '`src/post/label.ts` was split out of the server.',
    'Lee antes `src/post/label.ts`.',
    '<output_format>\nLabels come from `src/post/label.ts`.\n</output_format>',
    '<Badge text="new">\n\nLabels come from `src/post/label.ts`.',
    '<example name="a" />\n\nLabels come from `src/post/label.ts`.',
    '<rules>\nLabels come from `src/post/label.ts`.\n</rules>',
    fence('shop/\n|-- src/\n|   |-- cart/    totals\n|   `-- post/    labels\n`-- package.json'),
    fence('src/\n  cart/\n    total.ts\n  post/\n    label.ts'),
    fence('src/\n├── cart/, post/   # both tested\n└── stock/')
  ])('this is a false claim: %s', async (text) => {
    expect(await rulesOf(saying(text).commit({'src/post': null}))).toEqual(['error dead-path'])
  })

  test.each([
    'We removed `src/cart/old.ts` and `src/post/label.ts`.',
    '`src/post/label.ts` was deleted in March.',
    '`src/post/label.ts` no longer exists.',
    '`src/cart/total.ts` replaced `src/post/label.ts`.',
    'We removed the old printer (`src/post/label.ts`).',
    '`src/post/label.ts` and its tests were deleted.',
    '`src/post/label.ts` was 900 lines long.',
    'Labels used to go through `src/post/label.ts`.',
    'Suppression de `src/post/label.ts`.',
    '`src/post/label.ts` wurde im Mai entfernt.',
    '`src/post/label.ts` 파일은 삭제되었습니다.',
    'Two files were removed. Here is why:\n\n- `src/post/label.ts` printed twice',
    '<example>\nOpen `src/post/label.ts`.\n</example>',
    '- `src/post/label.ts` (removed)',
    '- ~~`src/post/label.ts`~~',
    '| File | State |\n|---|---|\n| `src/post/label.ts` | removed |',
    '| Old path | Note |\n|---|---|\n| `src/post/label.ts` | labels |',
    '`src/post/label.ts` a été supprimé.',
    '旧控制器(`label.ts`)已于 Route B Phase 4 删除。',
    '与已删除的 `label.ts` 内容合并于此。',
    'Labels will live in `src/post/label.ts`.',
    '- [ ] Rewrite `src/post/label.ts`',
    '## Planned layout (see the plan)\n\n- `src/post/label.ts`',
    'Before writing `src/post/label.ts`, ask.\n\nThe draft is `src/post/label.ts`.',
    'Read `src/post/label.ts` if it exists.',
    'If all of these are already present:\n\n- `src/post/label.ts`',
    'The `src/cart/old/` and the `src/post/` trees are gone.',
    '`src/post/*.ts` matches nothing.',
    'Do not keep a separate `src/post/` tree.',
    '`src/post/label.ts`로 분리 예정',
    '## 6. Version history\n\n- Tidied `src/post/label.ts`',
    '| Day | Change |\n|---|---|\n| 2026-01-12 | Tidied `src/post/label.ts` |',
    '| Old monolith | Note |\n|---|---|\n| `src/post/label.ts` | labels |',
    'Labels are kept by module, not under a single `src/post/` folder.',
    'There is no prefix and no central `src/post/label.ts` barrel.',
    'The printer is gone (`src/post/label.ts`, `src/post/ink.ts`).',
    'Create or append to `src/post/label.ts`.',
    'See `src/post/label.ts:1` (valid at v1.2.0).',
    fence('See `src/post/label.ts`.', 'markdown'),
    fence('src/\n├── cart/\n└── post/   # output (gitignored)')
  ])('this is not: %s', async (text) => {
    expect(await rulesOf(saying(text).commit({'src/post': null}))).toEqual([])
  })

  test('a bare name that was written afterwards is about another file', async () => {
    const project = saying('Hello.', {'tools/config.json': '{}\n'}).commit({tools: null})
    expect(await rulesOf(project.commit({'AGENTS.md': plus('The app reads `config.json` at start.')}))).toEqual([])
  })

  test('a folder whose content is ignored is output', async () => {
    const project = saying('Logs go to `cache/`.', {'.gitignore': '', 'cache/seed.txt': 'x\n'})
    expect(await rulesOf(project.commit({seeds: moved('cache'), '.gitignore': 'cache/*\n'}))).toEqual([])
  })

  test('the message gives the evidence and a near match', async () => {
    const project = saying(`See \`${label}\`.`).commit({
      [label]: null,
      'src/post/label_and_track.ts': lines(9, (n) => `track(${n})`)
    })
    const [{message}] = (await project.check()).findings
    expect(message).toContain(
      `was deleted in ${project.git('rev-parse', '--short=7', 'HEAD')}, 2026-03-03. Did you mean \`src/post/label_and_track.ts\`?`
    )
  })
})

test('a line that names both the old path and the new tells of the rename, in any language', async () => {
  const project = saying('Hello.').commit({'src/post/tag.ts': moved(label)})
  expect(await rulesOf(project.commit({'AGENTS.md': plus(`\`${label}\` heter nå \`src/post/tag.ts\`.`)}))).toEqual([])
})

test.each([
  '`10.0.0.0/8`, `image/png`, `feature/cart`, `.yaml`, `/api/cart`, `@scope/pkg`, `Node.js`, `io/fs`, `src/cart.Total`, `and/or`',
  '`src/cart/total` is imported as `src/cart/total.js`.',
  '`dist/app.js`, `src/<name>/index.ts`, `src/foo/bar.ts`, `src/cart/stepN.ts`, `*.spec.ts`',
  'See `src/cart/guide.md` in that repo.',
  'Each module has `src/[module]/README.md`.',
  'Create `src/cart/refund.ts` for refunds.',
  fence('src/\n├── cart/\n├── post/\n└── [other-modules].ts'),
  '[a](https://example.invalid/x.md) [b](mailto:a@example.invalid) [c](../../issues) [d](/pricing) [e](url) [f](#top)',
  '[^1]: usually\n\nText.[^1]',
  '## Use `_raw_` *now*!\n\n## Twice\n\n## Twice\n\n[a](#use-_raw_-now) [b](#twice-1)',
  'Ask @maintainers about @types/node.',
  'Never write `src/Cart/total.ts`.\n\n- ❌ `src/cart/Total.ts`\n\n`src/cart/total.ts`, rather: `src/cart/TOTAL.ts` fails.',
  'Classes live under `Src\\Cart`.',
  'Add `src/cart/YYYYMMDD_change.sql`.\n\nThe step is `src/cart/YYYYMMDD_change.sql`.',
  '[Note]: important',
  '`src/cart/kasse.ts` oder ähnlich.',
  fence('src/\n├── cart/\n├── stock/\n├── post/\n└── data/  # Datos opcionales'),
  '<h2><b>Big</b> title</h2>\n\n[a](#big-title)',
  '<!-- lint rules are in the settings -->'
])('nothing to prove in: %s', async (text) => {
  expect(await rulesOf(saying(text))).toEqual([])
})

test.each([
  ['Refunds are in `src/cart/refund.ts`.', 'warning dead-path'],
  ["Don't repeat yourself:\n\n- Refund rules live in `src/cart/refund.ts`", 'warning dead-path'],
  ['Totals are in `src/Cart/total.ts`.', 'error dead-path'],
  ['Add totals to `src/Cart/total.ts`.', 'error dead-path'],
  [fence('src/\n├── cart/\n├── stock/\n├── post/\n└── search/'), 'warning dead-path'],
  ['See `src/stock/count.ts:5-40`.', 'error dead-line'],
  ['See [it](src/stock/count.ts#L40).', 'error dead-line'],
  ['![logo](logo.png)', 'error dead-link'],
  ['<img src="logo.png">', 'error dead-link'],
  ['See [it][plan].\n\n[plan]: docs/plan.md', 'error dead-link'],
  ['@style.md', 'error dead-import'],
  ['**@style.md**', 'error dead-import'],
  ['[a](/CONTRIBUTING.md)', 'error dead-link'],
  ['<!--lint ignore dead-link-->', 'error unreadable-file'],
  ['<!--lint ignore cloture-dead-link, cloture-dead-path-->', 'error unreadable-file']
])('%s is a finding', async (text, finding) => {
  expect((await rulesOf(saying(text))).filter((each) => each !== 'notice hermes-scanner')).toEqual([finding])
})

test("an example that gives a file's bare name survives a move to another folder", async () => {
  const project = saying('Name guides plainly, such as `email.md`.', {'email.md': '# Email\n'})
  expect(await rulesOf(project.commit({'guides/email.md': moved('email.md')}))).toEqual([])
})

test("a path is not excused because it would be ignored in the document's own folder", async () => {
  const project = saying('Hello.', {
    '.gitignore': '.claude/*\n!.claude/CLAUDE.md\n',
    '.claude/CLAUDE.md': `@../AGENTS.md\n\nSee \`${label}\`.\n`
  })
  expect(await rulesOf(project.commit({'src/post': null}))).toEqual(['error dead-path'])
})

test('a folder that opens a sentence holds the names after it', async () => {
  const project = saying('Labels are in `post/`.', {'post/old.ts': '// old\n'})
  project.commit({'attic/post': moved('post'), 'AGENTS.md': '`attic/` keeps the old code (`post/`).\n'})
  expect(await rulesOf(project)).toEqual([])
})

test('a well-known file name is not a miscased neighbour', async () => {
  expect(
    await rulesOf(saying('Hello.', {'docs/AGENTS.md': 'Each skill has a `SKILL.md`.\n', 'docs/skill.md': '# Skills\n'}))
  ).toEqual([])
})

test('positions are exact inside quotes, lists and tables', async () => {
  const text = '> - one\n>   see `src/Cart/total.ts`\n\n| a | b |\n|---|---|\n| x \\| y | [z](gone.md) |'
  const {findings} = await saying(text).check()
  expect(findings.map(({line, column}) => text.split('\n')[line - 1].slice(column - 1, column + 6))).toEqual([
    'src/Car',
    'gone.md'
  ])
})

test('route folders are paths', async () => {
  const path = 'src/routes/(shop)/[lang=locale]/[...rest]/+page.svelte'
  const project = saying(`See \`${path}\`.`, {[path]: '<p/>\n'})
  expect(await rulesOf(project)).toEqual([])
  expect(await rulesOf(project.commit({'src/routes': null}))).toEqual(['error dead-path'])
})

test("a path is read from its heading's folder, so a namesake elsewhere does not rescue it", async () => {
  const project = saying('## src/cart/\n\n- `index.ts` exports it.', {
    'src/cart/index.ts': 'export * from "./total"\n',
    'src/post/index.ts': '// post\n'
  })
  expect(await rulesOf(project.commit({'src/cart/index.ts': null}))).toEqual(['error dead-path'])
})

test('paths lead through symlinked folders, and stop at submodules', async () => {
  const project = saying('See `lib/cart/total.ts`, `ext/a/b.ts` and [c](ext/c.md).', {lib: link('src')})
  project.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},ext`)
  expect(await project.hook()).toEqual([])
})

test('a symbol that moved to another cited file is still true', async () => {
  const project = saying('`applyVoucher()` is in `src/cart/total.ts` or `src/post/label.ts`.')
  project.commit({
    'src/cart/total.ts': 'export function sumLines() {}\n',
    [label]: plus('export function applyVoucher() {}')
  })
  expect(await rulesOf(project)).toEqual([])
})

test('instructions that were put away are past', async () => {
  expect(
    await rulesOf(
      saying('Hello.', {'docs/archive/v1/AGENTS.md': '[a](docs/a.md)\n', 'vendor/x/AGENTS.md': '[a](a.md)\n'})
    )
  ).toEqual([])
})

test.each([
  fence('make test   runs the tests\nmake test → then review\nmake test - all of them', 'sh'),
  fence('apt-get install -y \\\n  make gcc curl', 'sh'),
  fence('$ make test\nmake succeeded again', 'console'),
  fence('make test REV=`git rev-parse HEAD`\nmake lint', 'sh')
])('no word here is a dead target: %s', async (text) => {
  expect(await rulesOf(saying(text, {Makefile: 'T = test\nT += lint\n$(T):\n\ttrue\n'}))).toEqual([])
})

describe('a path that is gone, in a text that is right', () => {
  const guide = {'docs/a.md': '# A\n'}
  const packages = {'a/Cargo.toml': '[a]\n', 'b/Cargo.toml': '[b]\n'}
  test.each([
    ['a branch prefix', 'Name branches `feat/`, `fix/` or `docs/`.', guide, {docs: null}],
    ['an example of a name', 'Name guides plainly, such as `email.md`.', {'email.md': '# Email\n'}, {'email.md': null}],
    [
      "any package's manifest",
      'Each `Cargo.toml` pins its version.',
      {...packages, 'Cargo.toml': '[w]\n'},
      {'Cargo.toml': null}
    ],
    [
      'in the folder of its row',
      '| a | b |\n|---|---|\n| `web/src/` | Starts in `src/main.ts` |',
      {'src/main.ts': 'a\n', 'web/src/main.ts': 'b\n'},
      {'src/main.ts': null}
    ]
  ])('%s', async (_, text, files, change) => {
    expect(await saying(text, files).stage(change).hook()).toEqual([])
  })

  test.each(['notes/', 'notes/*.md'])('%s, once it has run empty and filled again', async (path) => {
    const project = saying(`Release notes wait in \`${path}\`.`, {'notes/a.md': 'A\n'})
    expect(await project.stage({notes: null}).hook()).toEqual(['error dead-path AGENTS.md:1'])
    project.commit().commit({'notes/b.md': 'B\n'})
    expect(await project.stage({notes: null}).hook()).toEqual([])
  })

  test('the old name on the line above the new one', async () => {
    const project = saying(`See \`${label}\`.`)
    project.stage({'src/post/tag.ts': moved(label), 'AGENTS.md': `- Før: \`${label}\`\n- Nå: \`src/post/tag.ts\`\n`})
    expect(await project.hook()).toEqual([])
  })
})

describe('a path that is gone, in a text that only looks right', () => {
  test.each([
    ['a folder near a branch', 'Pages go under `docs/`.\n\nWork on `feat/cart`.', {'docs/a.md': '# A\n'}, {docs: null}],
    [
      "the root's own manifest",
      'See `./Cargo.toml`.',
      {'a/Cargo.toml': '[a]\n', 'b/Cargo.toml': '[b]\n', 'Cargo.toml': '[w]\n'},
      {'Cargo.toml': null}
    ]
  ])('%s', async (_, text, files, change) => {
    expect(await saying(text, files).stage(change).hook()).toEqual(['error dead-path AGENTS.md:1'])
  })

  test('a file that was deleted and restored before', async () => {
    const project = saying(`See \`${label}\`.`)
      .commit({[label]: null})
      .commit({[label]: code[label]})
    expect(await project.stage({[label]: null}).hook()).toEqual(['error dead-path AGENTS.md:1'])
  })
})

describe('once the code has moved into a package', () => {
  const move = {'apps/shop/src': moved('src')}

  test('a section that opens with that package is still right, and another is not', async () => {
    const project = saying(
      `## Shop\n\nIt is in \`apps/shop\`.\n\n### Labels\n\n\`${label}\`\n\n## Other\n\n\`${label}\``
    )
    expect(await project.stage(move).hook()).toEqual(['error dead-path AGENTS.md:11'])
  })

  test('a line that is written later may leave the package unsaid', async () => {
    const project = saying(`See \`${label}\`.`).commit(move)
    expect(
      await project.stage({'AGENTS.md': plus(`The shop has \`${label}\` and \`src/cart/total.ts\`.`)}).hook()
    ).toEqual([])
  })
})

test("the root's file of the same path does not hide a rename in the document's own package", async () => {
  const files = {'src/main.ts': 'root\n', 'web/src/main.ts': 'web\n', 'web/AGENTS.md': 'See `src/main.ts`.\n'}
  const project = saying('Hello.', files).stage({'web/src/app.ts': moved('web/src/main.ts')})
  expect(await project.hook()).toEqual(['error dead-path web/AGENTS.md:1'])
})

test('a link that climbs out of the repository since its page moved is dead, and so is one to a deleted route', async () => {
  const project = saying('[a](app/$id.tsx)', {'app/$id.tsx': 'a\n', 'a/b/CLAUDE.md': `[a](../../${label})\n`})
  project.stage({app: null, 'a/CLAUDE.md': moved('a/b/CLAUDE.md')})
  expect(await project.hook()).toEqual(['error dead-link AGENTS.md:1', 'error dead-link a/CLAUDE.md:1'])
})

describe('in a skill', () => {
  const withSkill = (body, files = {}) =>
    new Project({...code, [invoices]: invoiceSkill(`See \`package.json\`. ${body}`), ...files})

  test("its user's files and commands are no claims", async () => {
    const project = withSkill('Edit `src/App.tsx` and `./scripts/`, then `npm run dev`. See [docs](docs/setup.md).', {
      'scripts/a.sh': 'true\n'
    })
    expect(await rulesOf(project.commit({scripts: null}))).toEqual([])
  })

  test("so are a tool's usual settings", async () => {
    const project = withSkill('Hooks go in `.claude/settings.json`.', {'.claude/settings.json': '{}\n'})
    expect(await project.stage({'.claude': null}).hook()).toEqual([])
  })

  test("a manifest's bare name is its user's, even when this repository had one", async () => {
    expect(await withSkill('').stage({'package.json': null}).hook()).toEqual([])
  })

  test.each([
    ['- **Examples**: `references/tax.md` for taxes', {}],
    ['A `references/tax.md` page would be helpful.', {}],
    ['\n\nCreate these pages:\n\n- `references/tax.md`', {}],
    [
      "See the `rates` skill's `references/tax.md`.",
      {
        'skills/rates/SKILL.md': skill('rates', 'Looks up VAT rates by country.'),
        'skills/rates/references/tax.md': 'T\n'
      }
    ],
    ['', {'skills/invoices/references/a.md': '[b](references/b.md)\n', 'skills/invoices/references/b.md': 'B\n'}],
    ['', {'skills/invoices/CHANGELOG.md': '[b](references/b.md)\n'}]
  ])('nothing is missing in %j with %j', async (body, files) => {
    expect(await rulesOf(withSkill(`\n\n${body}`, files))).toEqual([])
  })

  test('a leading slash may mean its own folder', async () => {
    const project = withSkill('Run `/scripts/sum.py`.', {'skills/invoices/scripts/sum.py': 'pass\n'})
    expect(await project.stage({'skills/invoices/scripts': null}).hook()).toEqual([`error dead-path ${invoices}:6`])
  })

  test('a tree of a skill that is gone was an illustration', async () => {
    const project = withSkill(`\n\n${fence('waiting/\n  SKILL.md\n  example.ts')}`, {
      'skills/waiting/SKILL.md': 'x\n',
      'skills/waiting/example.ts': 'y\n'
    })
    expect(await rulesOf(project.commit({'skills/waiting': null}))).toEqual([])
  })

  test.each([
    ['.claude/skills', {}, ['warning skill-dead', 'warning dead-path', 'error dead-path', 'error dead-command']],
    ['skills', {}, ['warning dead-path']],
    ['.agents/skills', {'skills-lock.json': '{"skills": {"invoices": {"source": "a/b"}}}\n'}, ['notice dead-path']]
  ])('under %s with %j, what existed here counts only if the skill is our own', async (folder, files, expected) => {
    const body = invoiceSkill(`Read \`references/tax.md\` and \`${label}\`, then \`npm run lint\`.`)
    const project = new Project({...code, ...files, [`${folder}/invoices/SKILL.md`]: body})
    expect(await rulesOf(project.commit({'src/post': null, 'package.json': '{}\n'}))).toEqual(expected)
  })

  test('a published one is fixed for its own files alone', async () => {
    const project = withSkill(`Run \`scripts/sum.py\` on \`${label}\`.`, {'skills/invoices/scripts/sum.py': 'pass\n'})
    project.commit({
      'skills/invoices/scripts/add.py': moved('skills/invoices/scripts/sum.py'),
      'src/post/tag.ts': moved(label)
    })
    project.cloture(['check', '--fix'])
    expect(project.read(invoices)).toContain(`Run \`scripts/add.py\` on \`${label}\`.`)
  })
})

test('a shallow clone lists what it skipped, and claims nothing about the past', async () => {
  const project = saying(`See \`${label}\`.`).commit({[label]: null, 'src/post/other.ts': '// other\n'})
  project.git('clone', '--quiet', '--depth=1', pathToFileURL(project.dir).href, '../shallow')
  const report = await project.check({cwd: project.path('../shallow')})
  expect(brief(report)).toEqual(['warning dead-path AGENTS.md:1'])
  expect(report.findings[0].message).not.toContain('never')
  const skipped = ({skipped}) => skipped.map(({rule}) => rule).sort()
  const always = 'dead-command dead-line dead-link dead-path dead-skill-name dead-symbol stale-version'.split(' ')
  expect(skipped(report)).toEqual(always)

  const skill = '---\nname: tidy\ndescription: Sorts the inbox. Use when it overflows.\n---\n\nSort it.\n'
  project.write({
    '../shallow/.claude/settings.json': '{}\n',
    '../shallow/.claude/rules/mail.md': '---\npaths: "src/**"\n---\n\nNever log an address.\n',
    '../shallow/.claude/skills/tidy/SKILL.md': skill,
    '../shallow/.agents/skills/tidy/SKILL.md': skill
  })
  expect(skipped(await project.check({cwd: project.path('../shallow')}))).toEqual(
    [...always, 'dead-glob', 'dead-script', 'skill-copies', 'skill-dead'].sort()
  )
})

test('names that are left out for the size of the code are listed as skipped', async () => {
  const code = (text) => Object.fromEntries(Array.from({length: 2001}, (_, index) => [`src/${index}.ts`, text]))
  const project = new Project({...code('export {}\n'), 'AGENTS.md': 'Be brief.\n'})
  expect((await project.check()).skipped).toEqual([])
  project.stage({'AGENTS.md': 'Call `refreshSession()` first.\n'})
  expect((await project.check()).skipped).toMatchObject([{rule: 'dead-symbol', limit: 2000}])
  expect((await project.check({staged: true})).skipped).toEqual([])
  // The Action fails for history that it could not fetch, and not for this.
  expect(await runAction(project.commit(), 'schedule', {})).toMatchObject({
    status: 0,
    summary: expect.stringContaining('2,000')
  })
  project.stage(code('export const one = 1\n'))
  expect((await project.check({staged: true})).skipped).toMatchObject([{rule: 'dead-symbol', limit: 500}])
})

test('a partial clone is never fetched into by the command, which says what it could not read', async () => {
  const project = saying('See `src/stock/count.ts:3`.').commit({'src/stock/count.ts': (text) => `// top\n${text}`})
  project.git('config', 'uploadpack.allowFilter', 'true')
  project.git('clone', '--quiet', '--filter=blob:none', pathToFileURL(project.dir).href, '../partial')
  const packs = () => project.git('-C', '../partial', 'count-objects', '-v')
  const before = packs()
  expect((await project.check({cwd: project.path('../partial')})).skipped.map(({rule}) => rule)).toContain('dead-line')
  expect(packs()).toBe(before)
})

test("a link's suggestion starts from the link's own folder", async () => {
  const project = saying('Hello.', {'.github/copilot-instructions.md': `[a](${label})\n`})
  expect((await project.check()).findings[0].message).toContain(`Did you mean \`../${label}\`?`)
})

test("Copilot's instructions name a file from the root", async () => {
  expect(await rulesOf(saying('Hello.', {'.github/copilot-instructions.md': '@AGENTS.md\n'}))).toEqual([])
})

test('a bare name whose file changes folders only warns, and holds once the text gives that folder', async () => {
  const project = saying('Queries are in `db.py`.', {'db.py': 'import sqlite3\n'})
  expect(await project.stage({'app/core/db.py': moved('db.py')}).hook()).toEqual(['warning dead-path AGENTS.md:1'])
  expect(await project.stage({'AGENTS.md': plus('Modules are in `app/core/`.')}).hook()).toEqual([])
  expect(
    await project
      .commit()
      .stage({'app/core/sql.py': moved('app/core/db.py')})
      .hook()
  ).toEqual(['error dead-path AGENTS.md:1'])
})

test('an import that was written from the root is told the way from its own file', async () => {
  const project = saying('Hello.', {'lib/a/CLAUDE.md': '@lib/b/CLAUDE.md\n', 'lib/b/CLAUDE.md': 'B.\n'})
  expect((await project.check()).findings[0].message).toContain('Did you mean `../b/CLAUDE.md`?')
})

test('a nested text means the folder beside its own, not one that the root had', async () => {
  const project = saying('Hello.', {'stock/old.ts': '// old\n', 'src/cart/AGENTS.md': 'Counts come from `stock/`.\n'})
  expect(await project.stage({stock: null}).hook()).toEqual([])
})
