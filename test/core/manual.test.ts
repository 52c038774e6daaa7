import {expect, test} from 'vitest'
import {english} from '../support/fixtures.js'
import {fencesIn} from '../support/product.js'
import {Project, moved, plus} from '../support/project.js'

const sample = () =>
  new Project(english).stage({
    'src/post/tag.ts': moved('src/post/label.ts'),
    'TODOS.md': plus('- [x] Rename the label module')
  })

test.each(['README.md', 'README.fr.md'])('%s shows what the hook really prints', (page) => {
  expect(fencesIn(page, 'console')[0]).toBe(
    `$ cloture check --staged\n${sample().cloture(['check', '--staged']).stdout}`
  )
})

test('the JSON in the manual is what the command prints', () => {
  expect(JSON.parse(fencesIn('docs/commands.md', 'json')[0])).toEqual(
    JSON.parse(sample().cloture(['check', '--staged', '--rule', 'dead-path', '--format', 'json']).stdout)
  )
})

test('the settings in the manual are accepted', () => {
  const project = new Project(english, {'.cloture.json': fencesIn('docs/settings.md', 'jsonc')[0]})
  project.git('tag', 'before-cloture')
  expect(project.cloture(['check'])).toMatchObject({status: 0, stderr: ''})
})

test.each(['SKILL.md', 'docs/agents.md'])('the close in %s is accepted', (page) => {
  const input = fencesIn(page, 'json').find((text) => text.includes('"levels"'))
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
