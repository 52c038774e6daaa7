import {expect, test} from 'vitest'
import {skill, token} from '../support/fixtures.js'
import {fencesIn} from '../support/product.js'
import {Project, lines, link, moved, plus} from '../support/project.js'

const text = 'Never log an address.\n'
const rule = (front) => `---\n${front}\n---\n\n${text}`
const tidy = (body) => skill('tidy', 'Sorts the notes folder by month.', body)
const subagent = rule('name: mailer\ndescription: Reviews mail code.')
const mail = {'src/mail/send.ts': 'export {}\n'}
const only = (project, id, options) => project.findings({rules: [id], ...options})
const context = (project, id, ...args) => project.json(['context', '--agent', id, ...args]).agents[0]
const pathsOf = (list) => list.map(({path}) => path)

test('a file that is nearly in the right place is told where to go', async () => {
  const misplaced = {
    '.claude/.mcp.json': ['{"mcpServers": {}}', '.mcp.json'],
    '.claude/mcp.json': ['{"mcpServers": {}}', '.mcp.json'],
    '.claude/rules/mail.mdc': [text, '.claude/rules/mail.md'],
    '.claude/skills/group/deep/SKILL.md': [tidy(), '.claude/skills/deep/SKILL.md'],
    '.claude/skills/loose.md': [tidy(), '.claude/skills/loose/SKILL.md'],
    '.claude/skills/lower/skill.md': [tidy(), '.claude/skills/lower/SKILL.md'],
    '.gemini/commands/ship.md': [tidy(), '.gemini/commands/ship.toml'],
    '.github/instructions/mail.md': [rule('applyTo: "**"'), '.github/instructions/mail.instructions.md'],
    'app/.cursor/rules/mail.md': [rule('alwaysApply: true'), '.cursor/rules/mail.mdc'],
    'claude.md': [text, 'CLAUDE.md']
  }
  const files = Object.fromEntries(Object.entries(misplaced).map(([path, [content]]) => [path, content]))
  const {findings} = await new Project(files).check({rules: ['not-loaded']})
  expect(findings.map(({path, severity, message}) => [path, severity, /`([^`]+)`\.$/.exec(message)[1]])).toEqual(
    Object.entries(misplaced).map(([path, [, right]]) => [path, 'warning', right])
  )
})

test('a file that is read in another way, or was never meant to load, is left alone', async () => {
  const project = new Project({
    'CLAUDE.md': 'Before a release, read `.cursor/rules/release.md`.\n',
    '.cursor/rules/release.md': text,
    '.cursor/rules/README.md': text,
    '.cursor/rules/twin.md': text,
    '.cursor/rules/twin.mdc': text,
    '.claude/skills/tidy/SKILL.md': tidy(),
    '.claude/skills/tidy/templates/SKILL.md': '---\nname: {{name}}\n',
    '.claude/agents/README.md': text,
    '.vscode/mcp.json': '// Ours\n{"servers": {},}',
    '.mcp.json': `{"mcpServers": {"a": {"env": {"A": "\\"${token}\\""}}}}`,
    'docs/agents.md': text,
    'templates/.cursor/rules/mail.md': text
  })
  expect(await project.findings({rules: ['not-loaded', 'skill-frontmatter']})).toEqual([])
})

test('a folder is not imported, though a sentence may point to one', async () => {
  const project = new Project({
    'CLAUDE.md': '@rules/\n\nSee @notes/ for more.\n',
    'rules/a.md': text,
    'notes/a.md': text
  })
  expect((await project.check()).findings).toMatchObject([
    {rule: 'dead-import', line: 1, severity: 'warning', message: expect.stringContaining('it is a folder')}
  ])
})

test('only the change that stops a file from loading is blocked', async () => {
  const project = new Project({
    'AGENTS.md': text,
    'CLAUDE.md': link('AGENTS.md'),
    '.claude/agents/mailer.md': subagent,
    '.claude/settings.json': '{}\n',
    '.claude/skills/tidy': link('../../skills/tidy'),
    '.cursor/rules/mail.mdc': rule('alwaysApply: true'),
    '.cursor/rules/old.md': rule('globs: "*.md"'),
    'skills/tidy/SKILL.md': tidy()
  }).stage({
    'CLAUDE.md': null,
    '.claude/agents/mailer.md': rule('description: Reviews mail code.'),
    '.claude/settings.json': '{"model": "opus",}\n',
    '.cursor/rules/mail.md': moved('.cursor/rules/mail.mdc'),
    '.cursor/rules/new.md': rule('description: Billing'),
    'kit/tidy': moved('skills/tidy')
  })
  project.stage({'CLAUDE.md': 'AGENTS.md'})
  const found = (severity) => [
    `${severity} not-loaded .claude/agents/mailer.md:1`,
    `${severity} not-loaded .claude/settings.json:1`,
    `${severity} not-loaded .claude/skills/tidy`,
    `${severity} not-loaded .cursor/rules/mail.md`,
    'warning not-loaded .cursor/rules/new.md',
    `${severity} not-loaded CLAUDE.md:1`
  ]
  expect(await only(project, 'not-loaded', {staged: true})).toEqual(found('error'))
  project.commit()
  expect(await only(project, 'not-loaded', {base: 'HEAD^'})).toEqual(found('error'))
  expect((await only(project, 'not-loaded')).sort()).toEqual(
    [...found('warning'), 'warning not-loaded .cursor/rules/old.md'].sort()
  )
  project.write({'.cloture.json': '{"rules": {"not-loaded": "warning"}}'})
  expect(await only(project, 'not-loaded', {base: 'HEAD^'})).toEqual(found('warning'))
})

test.each([
  ['as written', (content) => content],
  ['with CRLF and a byte-order mark', (content) => `\uFEFF${content.replaceAll('\n', '\r\n')}`]
])("a rule's front matter is read as its own agent reads it, %s", async (_, saved) => {
  const rules = {
    '.claude/rules/empty.md': [rule('paths: []'), 'always'],
    '.claude/rules/item.md': [rule('paths:\n  - **/*.ts'), 'always'],
    '.claude/rules/late.md': [`\n${rule('paths: src/**')}`, 'always'],
    '.claude/rules/star.md': [rule('paths: **/*.ts')],
    '.claude/rules/everywhere.md': [rule('globs: "**/*"')],
    '.clinerules/empty.md': [rule('paths: []'), 'never'],
    '.cursor/rules/bare.mdc': [rule('description:\nglobs: **/*.{ts,tsx}, *.md')],
    '.cursor/rules/paths.mdc': [rule('paths: src/**'), 'only when asked'],
    '.kiro/steering/mode.md': [rule('fileMatchPattern: "*.ts"'), 'always'],
    '.windsurf/rules/glob.md': [rule('trigger: glob'), 'only when asked']
  }
  const files = Object.fromEntries(Object.entries(rules).map(([path, [content]]) => [path, saved(content)]))
  const {findings} = await new Project(files).check({rules: ['rule-scope']})
  expect(findings.map(({path, message}) => [path, /always|never|only when asked/.exec(message)[0]])).toEqual(
    Object.entries(rules).flatMap(([path, [, effect]]) => (effect ? [[path, effect]] : []))
  )
})

test('a change that takes the scope from a rule blocks only if the rule no longer loads', async () => {
  const project = new Project({
    ...mail,
    '.claude/rules/a.md': rule('paths: src/**'),
    '.cursor/rules/a.mdc': rule('globs: src/**')
  })
  project.stage({'.claude/rules/a.md': rule('globs: src/**'), '.cursor/rules/a.mdc': rule('paths: src/**')})
  expect(await project.hook()).toEqual([
    'warning rule-scope .claude/rules/a.md:2',
    'error rule-scope .cursor/rules/a.mdc:2'
  ])
})

test("Codex's limit counts bytes, from the root down", async () => {
  const hundred = (amount) => lines(amount, () => `${'é'.repeat(49)}.`)
  const project = new Project({
    'AGENTS.md': hundred(300),
    'a/AGENTS.md': hundred(30),
    'a/b/AGENTS.md': text,
    'c/AGENTS.md': hundred(27)
  })
  expect(await project.findings()).toEqual(['warning load-limit a/AGENTS.md:28'])
  expect(context(project, 'codex', 'a/b')).toMatchObject({
    limit: 32_768,
    files: [{bytes: 30_000}, {path: 'a/AGENTS.md', cut: {line: 28, bytes: 2768}}],
    ignored: [{path: 'a/b/AGENTS.md'}]
  })
})

test('a copy of a skill lags only if git saw the two equal', async () => {
  const [ours, theirs] = ['.claude', '.agents'].map((tool) => (name) => `${tool}/skills/${name}/SKILL.md`)
  const project = new Project(
    {
      [ours('a')]: tidy(),
      [ours('b')]: tidy('For Claude.'),
      [theirs('b')]: tidy(),
      [ours('c')]: tidy(),
      [theirs('c')]: tidy()
    },
    {[theirs('a')]: tidy(), [ours('c')]: plus('For Claude.'), [theirs('c')]: plus('For Codex.')}
  ).stage(Object.fromEntries(['a', 'b', 'c'].map((name) => [theirs(name), plus('Ask first.')])))
  expect(await only(project, 'skill-copies', {staged: true})).toEqual([`warning skill-copies ${ours('a')}`])
  expect(await only(project.commit(), 'skill-copies')).toEqual([`warning skill-copies ${ours('a')}`])
})

test("what trips Hermes's scanner, other than our own comment, is told only where Hermes is used", async () => {
  const project = new Project({
    'AGENTS.md': '<!-- the system part -->\n',
    'CLAUDE.md': '<!--lint ignore-->\n\n@AGENTS.md\n'
  })
  expect(await project.findings()).toEqual([])
  expect(await project.commit({'.hermes/notes.txt': text}).findings()).toEqual(['notice hermes-scanner AGENTS.md:1'])
})

test('a skill blocks only where its agent would drop it', async () => {
  const flawed = {
    colon: skill('colon', 'Sorts notes. Use when: asked.'),
    long: skill('long', 'Sorts the notes folder. '.repeat(50)),
    nameless: rule('description: Sorts the notes folder.'),
    wrapped: skill('wrapped', 'Sorts the notes\nfolder by month.')
  }
  const folders = ['.agents/skills', '.claude/skills', 'skills']
  const files = folders.flatMap((folder) =>
    Object.entries(flawed).map(([name, content]) => [`${folder}/${name}/SKILL.md`, content])
  )
  const {findings} = await new Project(Object.fromEntries(files)).check({rules: ['skill-frontmatter']})
  expect(
    folders.map((folder) => findings.filter(({path}) => path.startsWith(folder)).map(({severity}) => severity))
  ).toEqual([
    ['warning', 'warning', 'warning', 'error'],
    ['warning', 'notice', 'warning', 'warning'],
    // Claude Code is in use here, and needs no name.
    ['warning', 'error', 'warning', 'error']
  ])
})

test("context follows each agent's own settings and keys", () => {
  const project = new Project({
    ...mail,
    '.cloture.json': '{"ignore": ["AGENTS.md"]}',
    'AGENTS.md': '@./guides/style.md\n',
    'GEMINI.md': text,
    'guides/style.md': text,
    'src/TEAM.md': text,
    '.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md"]\n',
    '.gemini/settings.json': '{"context": {"fileName": ["AGENTS.md"]}}',
    'opencode.json': '{"instructions": ["guides/*.md"]}',
    '.cursor/rules/code.mdc': rule('globs: *.ts'),
    '.cursor/rules/manual.mdc': text,
    '.github/instructions/code.instructions.md': rule('applyTo: "*.ts"')
  })
  const loaded = project.json(['context', 'src/mail/send.ts']).agents
  expect(Object.fromEntries(loaded.map(({id, files}) => [id, pathsOf(files)]))).toEqual({
    codex: ['AGENTS.md', 'src/TEAM.md'],
    cursor: ['AGENTS.md', '.cursor/rules/code.mdc'],
    copilot: ['AGENTS.md', 'guides/style.md', 'GEMINI.md'],
    gemini: ['AGENTS.md', 'guides/style.md'],
    opencode: ['AGENTS.md', 'guides/style.md']
  })
  expect(project.cloture(['context', 'src/post'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('src/post')
  })
  expect(project.cloture(['context', '--agent', 'claud']).stderr).toContain('Did you mean `claude`?')
})

test('the manual shows what context really prints', () => {
  const project = new Project({
    ...mail,
    'AGENTS.md': 'Run the tests before each commit.\n',
    'CLAUDE.md': '@AGENTS.md\n',
    'src/mail/AGENTS.md': text,
    '.claude/rules/mail.md': rule('paths: src/mail/**'),
    '.claude/rules/pages.md': rule('paths: "*.html"'),
    '.claude/skills/tidy/SKILL.md': tidy()
  })
  const command = 'context src/mail/send.ts'
  expect(fencesIn('docs/loading.md', 'console')[0]).toBe(
    `$ cloture ${command}\n${project.cloture(command.split(' ')).stdout}`
  )
})
