import {describe, expect, test} from 'vitest'
import {code, invoiceSkill, invoices, english} from '../support/fixtures.js'
import {Project, brief, lines, moved, plus, replacing} from '../support/project.js'

const saying = (text, files = {}) => new Project({...code, 'AGENTS.md': `${text}\n`, ...files})
const label = 'src/post/label.ts'
const tag = {'src/post/tag.ts': moved(label)}
const gone = {[label]: null, 'src/post/ink.ts': lines(9, (n) => `ink(${n})`)}
const head = (project) => project.git('rev-parse', 'HEAD')
const fixed = (project) => (project.cloture(['check', '--fix']), project.read('AGENTS.md'))

describe('a claim blocks when its words held where they stood', () => {
  test('the finding gives its end and both commits, and no second commit for staged work', async () => {
    const project = saying(`Labels: \`${label}\`.`)
    const heldIn = head(project)
    const [staged] = (await project.stage(tag).check({staged: true})).findings
    expect(staged).toMatchObject({line: 1, column: 10, endLine: 1, endColumn: 27})
    expect(staged.evidence).toEqual({heldIn})
    const brokenIn = head(project.commit())
    expect((await project.commit({'a.txt': 'a\n'}).check()).findings[0].evidence).toEqual({heldIn, brokenIn})
  })

  test('the commit that broke a name is found among later edits of its file', async () => {
    const total = 'src/cart/total.ts'
    const project = saying(`See \`applyVoucher()\` in \`${total}\`.`).commit({[total]: plus('a()')})
    const brokenIn = head(project.commit({[total]: 'export function sum() {}\n'}))
    const {findings} = await project.commit({[total]: plus('b()')}).check()
    expect(findings.map(({evidence}) => evidence.brokenIn)).toEqual([brokenIn])
  })

  test.each([
    ['a reflow', replacing(` \`${label}\` `, `\n\`${label}\`\n`)],
    ['a mended neighbour', replacing('src/cart/total.ts', 'src/stock/count.ts')],
    ['a new sentence', replacing('betalning.', 'betalning. Alltid.')]
  ])('%s keeps their date', async (_, edit) => {
    const project = saying(`Etiketter skrivs av \`${label}\` och \`src/cart/total.ts\` efter betalning.`)
    expect(await project.commit(gone).commit({'AGENTS.md': edit}).findings()).toEqual([
      expect.stringMatching(/^error dead-path/)
    ])
  })

  test('a document too large for all its versions to be read is dated by a sample', async () => {
    const project = saying(`See \`${label}\`.\n\n${lines(30_000, (n) => `<!-- ${'filler '.repeat(12)}${n} -->`)}`)
    project
      .commit(gone)
      .commit({'AGENTS.md': plus('One.')})
      .commit({'AGENTS.md': plus('Two.')})
    expect(await project.findings({rules: ['dead-path']})).toEqual(['error dead-path AGENTS.md:1'])
  })

  test('a renaming of their document keeps it too', async () => {
    const project = saying(`See \`${label}\`.`).commit(gone)
    expect(await project.commit({'CLAUDE.md': moved('AGENTS.md')}).findings()).toEqual(['error dead-path CLAUDE.md:1'])
  })

  test('text that came before its file is proved once the file has come and gone', async () => {
    const project = saying('Refunds are in `src/cart/refund.ts`.').commit({'src/cart/refund.ts': 'refund()\n'})
    expect(await project.commit({'src/cart/refund.ts': null}).commit().findings()).toEqual([
      'error dead-path AGENTS.md:1'
    ])
  })

  test('so is a name that came into its file after the text', async () => {
    const project = saying(`See \`mixInk()\` and \`--dry-fast\` in \`${label}\`.`, {
      [label]: `${code[label]}flag('--dry-fast')\n`
    })
    project.commit({[label]: plus('function mixInk() {}')}).commit({[label]: code[label]})
    expect(await project.findings()).toEqual(['warning dead-symbol AGENTS.md:1', 'warning dead-symbol AGENTS.md:1'])
  })

  test('words that came with or after the removal only warn, and are not fixed', async () => {
    const project = saying('Hello.').stage({...tag, 'AGENTS.md': `Vi lämnade \`${label}\` bakom oss.\n`})
    expect(await project.hook()).toEqual(['warning dead-path AGENTS.md:1'])
    expect((await project.commit().check()).findings).toMatchObject([{severity: 'warning', fixable: false}])
  })

  test("but a map's entry says what exists, whenever it was written", async () => {
    const project = new Project(code, gone, {'CODEMAP.md': `- Labels: \`${label}\`\n\nWe left \`${label}\` behind.\n`})
    expect(await project.findings()).toEqual(['error dead-path CODEMAP.md:1', 'warning dead-path CODEMAP.md:3'])
  })

  test('a longer name does not date a shorter one', async () => {
    const project = saying('It reads `tsconfig.json`.', {'tsconfig.json': '{}\n', 'config.json': '[]\n'})
    project.commit({'config.json': null}).commit({'AGENTS.md': plus('It reads `config.json`.')})
    expect(await project.findings()).toEqual([])
  })

  test('a bare name that has stood for several files proves nothing', async () => {
    const project = saying('Each trial has its `results.md`.', {'trials/a/results.md': 'Blue won.\n'})
    expect(await project.commit({'trials/b/results.md': 'Red lost.\n'}).commit({trials: null}).findings()).toEqual([])
  })
})

test('one plain word goes with a file only if that file defined it', async () => {
  const project = saying(`\`Printer\` and \`Channel\` are in \`${label}\`.`, {
    [label]: 'class Printer {}\nopen(Channel)\n'
  })
  expect((await project.stage({[label]: 'export {}\n'}).check()).findings).toMatchObject([{subject: 'Printer'}])
})

test('a fence inside a fence does not turn the prose after it into code', async () => {
  const nested = '```markdown\n```sh\nls\n```\n[a](sample.md)\n```'
  expect(await saying(`${nested}\n\nSee \`${label}\`.`).commit(tag).findings()).toEqual(['error dead-path AGENTS.md:8'])
})

test('a linked page is read, unless its name or its title says that it is a record or a plan', async () => {
  const pages = {
    'Design.md': `See \`${label}\`.\n`,
    'DevelopmentHistory.md': `Changed \`${label}\`.\n`,
    'decisions/ink.md': `We chose \`${label}\`.\n`,
    'Ink.md': `# Ink migration plan\n\nIt touches \`${label}\`.\n`
  }
  const project = saying(
    'Read [this](Design.md), [that](DevelopmentHistory.md) [why](decisions/ink.md) and [more](Ink.md).',
    pages
  )
  expect(await project.commit(tag).findings()).toEqual(['warning dead-path Design.md:1'])
})

test('with no proof, a sample skill and a hedged command only warn', async () => {
  const sample = {
    '.sync/skills/b/SKILL.md': '---\ndescription: Prints parcel labels. Use before shipping.\n---\nPrint.\n',
    'examples/skills/a/SKILL.md': '---\ndescription: Sorts notes by month. Use when asked to.\n---\nSort.\n'
  }
  const {findings} = await saying('The parser is generated, so run `npm run gen` there. [Soon](#TODO).', sample).check()
  expect(findings.map(({severity, rule}) => `${severity} ${rule}`)).toEqual([
    'warning skill-frontmatter',
    'warning dead-command',
    'warning skill-frontmatter'
  ])
})

