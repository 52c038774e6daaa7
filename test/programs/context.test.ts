import {expect, test} from 'vitest'
import {claude} from '../support/claude.js'
import {Project, link} from '../support/project.js'

// Every file holds a mark of its own at `§`, so the request to the model shows which ones were loaded, and in what order.
const rule = (front) => `---\n${front}\n---\n\n§\n`
const described = (front = '') => `---\ndescription: §\n${front}---\n\nGo.\n`
const each = (names, make) => Object.fromEntries(names.map(make))

const imports = [
  ['@plain.md', '**@bold.md**', '[@link.md](link.md)', '@part.md#a', '@two\\ words.md', '@LICENCE', '@./dot.md'],
  ['@comma.md, and', '@stop.md.', '(@round.md)', '"@quoted.md"', '`@code.md`', '@été.md', '@no space.md'],
  ['| a |\n|---|\n| @cell.md |', '# @title.md', '> @quote.md', '<!-- @comment.md -->', '<div>\n@div.md\n</div>'],
  ['```\n@fence.md\n```', '@h1.md']
].flat()
const globs = [
  ['*.ts', 'x.ts', 'deep', 'deep/a/', '/deep/**', 'a/**', 'DEEP/**', 'deep/**/*.{ts,js}', '**', '**/*'],
  ['./deep/**', 'deep/*.ts', 'a/x.ts', 'other/**, deep/**', 'deep/[a', 'other/**']
].flat()
const frontMatters = [
  ['globs: other/**', 'paths: []', 'paths:\n  - **/*.py', 'paths: **/*.ts', 'paths: [**/*.py, **/*.ts]'],
  ['paths:\n\t- "deep/**"', 'paths: "other/**", "deep/**"', 'description: a: b\npaths:\n  - "other/**"'],
  ['paths:\n  - "deep/**"\n  - "!deep/a/x.ts"', 'paths: ["other/**", "deep/**"]', 'paths: {other,deep}/**']
].flat()

const crowded = {
  'CLAUDE.md': `§\n\n${imports.join('\n\n')}\n`,
  ...each(
    'plain bold link part dot comma stop round quoted code été cell title quote comment div fence'.split(' '),
    (name) => [`${name}.md`, '§']
  ),
  ...each(['two words.md', 'no space.md', 'LICENCE', 'h5.md', 'for-rule.md'], (name) => [name, '§']),
  ...each([1, 2, 3, 4], (n) => [`h${n}.md`, `§ @h${n + 1}.md`]),
  ...each(
    ['.claude/CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', 'deep/AGENTS.md', 'deep/a/CLAUDE.md', 'other/CLAUDE.md'],
    (name) => [name, '§']
  ),
  '.gitignore': 'CLAUDE.local.md\n',
  '.claude/settings.json': '{"claudeMdExcludes": ["**/excluded.md", ".claude/rules/kept.md"]}',
  ...each(['excluded.md', 'kept.md', 'in/folder.md', 'suffix.mdc'], (name) => [`.claude/rules/${name}`, '§']),
  ...each(globs, (glob, n) => [`.claude/rules/glob-${n}.md`, rule(`paths: "${glob}"`)]),
  ...each(frontMatters, (front, n) => [`.claude/rules/front-${n}.md`, rule(front)]),
  '.claude/rules/late.md': `\n${rule('paths: other/**')}`,
  '.claude/rules/importing.md': `${rule('paths: other/**')}@../../for-rule.md\n`,
  'deep/.claude/rules/nested.md': '§',
  'deep/.claude/rules/scoped.md': rule('paths: a/*.ts'),
  '.claude/skills/plain/SKILL.md': described(),
  '.claude/skills/manual/SKILL.md': described('disable-model-invocation: true\n'),
  '.claude/skills/scoped/SKILL.md': described('paths: other/**\n'),
  '.claude/skills/lower/skill.md': described(),
  '.claude/skills/group/inner/SKILL.md': described(),
  '.claude/skills/loose.md': described(),
  '.agents/skills/shared/SKILL.md': described('name: shared\n'),
  '.claude/commands/ship.md': described(),
  '.claude/agents/sound.md': described('name: sound\nmodel: a: b\n'),
  '.claude/agents/nameless.md': described(),
  '.claude/agents/colon.md': described('name: a:b\n'),
  '.claude/agents/wrapped.md': described('Use it often.\nname: wrapped\n'),
  '.claude/agents/bare.md': '§'
}

test.each([
  ['every kind of file', crowded],
  [
    'AGENTS.md alone',
    {'AGENTS.md': '§ @a.md', 'a.md': '§', '.claude/AGENTS.md': '§', '.claude/rules/a.md': '§', 'deep/AGENTS.md': '§'}
  ],
  [
    'a link, and settings with a comment',
    {
      'CLAUDE.md': link('AGENTS.md'),
      'AGENTS.md': '§',
      '.claude/rules/a.md': '§',
      '.claude/settings.json': '// Ours\n{"claudeMdExcludes": ["**/a.md"]}'
    }
  ]
])('`cloture context` names what Claude Code loads, with %s', (_, files) => {
  const paths = Object.keys(files)
  const marked = each(paths, (path, n) => [path, files[path].replace?.('§', `mark${n}mark`) ?? files[path]])
  const project = new Project({...marked, 'deep/a/x.ts': 'export {}\n'})
  const read = {tool: 'Read', input: {file_path: project.path('deep/a/x.ts')}}
  const [atStart, afterRead] = claude(project, ['-p', 'hi'], {replies: [read]}).requests.map((request) => [
    ...new Set(Array.from(JSON.stringify(request).matchAll(/mark(\d+)mark/g), ([, n]) => paths[n]))
  ])
  const told = (...args) =>
    project.json(['context', '--agent', 'claude', ...args]).agents[0].files.map(({path}) => files[path].target ?? path)

  expect(told().sort()).toEqual(atStart.toSorted())
  expect(told('deep/a/x.ts').sort()).toEqual(afterRead.toSorted())
  // Within one folder, the order is the file system's.
  const isOrdered = (path) => !/^\.claude\/.*\//.test(path)
  expect(told().filter(isOrdered)).toEqual(atStart.filter(isOrdered))
})
