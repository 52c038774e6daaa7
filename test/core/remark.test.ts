import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import {pathToFileURL} from 'node:url'
import {unified} from 'unified'
import {VFile} from 'vfile'
import {expect, test} from 'vitest'
import * as library from '../../dist/library/index.js'
import {rules} from '../../src/rules/index.js'
import {english, oldPage} from '../support/fixtures.js'
import {Project, moved, plus, productRoot} from '../support/project.js'

const remarkCli = join(productRoot, 'node_modules/remark-cli/cli.js')

test("under a stock remark-cli, the preset gives the engine's findings and obeys ignore comments", async () => {
  const project = new Project(english, {
    'src/post/tag.ts': moved('src/post/label.ts'),
    'TODOS.md': plus('<!--lint ignore cloture-todo-done-->\n\n- [x] Kept\n\nText.\n\n- [x] Done'),
    [oldPage]: '# Bare\n',
    'docs/new.md': '# New\n\n[a](cart.md#none)\n',
    'notes.md': '[not read](gone.md)\n'
  })
  const {status, stderr} = project.exec(process.execPath, [
    remarkCli,
    '.',
    '--no-color',
    '--quiet',
    '--use',
    join(productRoot, 'dist/library/index.js')
  ])
  let path
  const printed = stderr.split('\n').flatMap((line) => {
    const [, place, severity, rule] =
      /^(\d+:\d+-\d+:\d+)? +(error|warning) .* cloture-([\w-]+) +remark-lint$/.exec(line) ?? []
    if (!rule && line.endsWith('.md')) path = line.replaceAll('\\', '/')
    return rule ? `${path} ${place ?? '-'} ${severity} ${rule}` : []
  })
  // That one is about the comments themselves, so it has no plugin.
  const findings = (await project.check()).findings.filter(({rule}) => rule !== 'hermes-scanner')
  expect(findings).toHaveLength(6)
  expect(printed.sort()).toEqual(
    findings
      .map(
        ({path, line, column, endLine, endColumn, severity, rule}) =>
          `${path} ${line ? `${line}:${column}-${endLine}:${endColumn}` : '-'} ${severity} ${rule}`
      )
      .sort()
  )
  expect(status).toBe(1)
})

test("a message about unsaved text has its range, and a URL that leads to its rule's section", async () => {
  const project = new Project({'AGENTS.md': 'Hello.\n'})
  const file = new VFile({cwd: project.dir, path: 'AGENTS.md', value: 'See [a](gone.md)\n'})
  await unified().use(library.deadLink).run({type: 'root', children: []}, file)
  expect(file.messages).toMatchObject([{place: {start: {line: 1, column: 9}, end: {line: 1}}}])
  const [page, anchor] = file.messages[0].url.replace(/.*\/blob\/HEAD\//, '').split('#')
  expect(readFileSync(join(productRoot, page), 'utf8')).toContain(`\n## ${anchor}\n`)
})

test('each document rule is exported by name, as the very plugin that the preset holds', () => {
  const named = Object.entries(library).filter(([name]) => name !== 'check' && name !== 'default')
  expect(named.map(([, plugin]) => plugin.name).sort()).toEqual(
    rules
      .filter((rule) => rule.document)
      .map(({id}) => `remark-lint:cloture-${id}`)
      .sort()
  )
  expect(library.default.plugins).toEqual(expect.arrayContaining(named.map(([, plugin]) => plugin)))
})

test("a severity in remark's settings wins over the rule's own", () => {
  const project = new Project({
    'AGENTS.md': '[a](gone.md)\n',
    '.remarkrc.mjs': `import preset, {deadLink} from '${pathToFileURL(join(productRoot, 'dist/library/index.js')).href}'\nexport default {plugins: [preset, [deadLink, ['warn']]]}\n`
  })
  expect(project.exec(process.execPath, [remarkCli, '.', '--no-color', '--quiet'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning .*cloture-dead-link/)
  })
})

test.each([{convention: 'yes'}, {staleness: 'x'}, {rules: 'dead-path'}])('check() refuses %j', async (options) => {
  await expect(new Project(english).check(options)).rejects.toThrow(`\`${Object.keys(options)[0]}\``)
})