test.each([
  [
    'a path that every package now has',
    '`app/build.kt`',
    'app/build.kt',
    {app: null, 'a/app/build.kt': '1', 'b/app/build.kt': '2'},
    ['notice dead-path AGENTS.md:1']
  ],
  [
    'a name that went deeper into its folder',
    '## `api/`\n\n- `main.py` serves.',
    'api/main.py',
    {'api/src/main.py': moved('api/main.py')},
    ['warning dead-path AGENTS.md:3']
  ],
  [
    'a name that was written anew deeper in its folder',
    '## `api/`\n\n- `main.py` serves.',
    'api/main.py',
    {'api/main.py': null, 'api/src/main.py': 'serve()\n'},
    []
  ],
  [
    'a script that was just downloaded',
    '`curl example.invalid -o get.sh && bash get.sh`',
    'get.sh',
    {'get.sh': null},
    []
  ],
  [
    'a file that is now generated from its new place',
    '`out/rules.md`',
    'out/rules.md',
    {'in/rules.md': moved('out/rules.md'), '.gitignore': 'out/\n'},
    []
  ],
  [
    'a name that now lies in the ignored folder that its item is about',
    '- `dev/`: notes\n  - `scratch/`: Ours alone. The aim is in `aim.md`.',
    'dev/aim.md',
    {'dev/aim.md': null, 'dev/a.md': 'A\n', '.gitignore': 'dev/scratch/\n'},
    []
  ],
  [
    'ignored output whose name another folder had',
    'Never edit `ui/dist`.',
    'fork/ui/dist/a.js',
    {fork: null, 'ui/main.ts': 'main()\n', '.gitignore': '/ui/dist\n'},
    []
  ],
  ['a name that only an example had', 'Keys of `shop.yml` are stable.', 'examples/till/shop.yml', {examples: null}, []],
  ['a namespace that began at its folder', '`Shop\\`', 'Shop/a.php', {Shop: null}, []],
  ['a namespace', '`Shop\\Actions\\`', 'app/Shop/Actions/a.php', {app: null}, []],
  ['a namespace in lower case', '`shop\\Actions`', 'app/shop/Actions/a.php', {app: null}, []],
  [
    "the project's name atop a drawing",
    '```\nshop/\n├── src/\n└── package.json\n```',
    'app/com/shop/a.kt',
    {app: null},
    []
  ],
  [
    'a data file',
    'It writes `baseline.json`, then reads `scores.json`.',
    'scores.json',
    {'scores.json': null},
    ['notice dead-path AGENTS.md:1']
  ],
  [
    'an example',
    'Name it as its module, e.g. `app/ink.ts`.',
    'app/ink.ts',
    {app: null},
    ['warning dead-path AGENTS.md:1']
  ],
  [
    'a drawing that is an example',
    '## Example\n\n```\nsrc/\n├── cart/\n├── post/\n└── ink.ts\n```',
    'src/ink.ts',
    {'src/ink.ts': null},
    ['warning dead-path AGENTS.md:7']
  ],
  ['a title', '# NOTES.md', 'NOTES.md', {'NOTES.md': null}, []],
  [
    'a glob whose files are now ignored',
    'It reads `shops/*.toml`.',
    'shops/a.toml',
    {'shops/a.toml': null, 'shops/a.toml.example': 'A\n', '.gitignore': 'shops/*.toml\n'},
    []
  ],
  ['a ban', 'Never import from `app/`.', 'app/ink.ts', {app: null}, ['warning dead-path AGENTS.md:1']],
  ['a quotation', 'Title it "`app/ink.ts`: mix".', 'app/ink.ts', {app: null}, ['warning dead-path AGENTS.md:1']],
  ['an optional input', 'Specs (if present): `app/a.md`', 'app/a.md', {app: null}, []],
  ['an optional folder', 'The `app/` folder (if it exists) is yours.', 'app/a.ts', {app: null}, []]
])('proof is not enough to block %s', async (_, text, file, change, expected) => {
  expect(
    await saying(text, {[file]: 'content\n'})
      .stage(change)
      .hook()
  ).toEqual(expected)
})

test('a namespace is no slip of case, and a folder written for Windows is still proved', async () => {
  const project = saying('Models are in `app\\Models`, labels in `src\\post`.', {'app/models/a.php': 'a\n'})
  expect(await project.findings()).toEqual([])
  expect(await project.stage({'src/post': null}).hook()).toEqual(['error dead-path AGENTS.md:1'])
})

test("generated anchors in a README, an import's `.js` and a test's home folder are no findings", async () => {
  const files = {
    'README.md': '<a href="#ideas-someone">💡</a>\n',
    'test/AGENTS.md': 'Mock `post/label.js`.\n',
    'test/post/a.ts': 'a\n',
    [invoices]: invoiceSkill('Sum them.'),
    'skills/invoices/scripts/sum.test.js': "redact('/Users/morgana/shop')\n"
  }
  expect(await saying('Hello.', files).findings()).toEqual([])
})

test('with no proof, a path that lies in another package is no finding, and nor is a fixture', async () => {
  const files = {
    'Tests/Fixtures/AGENTS.md': '[Gone](gone.md)\n',
    '.claude/skills/api/SKILL.md': invoiceSkill('The web reads `references/rates.md`.').replace('invoices', 'api'),
    'web/references/rates.md': 'Rates.\n'
  }
  expect(await saying('Hello.', files).findings()).toEqual([])
})

test('a text may tell of a module that was split, and draw a placeholder', async () => {
  const split = {[label]: null, 'src/post/label/ink.ts': 'ink()\n'}
  const drawing = '```\nsrc/\n├── cart/\n├── post/\n├── stock/\n├── ink.ts   # DELETED — see post\n└── [domain]/\n```'
  const text = `The \`${label}\` → \`src/post/label/\` split taught us that. Tests are \`src/post/useXxx.ts\`.\n\n${drawing}\n`
  expect(await new Project(code, split, {'AGENTS.md': text}).findings()).toEqual([])
})

test('a prompt may work on a folder of notes that is empty today, but not on one of code that is gone', async () => {
  const prompt = {
    '.claude/commands/go.md': 'Read `notes/plans/`.\n\nThen edit `src/post/`.\n',
    'notes/plans/a.md': 'A\n'
  }
  expect(await saying('Hello.', prompt).stage({notes: null, 'src/post': null}).hook()).toEqual([
    'error dead-path .claude/commands/go.md:3'
  ])
})

test.each(['REVIEW.md', 'plan.md'])('a prompt may write %s, but an instruction file cites it', async (note) => {
  const project = saying(`See \`${note}\`.`, {'.claude/commands/go.md': `Work through \`${note}\`.\n`, [note]: 'A\n'})
  expect(await project.stage({'old/first.md': moved(note)}).hook()).toEqual(['error dead-path AGENTS.md:1'])
})

test("a link from the project's folder only warns in a tool's folder, where the agent still finds its target", async () => {
  const text = `See [labels](${label}).\n`
  const files = {'.github/copilot-instructions.md': `${text}And [ink](src/post/ink.ts).\n`, 'web/AGENTS.md': text}
  expect(await saying('Hello.', files).findings({rules: ['dead-link']})).toEqual([
    'warning dead-link .github/copilot-instructions.md:1',
    'error dead-link .github/copilot-instructions.md:2',
    'error dead-link web/AGENTS.md:1'
  ])
})

test("Claude's links lead from the project's folder too, and are proved there", async () => {
  const project = saying('Hello.', {'.claude/CLAUDE.md': `See [labels](${label}).\n`})
  expect(await project.findings({rules: ['dead-link']})).toEqual([])
  expect(await project.stage(tag).hook()).toEqual(['error dead-link .claude/CLAUDE.md:1'])
})

test.each([
  ['among unknown names', `Mail is in \`${label}\`. Branch \`a/b.ts\`, or \`c/d.ts\`, or \`e/f.ts\`.`],
  ['beside its new name', `Labels have left \`${label}\` for \`src/post/tag.ts\` by now.`]
])('wrapping a paragraph changes nothing for a path %s', async (_, text) => {
  const project = saying(text).commit(tag)
  expect(await project.findings()).toEqual([])
  expect(await project.stage({'AGENTS.md': `${text.replaceAll(' `', '\n`')}\n`}).hook()).toEqual([])
})

