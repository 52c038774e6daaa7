import {describe, expect, test} from 'vitest'
import {formatRulePage} from '../../src/report/rule-page.js'
import {rules} from '../../src/rules/index.js'
import {buildExample} from '../support/examples.js'
import {brief} from '../support/project.js'

// A skill whose every reference is dead also has those dead references.
const companions = {'skill-dead': ['dead-link']}
const printed = new Map()
const french = new Map()

describe.each(rules.map((rule) => [rule.id, rule]))('%s', (id, rule) => {
  test('its bad example gets that finding and no other, and a fix removes it', () => {
    const {project, args} = buildExample(rule, rule.bad)
    // French comes first, so that any of it that a cache kept would show in the English manual.
    const inFrench = project.json(args, {env: {CLOTURE_LANG: 'fr'}}).findings
    const {findings} = project.json(args)
    const withoutMessage = (finding) => ({...finding, message: ''})
    expect(inFrench.map(withoutMessage)).toEqual(findings.map(withoutMessage))
    expect(findings.map((finding) => finding.rule).filter((found) => !companions[id]?.includes(found))).toEqual([id])
    const {path, line, severity, message, fixable} = findings.find((finding) => finding.rule === id)
    french.set(id, {en: message, fr: inFrench.find((finding) => finding.rule === id).message})
    printed.set(
      id,
      `${path.replace(project.home.replaceAll('\\', '/'), '~')}${line ? `:${line}` : ''}  ${severity}\n${message}`
    )
    if (fixable) expect(brief(project.json([...args, '--fix']))).toEqual([])
  })

  test('its good example gets none', () => {
    const {project, args} = buildExample(rule, rule.good)
    expect(brief(project.json(args))).toEqual([])
  })
})

test('every rule speaks French, in each part of its message', () => {
  const hasEnglish = (text) =>
    /\b(?:the|is|are|was|has|does|and|not|with|of|in|to|it|this|that|run)\b/i.test(
      text.replace(/`.*?`|«.*?»|".*?"|\S+[/.-]\w\S*/g, '')
    )
  expect([...french].flatMap(([id, {en, fr}]) => (fr === en || hasEnglish(fr) ? `${id}: ${fr}` : []))).toEqual([])
})

test('the manual has each rule with what its example really prints (`npm run docs` rewrites it)', async () => {
  const families = [...new Set(rules.map(({family}) => family))]
  const pages = families.map((family) => [
    family,
    `docs/rules/${family.toLowerCase()}.md`,
    rules.filter((rule) => rule.family === family)
  ])
  for (const [family, path, own] of pages) {
    const sections = own.map((rule) => formatRulePage(rule, '##', printed.get(rule.id)))
    const note =
      'Generated from the examples in `src/rules/` by `npm run docs`. Text in «» stands for what cannot be printed.'
    await expect(`# ${family}\n\n${note}\n\n<!--lint disable-->\n\n${sections.join('\n')}`).toMatchFileSnapshot(
      `../../${path}`
    )
  }
  const rows = pages.flatMap(([family, , own]) =>
    own.map(({id, severity, summary}) => `| [${id}](${family.toLowerCase()}.md#${id}) | ${severity} | ${summary} |`)
  )
  const introduction =
    'An error blocks, a warning blocks under `--strict`, and a notice never does. `cloture explain ID` prints one rule.'
  await expect(
    `# Rules\n\n${introduction}\n\n<!--lint disable-->\n\n| Rule | Severity | Fires when |\n|---|---|---|\n${rows.join('\n')}\n`
  ).toMatchFileSnapshot('../../docs/rules/README.md')
})
