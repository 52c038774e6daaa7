import fs from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {parse} from 'yaml'
import {english} from '../support/fixtures.js'
import {fencesIn} from '../support/product.js'
import {Project, moved, productRoot} from '../support/project.js'

const read = (path) => fs.readFileSync(join(productRoot, path), 'utf8')
const manifest = (script, node) => JSON.stringify({scripts: {[script]: 'vitest'}, engines: {node}})
const sample = () =>
  new Project({
    'AGENTS.md':
      '# Shop\n\n- Labels are printed by `src/post/label.ts`.\n- Run `npm run test:unit` first.\n- We use Node 20.\n',
    'src/post/label.ts': 'export const label = 1\n',
    'package.json': manifest('test:unit', '20')
  }).stage({'src/post/tag.ts': moved('src/post/label.ts'), 'package.json': manifest('test', '22')})

test.each([
  ['README.md', 'en_GB.UTF-8'],
  ['README.fr.md', 'fr_FR.UTF-8']
])('%s shows what the hook really prints', (page, LC_ALL) => {
  expect(fencesIn(page, 'console')[0]).toBe(
    `$ cloture check --staged\n${sample().cloture(['check', '--staged'], {env: {LC_ALL}}).stdout}`
  )
})

test('the JSON in the manual is what the command prints', () => {
  const project = sample()
  const shown = fencesIn('docs/json.md', 'json')[0].replace(/[\da-f]{40}/, project.git('rev-parse', 'HEAD'))
  expect({...JSON.parse(shown), status: 1}).toEqual(project.json(['check', '--staged', '--rule', 'dead-path']))
})

test('the manual names every command, setting, input, output and page', () => {
  const keysOf = (schema) => Object.keys(JSON.parse(read(schema)).properties).filter((key) => key !== '$schema')
  const {inputs, outputs} = parse(read('action.yml'))
  const names = {
    'docs/commands.md': new Project().cloture(['--help']).stdout.match(/(?<=^ {2})\w+/gm),
    'docs/settings.md': keysOf('schemas/settings.json'),
    'docs/agents.md': keysOf('schemas/close-input.json'),
    'docs/action.md': Object.keys({...inputs, ...outputs})
  }
  for (const [page, wanted] of Object.entries(names))
    expect([page, wanted.filter((name) => !read(page).includes(`\`${name}\``))]).toEqual([page, []])
  const pages = fs.readdirSync(join(productRoot, 'docs')).filter((name) => name.endsWith('.md'))
  expect(pages.filter((name) => !read('docs/README.md').includes(`](${name})`))).toEqual(['README.md'])
})

test('the settings in the manual are accepted', () => {
  const project = new Project(english, {'.cloture.json': fencesIn('docs/settings.md', 'jsonc')[0]})
  project.git('tag', 'before-cloture')
  expect(project.cloture(['check'])).toMatchObject({status: 0, stderr: ''})
})

test('the close in the skill is accepted', () => {
  const input = fencesIn('SKILL.md', 'json').find((text) => text.includes('"levels"'))
  expect(new Project(english).json(['close', '--input', '-'], {input}).closed).toBe(true)
})

test("the manual has each command's own help (`npm run docs` rewrites it)", async () => {
  const {cloture} = new Project()
  const names = Array.from(cloture(['--help']).stdout.matchAll(/^ {2}(\w+)/gm), ([, name]) => name)
  const sections = names.map((name) => `## ${name}\n\n\`\`\`text\n${cloture([name, '--help']).stdout}\`\`\`\n`)
  await expect(
    `# Options\n\nGenerated from \`cloture COMMAND --help\` by \`npm run docs\`.\n\n${sections.join('\n')}`
  ).toMatchFileSnapshot('../../docs/options.md')
})