test("a prompt's template may link to headings that it lacks, and a variable makes a pattern of a path", async () => {
  const prompt = '# Report\n\nSee [steps](#steps).\n\n## Templates\n\n[Risks](#risks)\n'
  const project = saying('It reads `src/post/$shop-$stage.ts`.', {'.claude/commands/report.md': prompt})
  expect(await project.findings()).toEqual(['error dead-anchor .claude/commands/report.md:3'])
})

test('a file that gained an extension was put away, and no fix follows it', async () => {
  const project = saying(`See \`${label}\`.`).commit({[`${label}.bak`]: moved(label)})
  expect((await project.check()).findings).toMatchObject([{severity: 'error', fixable: false}])
})

test("a link's target in backticks gets the target without them as a suggestion", async () => {
  const {findings} = await saying('See [post](`src/post/`).').check({rules: ['dead-link']})
  expect(findings[0].message).toContain('Did you mean `src/post`?')
})

test('a path holds when its file went to the next place that its words mean', async () => {
  const files = {
    'apps/till/AGENTS.md': '# Till\n\n## `apps/till`\n\nSee `src/pay.ts`.\n',
    'apps/till/src/pay.ts': 'pay()\n'
  }
  const move = Object.fromEntries(Object.keys(files).map((path) => [path.replace('till', 'desk'), moved(path)]))
  expect(await saying('Hello.', files).stage(move).hook()).toEqual(['error dead-path apps/desk/AGENTS.md:3'])
})

test("a dead link's text is no second finding, whatever file it once named", async () => {
  const project = saying('See [`ink.md`](docs/ink.md).', {'ink.md': 'Old.\n', 'docs/ink.md': 'Quite new.\n'})
  expect(await project.commit({'ink.md': null, docs: null}).findings()).toEqual(['error dead-link AGENTS.md:1'])
})

test("a rule's glob only warns when it matched a folder of that name somewhere else", async () => {
  const files = {'.claude/rules/ink.md': '---\npaths: "ink/**"\n---\n\nMix well.\n', 'docs/ink/a.txt': 'a\n'}
  expect(await saying('Hello.', files).stage({docs: null}).hook()).toEqual(['warning dead-glob .claude/rules/ink.md:2'])
})

test('an entry in a log is only a notice, and one or two dated headings make no log', async () => {
  const entries = (days) =>
    days.map((day) => `## Work of 2026-03-0${day}\n\n### Labels\n\nTuned \`${label}\`.\n\n`).join('')
  const project = saying(`${entries([1, 2, 3])}## Layout\n\nSee \`${label}\`.`, {'web/AGENTS.md': entries([1, 2])})
  expect(await project.commit(tag).findings()).toEqual([
    ...[5, 11, 17].map((line) => `notice dead-path AGENTS.md:${line}`),
    'error dead-path AGENTS.md:21',
    'error dead-path web/AGENTS.md:5',
    'error dead-path web/AGENTS.md:11'
  ])
  expect(fixed(project).split(label)).toHaveLength(4)
})

test('a name in plain text warns when its file changes folders', async () => {
  const project = saying('Read STYLE.md first.', {'STYLE.md': 'Tabs.\n'})
  expect(await project.stage({'guides/STYLE.md': moved('STYLE.md')}).hook()).toEqual(['warning dead-path AGENTS.md:1'])
})

test('prose may give the end of a path that went deeper, where an instruction may not', async () => {
  const project = saying(`See \`${label}\`.\n\nOr ${label} itself.`, {'README.md': `See \`${label}\`.\n`})
  expect(await project.commit({[`web/${label}`]: moved(label)}).findings()).toEqual([
    'error dead-path AGENTS.md:1',
    'notice dead-path AGENTS.md:3',
    'notice dead-path README.md:1'
  ])
})

test("neither a link's own folder nor another sort of file is suggested", async () => {
  const files = {'guides/AGENTS.md': 'See [it](../guide.md) and [that](../dev.cmd).\n', 'wants-dev.txt': 'a\n'}
  const {findings} = await saying('Hello.', files).check()
  expect(findings.map(({message}) => message.includes('Did you mean'))).toEqual([false, false])
})

test('a note that has come back before may go again, and a prompt may give a deleted one as an example', async () => {
  const [note, past] = ['docs/current.md', 'reviews/first.md']
  const files = {[note]: 'A\n', [past]: 'B\n', '.claude/commands/go.md': `Keep one a branch, e.g. \`${past}\`.\n`}
  const project = saying(`See \`${note}\`.`, files)
  expect(await project.stage({[note]: null, [past]: null}).hook()).toEqual([
    'notice dead-path .claude/commands/go.md:1',
    'error dead-path AGENTS.md:1'
  ])
  project.commit().commit({[note]: 'C\n'})
  expect(await project.stage({[note]: null}).hook()).toEqual([])
  expect(await project.commit().findings()).toEqual(['notice dead-path .claude/commands/go.md:1'])
})

test("a link may end in a line, as an editor's does, and follows its file", async () => {
  const project = saying(`See [the printer](${label}:1).`)
  expect(await project.findings()).toEqual([])
  expect(fixed(project.commit(tag))).toBe('See [the printer](src/post/tag.ts:1).\n')
})

test('a call outside backticks is no link', async () => {
  expect(await saying('It ends in handlers[name](value).\n\nSee [it](value).').findings()).toEqual([
    'error dead-link AGENTS.md:3'
  ])
})

test("another skill's manifest proves nothing of a skill's command", async () => {
  const files = {
    '.claude/skills/invoices/SKILL.md': invoiceSkill('Run `npm run pack` in the project at hand.'),
    '.claude/skills/charts/package.json': '{"scripts": {"pack": "true"}}\n'
  }
  expect(await saying('Hello.', files).stage({'.claude/skills/charts': null}).hook()).toEqual([])
})

test('a style sheet is no data file, so its bare name blocks', async () => {
  expect(await saying('See `form.css`.', {'form.css': 'a {}\n'}).stage({'form.css': null}).hook()).toEqual([
    'error dead-path AGENTS.md:1'
  ])
})

test('a second line number is renumbered with the first', () => {
  const count = 'src/stock/count.ts'
  const project = saying(`See \`${count}:3\` and \`:5\`.`).commit({[count]: (text) => `import 'a'\n${text}`})
  expect(fixed(project)).toBe(`See \`${count}:4\` and \`:6\`.\n`)
})

test('no line is renumbered where another would be left behind, and a port is no line', async () => {
  const count = 'src/stock/count.ts'
  const text = [`\`${count}:3\` for \`a\` and \`:5\``, `\`${count}:3\` and line 5`, `\`${count}:3\` on \`:8080\``]
  const project = saying(text.join('\n\n')).commit({[count]: (code) => `import 'a'\n${code}`})
  expect((await project.check()).findings).toMatchObject(text.map(() => ({severity: 'warning', fixable: false})))
})

/** Each paragraph is marked with whether the change makes it a finding. The hook and a whole check must both say so. */
async function expectMarked(marked, files, change, path = 'AGENTS.md') {
  const project = new Project({...code, ...files, [path]: marked.map((text) => `${text.slice(2)}\n\n`).join('')})
  const flagged = ({findings}) =>
    findings.filter(({rule}) => /^(?:dead|stale)/.test(rule)).map(({line}) => marked[(line - 1) / 2])
  const expected = marked.filter((text) => text.startsWith('+'))
  expect(flagged(await project.stage(change).check({staged: true}))).toEqual(expected)
  expect(flagged(await project.commit().check())).toEqual(expected)
}

