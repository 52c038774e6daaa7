import {expect, test} from 'vitest'
import {skill, token} from '../support/fixtures.js'
import {Project, brief, link, moved} from '../support/project.js'

const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`
const hooks = (...commands) => json({hooks: {Stop: [{hooks: commands.map((command) => ({type: 'command', command}))}]}})
const tidy = skill('tidy', 'Sorts the notes folder by month.')
const rule = (front) => `---\n${front}\n---\n\nNever log an address.\n`
const found = async (project, id, options) =>
  (await project.check({rules: [id], ...options})).findings.map(({severity, subject}) => `${severity} ${subject}`)

test("a script is found in each agent's settings, however it is started, and a rename is followed", async () => {
  const names = ['a.sh', 'b.py', 'c.mjs', 'd.sh', 'e.sh', 'f.py', 'g.js', 'h.sh']
  const project = new Project({
    ...Object.fromEntries(names.map((name) => [`tools/${name}`, `# The script ${name}\n`])),
    '.claude/settings.json': hooks(
      '"$CLAUDE_PROJECT_DIR"/tools/a.sh',
      'cd "$CLAUDE_PROJECT_DIR" && jq . | uv run ./tools/b.py -q'
    ),
    '.mcp.json': json({
      mcpServers: {db: {command: 'node', args: ['${CLAUDE_PROJECT_DIR:-.}/tools/c.mjs'], env: {KEY: token}}}
    }),
    '.cursor/hooks.json': json({hooks: {stop: [{command: 'tools/d.sh'}]}}),
    '.github/hooks/a.json': json({hooks: {agentStop: [{bash: './tools/e.sh', cwd: '.'}]}}),
    '.vscode/mcp.json': json({servers: {db: {command: 'python', args: ['${workspaceFolder}/tools/f.py']}}}),
    'opencode.json': json({mcp: {db: {command: ['node', 'tools/g.js']}}}),
    '.claude-plugin/plugin.json': json({name: 'kit'}),
    'hooks/hooks.json': hooks('bash "${CLAUDE_PLUGIN_ROOT}/tools/h.sh"')
  }).commit({bin: moved('tools')})
  project.commit({'README.md': 'Later.\n'})
  expect((await found(project, 'dead-script')).map((each) => each.replace('./', '')).sort()).toEqual(
    names.map((name) => `error tools/${name}`)
  )
  expect(brief(project.json(['check', '--fix', '--rule', 'dead-script']))).toEqual([])
  expect(project.read('.claude/settings.json')).toBe(
    hooks('"$CLAUDE_PROJECT_DIR"/bin/a.sh', 'cd "$CLAUDE_PROJECT_DIR" && jq . | uv run ./bin/b.py -q')
  )
})

test("so is one in Codex's TOML, in front matter and under `sh -c`, and a skill that front matter names", async () => {
  const names = ['a.sh', 'b.sh', 'c.sh', 'd.sh']
  const hook = 'hooks:\n  Stop:\n    - hooks:\n        - command: ./tools/b.sh'
  const project = new Project({
    ...Object.fromEntries(names.map((name) => [`tools/${name}`, `# The script ${name}\n`])),
    '.codex/config.toml': '# It was tools/a.sh\n[mcp_servers.db]\ncommand = "sh"\nargs = ["tools/a.sh"]\n',
    '.claude/agents/clerk.md': rule(`name: clerk\ndescription: Files notes.\nskills: [tidy]\n${hook}`),
    '.claude/skills/tidy/SKILL.md': tidy,
    '.claude/settings.json': hooks('bash -c "tools/c.sh --all"'),
    '.windsurf/hooks.json': json({hooks: {post_write_code: [{command: 'sh tools/d.sh'}]}})
  }).commit({bin: moved('tools'), '.claude/skills/sort': moved('.claude/skills/tidy')})
  project.commit({'.claude/skills/sort/SKILL.md': (text) => text.replace('tidy', 'sort')})
  expect(await found(project, 'dead-script')).toHaveLength(4)
  expect(await found(project, 'dead-skill-name')).toEqual(['error tidy'])
  project.cloture(['check', '--fix'])
  expect(project.read('.codex/config.toml')).toMatch(/was tools\/a\.sh[^]*"bin\/a\.sh"/)
  expect(project.read('.claude/agents/clerk.md')).toMatch(/skills: \[sort\][^]*command: \.\/bin\/b\.sh/)
})

test('without proof, only what is plainly run or listed is a finding', async () => {
  const project = new Project({
    '.gitignore': 'dist/\n',
    'tools/guard.sh': 'true\n',
    '.claude/settings.json': hooks(
      'bash tools/never.sh',
      'tools/Guard.sh',
      'node dist/hook.js >> logs/hook.log',
      '[ -f tools/mine.sh ] && bash tools/mine.sh',
      'cd web && node scripts/lint.js',
      'npx -y @acme/lint src/app',
      '~/bin/notify.sh; /usr/bin/true; "$HOME"/a.sh',
      'docker run shop node app/main.js',
      'echo "run tools/setup.sh"'
    ),
    '.claude-plugin/marketplace.json': json({
      plugins: [
        {source: './plugins/gone', skills: ['./skills/a']},
        {source: './plugins/kit', skills: ['./skills/tidy', './skills/absent']},
        {source: {source: 'github', repo: 'acme/kit'}, skills: ['./skills/b']}
      ]
    }),
    'plugins/kit/skills/tidy/SKILL.md': tidy,
    'plugins/kit/hooks/hooks.json': hooks('bash scripts/users-own.sh')
  })
  expect(await found(project, 'dead-script')).toEqual([
    'error ./plugins/gone',
    'error ./skills/absent',
    'warning tools/never.sh',
    'error tools/Guard.sh'
  ])
})

