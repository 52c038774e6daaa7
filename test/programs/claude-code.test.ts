import fs from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {claude} from '../support/claude.js'
import {english} from '../support/fixtures.js'
import {cloneProduct} from '../support/product.js'
import {Project} from '../support/project.js'

const ask = (project, prompt, replies) =>
  claude(project, ['-p', prompt, '--allowedTools', 'Bash,Write,Skill'], {replies})
const times = (text, part) => text.split(part).length - 1

function succeeds(project, ...args) {
  const {status, output} = claude(project, args)
  expect(status, output).toBe(0)
}

/** The model invents a path, commits a rename, and then says twice that it is done. */
function expectTheLoop(project) {
  const {status, output, heard} = ask(project, 'Rename the label module.', [
    {tool: 'Write', input: {file_path: project.path('AGENTS.md'), content: 'Stamps are in `src/post/stamp.ts`.\n'}},
    {tool: 'Bash', input: {command: 'git mv src/post/label.ts src/post/tag.ts && git commit --quiet --message=Rename'}}
  ])
  expect(status, output).toBe(0)
  expect(times(heard[0], 'count the stock')).toBe(1)
  expect(heard[1]).toMatch(/> AGENTS\.md:1 \[warning dead-path\] `src\/post\/stamp\.ts`/)
  expect(heard[2]).not.toContain('was renamed')
  expect(heard[3]).toMatch(/> CODEMAP\.md:13 \[error dead-path\] .*`src\/post\/tag\.ts`/)
  expect(heard).toHaveLength(4)
  expect(project.status()).toBe('?? AGENTS.md')
}

test('the hooks that `init --agent` writes brief Claude Code, answer an edit, and make a turn go on once', () => {
  const project = new Project(english)
  expect(project.cloture(['init', '--agent', 'claude']).status).toBe(0)
  expectTheLoop(project.commit())
})

test('the plugin validates, and one install gives the hooks, the skill and the commands', () => {
  const project = new Project(english)
  const {folder} = cloneProduct(project)
  for (const path of [folder, join(folder, 'dist')]) succeeds(project, 'plugin', 'validate', path, '--strict')
  succeeds(project, 'plugin', 'marketplace', 'add', folder)
  succeeds(project, 'plugin', 'install', 'cloture@cloture-agent')
  const cache = project.path('~/.claude/plugins/cache')
  const [copy, ...surplus] = fs
    .readdirSync(cache, {recursive: true})
    .filter((path) => /cli\/index\.js$|node_modules/.test(path))
  expect(surplus).toEqual([])
  expect(project.exec(process.execPath, [join(cache, copy), 'resume']).stdout).toContain('count the stock')

  const {heard} = ask(project, '/cloture:close the spring sale', [
    {tool: 'Skill', input: {skill: 'cloture:cloture-agent'}}
  ])
  expect(heard[0]).toMatch(/in its mode "close"\.\s+the spring sale/)
  expect(times(heard[0], 'so that no session loses context')).toBe(1)
  for (const named of [/stands for `node "(.*?)"`/, /\]\((\S*by-hand\.md)\)/])
    expect(fs.existsSync(named.exec(heard[1])[1])).toBe(true)
  expectTheLoop(project)
})

test('a clone among the skills is still one skill, with no hooks', () => {
  const project = new Project(english)
  cloneProduct(project, project.path('~/.claude/skills/cloture-agent'))
  const [heard] = ask(project, 'Hello.').heard
  expect(times(heard, 'so that no session loses context')).toBe(1)
  expect(heard).toContain('- cloture-agent: ')
  expect(heard).not.toContain('count the stock')
})