test('a path in plain text may be stressed or lack its slash, but is not a part of another or the text of a web link', () =>
  expectMarked(
    [
      `+ See **${label}** now`,
      `+ See _${label}_ now`,
      `+ Labels:${label}`,
      '+ See src/café.ts now',
      '+ See src/old now',
      `- See <project>/${label} now`,
      `- See [${label}](https://example.org/${label})`,
      `- See [\`${label}\`](https://example.org/${label})`,
      `- See <!-- a > b ${label} --> now`
    ],
    {'src/café.ts': 'a\n', 'src/old/a.ts': 'b\n'},
    {...tag, 'src/café.ts': null, 'src/old': null}
  ))

test("a skill's own file in the wrong case, never added, or half in quotes", async () => {
  const skill = '.claude/skills/tidy'
  const body = [
    'See FORMS.md first.',
    'Run `python scripts/Sort.py`.',
    'Run `python "${CLAUDE_SKILL_DIR}/scripts/none.py"`.',
    'Run `python "${CLAUDE_SKILL_DIR}"/scripts/old.py`.'
  ]
  const files = ['forms.md', 'scripts/sort.py', 'scripts/old.py'].map((name) => [`${skill}/${name}`, `${name}\n`])
  const project = new Project({...Object.fromEntries(files), [`${skill}/SKILL.md`]: `${body.join('\n\n')}\n`})
  const {findings} = await project.commit({[`${skill}/scripts/old.py`]: null}).check({rules: ['dead-path']})
  expect(findings.map(({severity}) => severity)).toEqual(['warning', 'error', 'warning', 'error'])
})

test('text that was written on a branch is proved against a change that the branch had not seen', async () => {
  const project = saying('Hello.', {'.nvmrc': '20\n'})
  project.git('branch', 'text')
  const brokenIn = head(project.commit({'.nvmrc': '24\n'}))
  project.git('checkout', '--quiet', 'text')
  const heldIn = head(project.commit({'AGENTS.md': 'We use Node 20.\n'}))
  project.git('merge', '--quiet', '--no-edit', 'main')
  expect((await project.check()).findings).toMatchObject([{evidence: {heldIn, brokenIn}}])
})

test('words keep their date when their accents are saved another way', async () => {
  const project = saying('See `src/café.ts`.'.normalize('NFD'), {'src/café.ts': 'a\n'}).commit({'src/café.ts': null})
  expect(await project.commit({'AGENTS.md': (text) => text.normalize('NFC')}).findings()).toEqual([
    'error dead-path AGENTS.md:1'
  ])
})

test('outside backticks a path needs proof, and is fixed', async () => {
  const project = saying(`Labels are in ${label}, not src/post/other.ts.\n\n| a | b |\n|---|---|\n| Post | label.ts |`)
  expect(await project.commit(tag).findings()).toEqual([
    'warning dead-path AGENTS.md:1',
    'warning dead-path AGENTS.md:5'
  ])
  expect(fixed(project)).toContain('in src/post/tag.ts, not src/post/other.ts.')
})

test("a link's text is a claim of its own once the link works again", async () => {
  const project = saying(`See [${label}](${label}).`).stage(tag)
  expect(await project.hook()).toEqual(['error dead-link AGENTS.md:1'])
  project.stage({'AGENTS.md': replacing(`(${label})`, '(src/post/tag.ts)')})
  expect(await project.hook()).toEqual(['warning dead-path AGENTS.md:1'])
})

test('a link loses its definition, and an index in prose never had one', async () => {
  const project = saying('Read [the total][sum] or [sum], then rows[0][1] and [this].\n\n[sum]: src/cart/total.ts')
  project.stage({'AGENTS.md': replacing(/\[sum\]:.*/, '')})
  expect((await project.check({staged: true})).findings).toMatchObject([{subject: '[sum]'}, {subject: '[sum]'}])
})

test('an open task about a deleted file is a warning', async () => {
  const tasks = {
    'TODOS.md': plus(
      '- [ ] Test `src/post/ink.ts`\n  - [ ] Time src/post/ink.ts\n  - See [it](src/post/ink.ts)\n- [ ] Write [this](src/post/new.ts)'
    ),
    'src/post/ink.ts': 'a\n'
  }
  const report = await new Project(english, tasks).stage({'src/post/ink.ts': null}).check({staged: true})
  expect(brief(report)).toEqual(Array(3).fill(expect.stringMatching(/^warning dead-path TODOS.md/)))
})

test("Cursor's links start at the project's folder", async () => {
  const rule = '.cursor/rules/post.mdc'
  const project = new Project({...code, [rule]: `---\nalwaysApply: true\n---\nSee [it](mdc:${label}).\n`}, tag)
  project.cloture(['check', '--fix'])
  expect(project.read(rule)).toContain('(mdc:src/post/tag.ts)')
})

