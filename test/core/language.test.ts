import {expect, test} from 'vitest'
import {english} from '../support/fixtures.js'
import {Project, plus} from '../support/project.js'

const LANG = 'fr_FR.UTF-8'
const sample = () => new Project(english, {'TODOS.md': plus('- [x] Rename the label module')})

test('text for people follows the locale as git does, and the settings and CLOTURE_LANG override it', () => {
  const project = sample()
  const languageOf = (env) => (/avertissement/.test(project.cloture(['check'], {env}).stdout) ? 'fr' : 'en')
  expect(
    [
      {LANG},
      {LANG, LC_ALL: 'C'},
      {LANG: 'C', LC_ALL: '', LC_MESSAGES: 'fr_CA'},
      {LANG: 'fry_NL'},
      {LANG, CLOTURE_LANG: 'en'}
    ].map(languageOf)
  ).toEqual(['fr', 'en', 'fr', 'en', 'en'])
  project.write({'.cloture.json': '{"language": "fr"}'})
  expect([{LC_ALL: 'C'}, {CLOTURE_LANG: 'en'}].map(languageOf)).toEqual(['fr', 'en'])
  for (const args of [
    ['check', '--loud'],
    ['check', '--base', 'nowhere']
  ])
    expect(project.cloture(args, {cwd: project.path('src')}).stderr).toMatch(/ n’est | ne désigne /)
  project.write({'.cloture.json': '{"language": "en"}'})
  expect(languageOf({LANG})).toBe('en')
})

test('machine formats ignore the locale, and follow the settings', () => {
  const project = sample()
  const printed = (env) =>
    ['json', 'sarif', 'gitlab', 'github'].map(
      (format) => project.cloture(['check', `--format=${format}`], {env}).stdout
    )
  const plain = printed({})
  expect(printed({LANG})).toEqual(plain)
  project.write({'.cloture.json': '{"language": "fr"}'})
  for (const [index, text] of printed({}).entries()) expect(text).not.toBe(plain[index])
})

test("what is written in a project's files does not depend on who runs the command", () => {
  const [one, other] = ['en', 'fr'].map((CLOTURE_LANG) => {
    const project = sample()
    for (const args of [
      ['init', '--with-claude', '--zone', 'src/cart'],
      ['verify', 'docs/cart.md'],
      ['archive', 'docs/cart.md', '--reason', 'the cart was replaced'],
      ['checkpoint', '--where', 'Half way.', '--next', 'The rest.']
    ])
      expect(project.cloture([...args, '--date', '2026-03-09'], {env: {CLOTURE_LANG}})).toMatchObject({status: 0})
    return project.stage().git('diff', '--cached')
  })
  expect(other).toBe(one)
})