test('a glob blocks when its place is gone, and not when it names a kind of file', async () => {
  const project = new Project({
    'src/mail/send.ts': 'export const send = 1\n',
    'lib/old.js': 'export const old = 2\n',
    'lib/new.ts': 'export const next = 3\n',
    '.gitignore': 'out/\n',
    '.claude/rules/a.md': rule('paths:\n  - "lib/**/*.js"\n  - "lib/**/*.ts"\n  - "src/mail/**"\n  - "later/**"'),
    '.claude/rules/b.md': rule('paths: ./lib/**'),
    '.cursor/rules/c.mdc': rule('globs: *.js'),
    '.cursor/rules/d.mdc': rule('globs: **/*.py, out/**'),
    '.cursor/rules/e.mdc': rule('globs: src/mail/**\nalwaysApply: true'),
    '.github/instructions/f.instructions.md': rule('applyTo: "src/mail/**/*.{ts,tsx}"')
  }).commit({'src/post': moved('src/mail'), 'lib/old.js': null})
  expect(await found(project, 'dead-glob')).toEqual([
    'error src/mail/**',
    'warning ./lib/**',
    'warning *.js',
    'error src/mail/**/*.{ts,tsx}'
  ])
  project.cloture(['check', '--fix'])
  expect(project.read('.github/instructions/f.instructions.md')).toBe(rule('applyTo: "src/post/**/*.{ts,tsx}"'))
})

test('a name counts only if this repository gave it, and no longer does', async () => {
  const project = new Project({
    'AGENTS.md':
      'Use the `tidy` skill, then /ship-it.\n\nAsk the `mailer` subagent, and run `/audit now`.\n\nGET `/health` works, as does `/compact`.\n\nThe skill `sort` helps.\n',
    '.claude/skills/tidy/SKILL.md': tidy,
    '.claude/skills/sort/SKILL.md': skill('sort', 'Sorts invoices by their date.'),
    '.claude/commands/ship-it.md': 'Tag the release.\n',
    '.claude/commands/audit.md': 'Audit the packages.\n',
    '.claude/agents/mailer.md': rule('name: mailer\ndescription: Reviews mail.'),
    'docs/health.md': '# Health\n'
  }).stage({
    '.agents/skills/tidy': moved('.claude/skills/tidy'),
    '.claude/skills/tidy': link('../../.agents/skills/tidy'),
    '.claude/skills/order': moved('.claude/skills/sort'),
    '.claude/commands/release.md': moved('.claude/commands/ship-it.md'),
    '.claude/commands/audit.md': null,
    '.claude/agents/postman.md': moved('.claude/agents/mailer.md'),
    'docs/health.md': null
  })
  expect(await found(project, 'dead-skill-name', {staged: true})).toEqual(['error ship-it', 'warning audit'])
})

test('an import that is disabled is told, unless its file loads anyway, and blocks the change that disables it', async () => {
  const guides = Object.fromEntries(['a', 'b', 'c', 'd', 'é'].map((name) => [`${name}.md`, `Guide ${name}.\n`]))
  const project = new Project({...guides, 'CLAUDE.md': '@a.md\n\n@b.md\n\nSee @b.md, and `@c.md` for more.\n\n@d.md\n'})
  expect(await project.findings()).toEqual([])
  project.stage({'CLAUDE.md': 'Follow @a.md.\n\n@b.md\n\n(@c.md)\n\n`@d.md`\n\n@é.md\n'})
  expect(await found(project, 'dead-import', {staged: true})).toEqual([
    'error a.md',
    'warning c.md',
    'warning d.md',
    'warning é.md'
  ])
})

test("a rule's link may start wherever its editor starts it", async () => {
  const links = [
    'src/mail/send.ts',
    'mdc:other.mdc',
    'mdc:shop/src/mail/send.ts',
    '@src/mail/send.ts:0:0-4:1',
    'mdc:src/mail/gone.ts'
  ]
  const project = new Project({
    'src/mail/send.ts': 'export {}\n',
    '.cursor/rules/other.mdc': 'Use tabs.\n',
    '.cursor/rules/mail.mdc': links.map((target) => `- [Mail](${target})\n`).join('')
  })
  expect(await project.findings()).toEqual(['error dead-link .cursor/rules/mail.mdc:5'])
})

test("a rule's example of a link, and another editor's `.mcp.json`, claim nothing", async () => {
  const project = new Project({
    '.mcp.json': json({servers: {db: {url: 'https://example.invalid'}}}),
    '.cursor/rules/style.mdc': '- Cite as [filename](mdc:filename)\n- Example: [schema](mdc:db/schema.sql) for code\n'
  })
  expect(await project.findings()).toEqual([])
  expect(await project.commit({'CLAUDE.md': 'Use tabs.\n'}).findings()).toEqual(['warning not-loaded .mcp.json:2'])
})

test('a path whose file is still there does not fail because its heading lost its folder', async () => {
  const project = new Project({
    'AGENTS.md': '## In `jobs/`\n\nImport `../mailer.js` first.\n',
    'lib/mailer.js': 'export const mailer = 1\n',
    'lib/jobs/daily.js': 'export const daily = 2\n'
  }).commit({'web/jobs/list.js': 'export const list = 3\n'})
  expect(await project.findings()).toEqual([])
})