describe('a version', () => {
  const json = JSON.stringify
  const cases = [
    ['Go 1.24', 'go.mod', 'go 1.24.2\n', 'go 1.25.1\n', 'Go 1.25'],
    [
      '**Gin version**: 1.9',
      'go.mod',
      'require a.b/c/gin v1.9.1\n',
      'require a.b/c/gin v1.10.0\n',
      '**Gin version**: 1.10'
    ],
    ['Il faut Node.js v20', '.nvmrc', '20.11.1\n', 'v24\n', 'Il faut Node.js v24'],
    ['Ruby 3.2', '.ruby-version', 'ruby-3.2.1\n', '3.4.0\n', 'Ruby 3.4'],
    ['Erlang 26', '.tool-versions', 'erlang 26.1\n', 'erlang 27.0\n', 'Erlang 27'],
    ['Java 17', '.sdkmanrc', 'java=17.0.2-tem\n', 'java=21.0.2-tem\n', 'Java 21'],
    ['Deno 1', '.config/mise/config.toml', '[tools]\ndeno = "1"\n', '[tools]\ndeno = "2"\n', 'Deno 2'],
    ['Zig 0.13', 'mise.toml', '[tools]\nzig = "0.13"\n', '[tools]\nzig = "0.14"\n', 'Zig 0.14'],
    [
      'Python 3.10+',
      'pyproject.toml',
      '[project]\nrequires-python = ">=3.10"\n',
      '[project]\nrequires-python = "~=3.12"\n',
      'Python 3.12+'
    ],
    ['Django 4.2', 'requirements.txt', 'Django==4.2.1\n', 'Django==5.1\n', 'Django 5.1'],
    [
      'rustc >= 1.80',
      'Cargo.toml',
      '[package]\nrust-version = "1.80"\n',
      '[package]\nrust-version = "1.85"\n',
      'rustc >= 1.85'
    ],
    ['Gradle 8.5', 'gradle-wrapper.properties', 'u=a/gradle-8.5-bin.zip\n', 'u=a/gradle-9.0-bin.zip\n', 'Gradle 9.0'],
    [
      'Kotlin 1.9',
      'libs.versions.toml',
      '[versions]\nkotlin = "1.9.0"\n',
      '[versions]\nkotlin = "2.1.0"\n',
      'Kotlin 2.1'
    ],
    ['.NET 8', 'global.json', json({sdk: {version: '8.0.1'}}), json({sdk: {version: '9.0.1'}}), '.NET 9'],
    [
      'Laravel 10.x',
      'composer.json',
      json({require: {'laravel/framework': '^10.0'}}),
      json({require: {'laravel/framework': '^11.2'}}),
      'Laravel 11.x'
    ],
    ['`postgres:15-alpine`', 'Dockerfile', 'FROM postgres:15-alpine\n', 'FROM postgres:17\n', '`postgres:17-alpine`'],
    [
      '| a | b |\n|-|-|\n| Next.js | 14 |',
      'web/package.json',
      json({dependencies: {next: '^14.1.0'}}),
      json({dependencies: {next: '15.0.0'}}),
      '| a | b |\n|-|-|\n| Next.js | 15 |'
    ]
  ]
  test.each(cases)('%s follows %s', async (text, file, before, after, expected) => {
    const {findings} = await saying(text, {[file]: before})
      .stage({[file]: after})
      .check({staged: true})
    expect(findings.map(({rule}) => rule)).toEqual(['stale-version'])
    expect(text.replace(findings[0].fix.remove, findings[0].fix.insert)).toBe(expected)
  })

  test.each([
    ['Go 1.24', 'go.mod', 'go 1.24.2\n', 'go 1.24.9\n'],
    ['Python 3.10+', '.python-version', '3.10\n', '3.13\n'],
    ['Since Go 1.22 each turn of a loop has its own variable', 'go.mod', 'go 1.22\n', 'go 1.24\n'],
    ['Moving from Node 20 to Node 22 is slow', '.nvmrc', '20\n', '24\n'],
    ['Node 16 cannot parse it', '.nvmrc', '20\n', '24\n'],
    ['Python 3.12', 'pyproject.toml', 'project.requires-python = ">=3.12"', 'project.requires-python = ">=3.10"'],
    ['React 19', 'package.json', json({dependencies: {react: '^19'}}), json({dependencies: {react: '^18 || ^19'}})],
    ['Shop 1.2', 'package.json', json({name: 'shop', version: '1.2.0'}), json({name: 'shop', version: '2.0.0'})]
  ])('%s is not judged by %s', async (text, file, before, after) => {
    expect(
      await saying(text, {[file]: before})
        .commit({[file]: after})
        .findings()
    ).toEqual([])
  })

  test('it is read in many forms, but a range, a floor or an aside is not the version in use', () =>
    expectMarked(
      [
        ...['node 20 is needed', 'Node — v20', 'Node\u00a0: 20', 'Node.js 版本 20', 'Go 1/Node 20'].map(
          (text) => `+ ${text}`
        ),
        ...['Node 20-22', 'Node 20 or 22', 'Node 20 → 22', 'Node 20 LTS or later', '~~Node 20~~'].map(
          (text) => `- ${text}`
        )
      ],
      {'.nvmrc': '# Pinned\n20\n'},
      {'.nvmrc': null, Dockerfile: 'ARG NODE=24\nFROM node:${NODE}\n'}
    ))

  test("it follows its own project's manifest, and neither a neighbour's, an example's nor the repository's own", () => {
    const needs = (name, dependencies) => json({name, version: '1.0.0', dependencies})
    const [before, after] = [
      {react: '18.0.0', shop: '1.0.0'},
      {react: '19.0.0', shop: '2.0.0'}
    ]
    return expectMarked(
      ['+ React 18', '- Vue 2', '- Shop 1.0'],
      {
        'web/package.json': needs('web', before),
        'web/examples/package.json': needs('demo', before),
        'old/package.json': needs('shop', {...before, vue: '2.0.0'})
      },
      {'web/package.json': needs('web', after), 'old/package.json': needs('shop', {...before, vue: '3.0.0'})},
      'web/AGENTS.md'
    )
  })

  test('a column of versions goes with the other cells of its row, and a list is not rewritten', async () => {
    const text = '| Tool | Use | Version |\n|-|-|-|\n| Node | tests | 20 |\n\nNode 20, 22 and 24.'
    const floor = (node) => ({'package.json': json({engines: {node}})})
    const {findings} = await saying(text, floor('>=20')).commit(floor('>=22')).check()
    expect(findings.map(({fixable}) => fixable)).toEqual([true, false])
  })
})

describe('a name that is cited without its file', () => {
  const file = 'src/post/ink.ts'
  test.each([
    ['`mixInk()`', 'export function mixInk() {}\n'],
    ['`InkLevel`', 'export type InkLevel = number\n'],
    ['`INK_COLOUR=red`', 'paint(process.env.INK_COLOUR)\n'],
    ['`shop ink --dry-fast`', "program.option('-d, --dry-fast')\n"],
    ['`ink.sh --dry-slow`', '  -s|--dry-slow) shift;;\n'],
    ['`ink.max-level`', "settings.get('ink.max-level')\n"]
  ])('%s is gone once only a comment has it', async (text, source) => {
    const project = saying(`Use ${text}.`, {[file]: source}).stage({[file]: `// ${source}`})
    expect(await project.hook()).toEqual(['warning dead-symbol AGENTS.md:1'])
    expect(await project.commit().findings()).toEqual(['warning dead-symbol AGENTS.md:1'])
  })

  test.each([
    ['moves', {[file]: 'export function mixInk() {}\n'}, {'src/a.ts': 'export const mixInk = 1\n'}],
    ["is a library's", {[file]: "import {mixInk} from 'paint'\nmixInk()\n"}, {}],
    ["was only a test's", {[file]: 'a\n', 'test/ink.ts': 'function mixInk() {}\n'}, {test: null}]
  ])('one that %s is not', async (_, files, change) => {
    const project = saying('Use `mixInk()`.', files).stage({[file]: 'export {}\n', ...change})
    expect([await project.hook(), await project.commit().findings()]).toEqual([[], []])
  })

  test("Python's `__init__.py` is no test", async () => {
    const project = saying('Use `mix_ink()`.', {'shop/__init__.py': 'def mix_ink():\n  pass\n'})
    expect(await project.stage({'shop/__init__.py': ''}).hook()).toEqual(['warning dead-symbol AGENTS.md:1'])
  })

  test('it is found however it is cited or defined, and a long comment does not keep it', () =>
    expectMarked(
      [
        ...['Pen.addInk()', 'await logout()', '$INK_URL', 'INK_KEY=1 npm x', '--skip-ink', 'ink_limit', 'dry_ink'].map(
          (name) => `+ Use \`${name}\`.`
        ),
        '- Use `libInk`.'
      ],
      {
        [file]: [
          'class Pen {\n  async addInk(a) {\n  }\n}\nfunction logout() {}\nconst {INK_URL} = process.env',
          "argv.includes('--skip-ink')\nconfig.get('ink_limit')\nconst libInk = require('ink')\n"
        ].join('\n'),
        'ink.py': 'def dry_ink():\n    os.environ.get("INK_KEY")\n'
      },
      {[file]: '/*\naddInk went.\n*/\n', 'ink.py': 'def a():\n    """\n    Was dry_ink.\n    """\n'}
    ))

  test('the hook sees it in a repository of many documents', async () => {
    const pages = Array.from({length: 110}, (_, n) => [`p${n}/AGENTS.md`, n ? 'Hello.\n' : 'Use `mixInk()`.\n'])
    const project = saying('Hello.', {...Object.fromEntries(pages), [file]: 'export function mixInk() {}\n'})
    expect(await project.stage({'a.ts': 'a\n'}).hook()).toEqual([])
    expect(
      await project
        .commit()
        .stage({[file]: 'export {}\n'})
        .hook()
    ).toEqual(['warning dead-symbol p0/AGENTS.md:1'])
  })
})

describe('a skill speaks of some other project', () => {
  const skill = '.claude/skills/invoices'
  const layout = (count) => lines(count, (n) => `\nRoutes of kind ${n} are in \`web/routes/kind${n}.ts\`.`)

  test.each([
    ['six', layout(6), 'notice'],
    ['two', layout(2), 'error'],
    ['only its output and branches', lines(6, (n) => `\nCreate \`out/a${n}.txt\`. Push \`origin/b${n}\`.`), 'error']
  ])('when most of its paths never were here: %s', async (_, more, severity) => {
    const text = `Labels: \`${label}\`. See [them](../../../${label}).`
    const project = saying('Hello.', {[`${skill}/SKILL.md`]: invoiceSkill(text), [`${skill}/more.md`]: more})
    expect((await project.stage(tag).check({staged: true})).findings).toMatchObject([
      {rule: 'dead-path', severity, fixable: severity === 'error'},
      {rule: 'dead-link', severity: 'error'}
    ])
  })

  test('when it is part of a pack that was installed', async () => {
    const inner = '.agents/skills/kit/invoices/SKILL.md'
    const files = {[inner]: invoiceSkill(`Labels: \`${label}\`.`), 'skills-lock.json': '{"skills": {"kit": {}}}\n'}
    expect(await saying('Hello.', files).stage(tag).hook()).toEqual([])
    const own = {
      '.agents/skills/team/skills/invoices/SKILL.md': files[inner],
      'skills-lock.json': files['skills-lock.json']
    }
    expect(await saying('Hello.', own).stage(tag).hook()).toEqual([expect.stringMatching(/^error dead-path/)])
  })

  test("but not when it is kept among a tool's subagents", async () => {
    const project = saying('Hello.', {'.agents/agents/invoices/SKILL.md': invoiceSkill(`Labels: \`${label}\`.`)})
    expect(await project.stage(tag).hook()).toEqual([expect.stringMatching(/^error dead-path/)])
  })

  test('but its own files still block', async () => {
    const files = {[`${skill}/SKILL.md`]: invoiceSkill(`Run \`bin/a.py\`.\n${layout(6)}`), [`${skill}/bin/a.py`]: 'a\n'}
    const project = saying('Hello.', files).stage({[`${skill}/bin/b.py`]: moved(`${skill}/bin/a.py`)})
    expect(await project.hook()).toEqual([expect.stringMatching(/^error dead-path/)])
  })

  test('when it names a folder that is called as it is', async () => {
    expect(
      await saying('Hello.', {'skills/invoices/SKILL.md': invoiceSkill('See `invoices/open.md`.')}).findings()
    ).toEqual([])
  })

  test.each([
    ['Copy `shop/`.', 'shop', 'warning'],
    ['Read `shop/README.md`.', 'shop', 'error'],
    ['Look around.', 'references', 'error']
  ])('in a page that it only carries: %s', async (text, folder, severity) => {
    const page = `skills/invoices/${folder}/README.md`
    const project = saying('Hello.', {'skills/invoices/SKILL.md': invoiceSkill(text), [page]: '[Prices](prices.md)\n'})
    expect(await project.findings()).toEqual([`${severity} dead-link ${page}:1`])
  })
})

test.each([
  ['.gitkeep', []],
  ['notes.txt', ['error dead-path AGENTS.md:1']]
])('a folder of which git held only %s', async (name, expected) => {
  const project = saying('The kit is in `kit/sdk/`.', {[`kit/sdk/${name}`]: '\n', 'kit/a.c': 'a\n'})
  expect(await project.stage({'kit/sdk': null}).hook()).toEqual(expected)
})

test('a name lives on in a file that has grown very large', async () => {
  const project = saying('Use `mixInk()`.', {'src/ink.ts': 'export function mixInk() {}\n'})
  const filler = lines(30_000, (n) => `export const shade${n} = 1`)
  expect(await project.commit({'src/ink.ts': plus(filler)}).findings()).toEqual([])
  expect(await project.commit({'src/ink.ts': filler}).findings()).toEqual(['warning dead-symbol AGENTS.md:1'])
})

test('a name may move to another file that the same words name', async () => {
  const project = saying('See `mixInk()` in `ink.ts`.', {'src/cli/ink.ts': 'export function mixInk() {}\n'})
  const change = {'src/cli/ink.ts': 'export {}\n', 'src/core/ink.ts': 'export function mixInk(tone) {}\n'}
  expect(await project.commit(change).findings()).toEqual([])
})

test.each([
  ['gen/go/', []],
  ['bash ./gen/go/types.go', ['error dead-path api/AGENTS.md:1']],
  ['gen/go/types.go', ['error dead-path api/AGENTS.md:1']]
])('%s fits another place once the nearer one is deleted', async (path, expected) => {
  const files = {'api/AGENTS.md': `Types are in \`${path}\`.\n`, 'api/gen/go/types.go': 'a\n', 'gen/go/types.go': 'b\n'}
  expect(await saying('Hello.', files).stage({'api/gen': null}).hook()).toEqual(expected)
})

test('a bare name is only a notice when the root loses settings that a folder has too', async () => {
  const project = saying('Jobs are set in `jobs.yaml`.', {'jobs.yaml': 'a: 1\n', 'config/jobs.yaml': 'b: 2\n'})
  expect(await project.stage({'jobs.yaml': null}).hook()).toEqual(['notice dead-path AGENTS.md:1'])
})

test("a prompt's working file is not the neighbouring prompt of that name", async () => {
  const [ideas, research] = ['ideas', 'research'].map((name) => `.claude/commands/${name}.md`)
  const project = saying('Hello.', {[ideas]: 'Start from `research.md`.\n', [research]: lines(9, (n) => `Step ${n}.`)})
  expect(await project.stage({'.claude/commands/study.md': moved(research)}).hook()).toEqual([])
  const ofRoot = saying('Hello.', {[ideas]: 'Start from `research.md`.\n', 'research.md': 'Notes.\n'})
  expect(await ofRoot.stage({'study.md': moved('research.md')}).hook()).toEqual([`error dead-path ${ideas}:1`])
})

test("a template's links lead from where it is copied to", async () => {
  const link = '[Set-up](README.md)\n'
  expect(await saying('Hello.', {'templates/AGENTS.md': link, 'web/AGENTS.md': link}).findings()).toEqual([
    'error dead-link web/AGENTS.md:1'
  ])
})

test("a README's route is no command, although one had its name", async () => {
  const files = {
    'README.md': 'Open `/settings`.\n',
    '.claude/commands/settings.md': 'Go.\n',
    'app/settings/page.tsx': 'a\n'
  }
  expect(await saying('Hello.', files).commit({'.claude': null}).findings()).toEqual([])
})

test('a range of several choices gives no single floor to write', async () => {
  const needs = (node) => ({'package.json': JSON.stringify({engines: {node}})})
  const {findings} = await saying('Node >= 18.0', needs('>=18.0')).commit(needs('^20.19 || >=22.12')).check()
  expect(findings).toMatchObject([{fixable: false, message: expect.stringContaining('`20.19` and `22.12`')}])
})

test('a heading that an open fence swallows is named, and a password that is its user is no secret', async () => {
  const {findings} = await saying(
    '# Shop\n\n[Tests](#tests)\n\n```\npostgresql://tester:tester@pg-ci:5432/a\n\n## Tests'
  ).check()
  expect(findings.map(({message}) => message)).toEqual([expect.stringContaining('on line 8, inside a block of code')])
})

test('a folder whose files git now ignores is still filled on disk', async () => {
  const project = saying('Figures are in `state/runs/`.', {'state/runs/a.jsonl': '{}\n', 'state/a.md': 'A\n'})
  expect(await project.stage({'state/runs': null, '.gitignore': 'state/runs/*.jsonl\n'}).hook()).toEqual([])
})

test("a skill names another's file by that skill, in whichever category it is", async () => {
  const [own, other] = ['.agents/skills/invoices/SKILL.md', invoiceSkill('Ink.').replaceAll(/invoice/gi, 'ink')]
  const files = {
    [own]: invoiceSkill('See `inks/rules.md`.'),
    '.agents/skills/inks/rules.md': lines(9, (n) => `Rule ${n}.`)
  }
  const change = {
    '.agents/skills/print/inks/rules.md': moved('.agents/skills/inks/rules.md'),
    '.agents/skills/print/inks/SKILL.md': other
  }
  expect(
    await saying('Hello.', files)
      .commit(change)
      .findings({rules: ['dead-path']})
  ).toEqual([])
})

test('a name that was found only by its end proves nothing when its document moves', async () => {
  const page = `Print with \`scripts/pdf.py\`.\n\n${lines(9, (n) => `Step ${n}.`)}`
  const files = {'.claude/commands/letter.md': page, 'tools/pdf/scripts/pdf.py': 'a\n', [invoices]: invoiceSkill('Go.')}
  const change = {[invoices.replace('SKILL', 'letter')]: moved('.claude/commands/letter.md')}
  expect(await saying('Hello.', files).commit(change).findings()).toEqual([])
})

test("a person's own settings file need not be committed", async () => {
  const project = saying('Tokens are in `src/keys.local.json`.\n\nPrices are in `src/prices.json`.')
  expect((await project.check()).findings.map(({subject}) => subject)).toEqual(['src/prices.json'])
})

test.each([
  ["import Rates from './_rates.mdx'", []],
  ['::: shop.rates', []],
  ['```\n::: shop.rates\n```', ['error dead-anchor AGENTS.md:1']]
])('a page that holds %s may have any anchor', async (text, expected) => {
  expect(await saying('See [it](guide.md#vat).', {'guide.md': `# Guide\n\n${text}\n`}).findings()).toEqual(expected)
})

test("a rule's `cd` starts in the project, although a folder of rules has that name", async () => {
  const files = {
    '.cursor/rules/api/a.mdc': '---\nalwaysApply: true\n---\nRun `cd web && npm run sdk`.\n',
    '.cursor/rules/web/b.mdc': '---\nalwaysApply: true\n---\nHello.\n',
    'web/package.json': '{"scripts": {"sdk": "true"}}\n'
  }
  expect(await saying('Hello.', files).findings()).toEqual([])
})

test.each([
  ['scripts', {'scripts/dev/setup': 'true\n'}, []],
  ['jobs/*.toml', {'jobs/dev.toml': '["dev:setup"]\nrun = "true"\n'}, []],
  ['jobs/*.toml', {'jobs/dev.toml': '["dev:start"]\nrun = "true"\n'}, ['warning dead-command AGENTS.md:1']]
])('a task of mise may lie in what its settings include: %s', async (included, files, expected) => {
  const project = saying('Run `mise run dev:setup`.', {'mise.toml': '[tasks."dev:setup"]\nrun = "true"\n'})
  const change = {'mise.toml': `[task_config]\nincludes = ["${included}"]\n`, ...files}
  expect(await project.commit(change).findings()).toEqual(expected)
})

test('a long sentence tells of a release, and a line with both numbers compares them', () =>
  expectMarked(
    [
      '+ We build and test all of it with Node 20.1.',
      '- The loader that we once relied on for all of our tests went away in Node 20.1 without a word.',
      '- Node `^20.1`, `^24.2`',
      '+ Node 20.1, Ink 24.2'
    ],
    {'.nvmrc': '20.1\n'},
    {'.nvmrc': '24.2\n'}
  ))

test("a sample skill's name, a home in sample data and an Amazon resource name are no findings", async () => {
  const text =
    '```json\n{"cwd": "/Users/build07/shop"}\n```\n\nSee `arn:aws:secretsmanager:eu-west-1:1:secret:prod/db/orders-Qx7ZkT`.'
  expect(await saying('Hello.', {'examples/skills/bills-1.0/SKILL.md': invoiceSkill(text)}).findings()).toEqual([])
})

test('a skill is not dead while a command of its own names a file that is there', async () => {
  const project = saying('Hello.', {[invoices]: invoiceSkill(`See \`${label}\`, then run \`wc src/cart/total.ts\`.`)})
  expect(await project.commit(gone).findings({rules: ['skill-dead']})).toEqual([])
})

test("a key after an Amazon resource name, and a home in a server's arguments, are still found", async () => {
  const key = ['q7Zk', 'T2mX', '9vLp', 'R4bN', '8cWd', 'J6hF'].join('')
  const text = `\`\`\`json\n{"args": [\n  "/Users/build07/shop"\n]}\n\`\`\`\n\narn:aws:ssm:eu:1:API_KEY=${key}`
  const {findings} = await saying('Hello.', {[invoices]: invoiceSkill(text)}).check()
  expect(findings.map(({rule}) => rule)).toEqual(['home-path', 'secret'])
})

test('a comment in a closed fence is no hidden heading, and a plan that includes others is still a plan', async () => {
  const plan = {'next.md': `# Migration plan\n\nSee \`${label}\`.\n\n{% include end.html %}\n`}
  const project = saying('[Next](next.md), [it](#install)\n\n```sh\n# install\n```', plan).commit(gone)
  expect((await project.check()).findings).toMatchObject([{message: expect.stringContaining('no heading or anchor')}])
})

test('an example still blocks when its file is renamed, since the new name mends it', async () => {
  const project = saying(`Follow a small module, such as \`${label}\`.`).stage(tag)
  expect((await project.check({staged: true})).findings).toMatchObject([{severity: 'error', fixable: true}])
})

test("a link in a prompt's quoted text leads from wherever it is written", async () => {
  const prompt = {'.claude/commands/go.md': 'Add "See [the setup](SETUP.md)" to it.\n\nSee [the setup](SETUP.md).\n'}
  expect(await saying('Hello.', prompt).findings()).toEqual(['error dead-link .claude/commands/go.md:3'])
})

test("what only its author can mend in an installed skill is a notice, and a server's home is nobody's", async () => {
  const body = 'See [its home](../../../src/HOME.md) and [more](references/more.md).'
  const homes = 'Run `ssh box "ls /home/build07"` and `scp a me@box:/home/build07`.\n\n`ssh -i "/home/build07/id" box`'
  const files = {
    '.agents/skills/bills/SKILL.md': invoiceSkill(`${body}\n\n${homes}`),
    'skills-lock.json': '{"skills": {"bills": {}}}\n'
  }
  const found = (await saying('Hello.', files).check()).findings.map((f) => `${f.severity} ${f.rule} ${f.line}`)
  expect(found).toEqual([
    'notice skill-frontmatter 2',
    'notice dead-link 6',
    'notice dead-link 6',
    'warning home-path 10'
  ])
})

test("a name that a file imports or inherits is not that file's", () =>
  expectMarked(
    [
      '- `src/Till.java` implements `CashDrawer`.',
      '- `src/ink.ts` draws on an `InkWell`.',
      '+ `src/ink.ts` has `mixInk()`.'
    ],
    {
      'src/Till.java': 'import shop.CashDrawer;\npublic final class Till implements CashDrawer {\n}\n',
      'src/ink.ts': "import {\n  InkWell\n} from 'wells'\nfunction mixInk(well: InkWell) {}\n"
    },
    {'src/Till.java': 'public final class Till implements Drawer {\n}\n', 'src/ink.ts': 'draw()\n'}
  ))

test('an import that is given as an example blocks only with proof', async () => {
  const text = 'Write "read @docs/first.md" there.\n\nWrite "read @docs/second.md" there.\n\nRead @docs/third.md.\n'
  const project = new Project({...code, 'CLAUDE.md': text, 'docs/second.md': 'A\n'}).commit({docs: null})
  expect(await project.findings()).toEqual(['error dead-import CLAUDE.md:3', 'error dead-import CLAUDE.md:5'])
})

test('a template for skills may have a stand-in for its name and its description', async () => {
  const text = '---\nname: skill-name\ndescription: "{description}"\n---\n\nGo.\n'
  const project = saying('Hello.', {'template/SKILL.md': text, 'skills/pr-template/SKILL.md': text})
  expect(await project.findings()).toEqual([
    'warning skill-frontmatter skills/pr-template/SKILL.md:2',
    'warning skill-vague skills/pr-template/SKILL.md:3'
  ])
})

test.each([
  [{}, 'error'],
  [{'apps/post/ios/main.swift': 'post()\n'}, 'notice']
])("a file that moved from the root into a package may now be each package's: %j", async (other, severity) => {
  const project = saying('Edit `ios/main.swift`.', {'ios/main.swift': 'till()\n'})
  project.stage({'apps/till/ios/main.swift': moved('ios/main.swift'), ...other})
  expect(await project.hook()).toEqual([`${severity} dead-path AGENTS.md:1`])
})

test("the name of a skill that is a program's asset need not be its folder's", async () => {
  const files = {'app/priv/prompt/SKILL.md': invoiceSkill('Go.'), 'prompt/SKILL.md': invoiceSkill('Go.')}
  expect(await saying('Hello.', files).findings({rules: ['skill-frontmatter']})).toEqual([
    'notice skill-frontmatter app/priv/prompt/SKILL.md:2',
    'warning skill-frontmatter prompt/SKILL.md:2'
  ])
})

test.each(['skills-lock.json', '.agents/.skill-lock.json'])(
  'a skill in %s blocks only for what broke after it was installed',
  async (lock) => {
    const folder = '.agents/skills/invoices'
    const project = saying('Hello.', {
      [`${folder}/SKILL.md`]: invoiceSkill('See [rates](rates.md).\n\nSee [taxes](taxes.md).\n\nSee [this](#totals).'),
      [`${folder}/rates.md`]: 'Ten.\n',
      [lock]: '{"skills": {"invoices": {}}}\n'
    })
    const {findings} = await project.commit({[`${folder}/rates.md`]: null}).check({rules: ['dead-link', 'dead-anchor']})
    expect(findings.map(({severity, rule}) => `${severity} ${rule}`)).toEqual([
      'error dead-link',
      'notice dead-link',
      'notice dead-anchor'
    ])
  }
)

describe("a skill's pages with many links that never worked were copied", () => {
  const folder = '.claude/skills/invoices'
  const skillWith = (count) =>
    saying('Hello.', {
      [`${folder}/SKILL.md`]: invoiceSkill('Read [the manual](references/manual.md#rates), and [this](#totals).'),
      [`${folder}/references/manual.md`]: `## Rates\n\n${'See [rates](#rates).\n\n'.repeat(6)}![Logo](logo.png)\n`,
      [`${folder}/references/tabs.md`]: lines(count, (n) => `- [Tab](#tab-panel-${n})`)
    })
  const counted = ({findings}) => {
    const counts = {}
    for (const {severity, rule} of findings) counts[`${severity} ${rule}`] = (counts[`${severity} ${rule}`] ?? 0) + 1
    return counts
  }

  test.each([
    [4, {'error dead-anchor': 5, 'error dead-link': 1}],
    [5, {'error dead-anchor': 1, 'notice dead-anchor': 5, 'notice dead-link': 1}]
  ])('with %i more', async (count, expected) => expect(counted(await skillWith(count).check())).toEqual(expected))

  test('a heading that is renamed there still blocks, with its proof', async () => {
    const project = skillWith(9)
    const heldIn = head(project)
    project.stage({[`${folder}/references/manual.md`]: replacing('## Rates', '## Prices')})
    expect(counted(await project.check({staged: true}))).toEqual({'error dead-anchor': 7})
    const brokenIn = head(project.commit())
    const proven = (await project.check()).findings.filter(({evidence}) => evidence)
    expect(proven.map(({evidence}) => evidence)).toEqual(Array(7).fill({heldIn, brokenIn}))
  })
})

test('an anchor that broke after its published skill moved is still an error', async () => {
  const text = invoiceSkill('See [rates](#rates).\n\n## Rates')
  const project = saying('Hello.', {'old/invoices/SKILL.md': text})
  project.commit({'skills/invoices/SKILL.md': moved('old/invoices/SKILL.md')})
  project.commit({'skills/invoices/SKILL.md': replacing('## Rates', '## Prices')})
  expect(await project.findings()).toEqual(['error dead-anchor skills/invoices/SKILL.md:6'])
})

test('the name of a well-known file in lower case is a common noun', async () => {
  const files = {'CHANGELOG.md': '# Changes\n', 'Notes.md': 'A\n'}
  const project = saying('Keep a `changelog.md`.\n\nSee `notes.md`.\n\nSee `Changelog.md`.', files)
  expect(await project.findings()).toEqual(['error dead-path AGENTS.md:3', 'error dead-path AGENTS.md:5'])
})

test("a name alone in a skill, a page among plans, and a service's home are left alone", async () => {
  const project = saying('Call `mixInk()`. See [the steps](docs/plan_and_review/steps.md).', {
    'src/ink.ts': 'export function mixInk() {}\n',
    'docs/plan_and_review/steps.md': 'We added `src/ink.ts`.\n',
    '.claude/skills/ink-runner/SKILL.md':
      '---\nname: ink-runner\ndescription: Mixes printer ink for labels.\n---\n\nCall `mixInk()` in /home/ink-runner.\n',
    '.claude/skills/ink-runner/evals/cases.json': '{"folder": "/home/build07/shop"}\n'
  })
  expect(await project.commit({'src/ink.ts': null}).findings()).toEqual(['warning dead-symbol AGENTS.md:1'])
})

test('a skill with no front matter blocks only where an agent or an installer looks for it', async () => {
  const paths = ['.agents/skills/a/SKILL.md', 'docs/skills/b/SKILL.md', 'skills/c/SKILL.md']
  const project = saying('Hello.', Object.fromEntries(paths.map((path) => [path, '# Steps\n\nSort the notes.\n'])))
  expect(await project.findings({rules: ['skill-frontmatter']})).toEqual(
    ['error', 'warning', 'error'].map((severity, index) => `${severity} skill-frontmatter ${paths[index]}:1`)
  )
})

test('skills that mostly have no front matter are plain pages, unless an agent loads them', async () => {
  const pages = (folder) => ['a', 'b', 'c'].map((name) => [`${folder}/${name}/SKILL.md`, `# Steps\n\nSort ${name}.\n`])
  const project = saying('Hello.', Object.fromEntries([...pages('.agents/skills'), ...pages('skills')]))
  const {findings} = await project.check({rules: ['skill-frontmatter']})
  expect(findings.map(({severity}) => severity).join()).toBe('error,error,error,notice,notice,notice')
})

test('mending one of many faults is not blamed for the others, which then count as slips', async () => {
  const pages = ['a', 'b', 'c'].map((name) => [`skills/${name}/SKILL.md`, `# Steps\n\nSort ${name}.\n`])
  const project = saying('Hello.', Object.fromEntries(pages))
  expect(
    await project.stage({'skills/a/SKILL.md': invoiceSkill().replace('name: invoices', 'name: a')}).hook()
  ).toEqual([])

  const links = lines(6, (n) => `[Rate](rate${n}.md)\n`)
  const copied = saying('Hello.', {[invoices]: invoiceSkill(), 'skills/invoices/references/all.md': links})
  expect(await copied.stage({'skills/invoices/references/rate1.md': 'One.\n'}).hook()).toEqual([])
})

test('a page of the docs is true throughout, whatever dates its headings have', async () => {
  const page = 'docs/cart.md'
  const log = [1, 2, 3].map((day) => `## Since 2026-03-0${day}\n\nSee \`${label}\`.\n`).join('\n')
  const {findings} = await new Project(english, {[page]: plus(log)})
    .commit()
    .commit(gone)
    .check({rules: ['dead-path']})
  expect(findings.filter(({path}) => path === page).map(({severity}) => severity)).toEqual(['error', 'error', 'error'])
})

test("a command that moved into a marketplace's only plugin keeps its name", async () => {
  const project = saying('Run `/shop:open`.', {'.claude-plugin/marketplace.json': '{}\n', 'commands/open.md': 'Go.\n'})
  expect(await project.commit({'plugin/commands/open.md': moved('commands/open.md')}).findings()).toEqual([])
  expect(await project.commit({plugin: null}).findings()).toEqual([expect.stringContaining('dead-skill-name')])
})
