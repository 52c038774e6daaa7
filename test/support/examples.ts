import {changelog, entry, sampleCode, todos} from '../../src/rules/samples.js'
import {token} from './fixtures.js'
import {Project, lines} from './project.js'

/** Added for the rules that need the convention. */
export const samplePillars = {
  'CODEMAP.md': '<!-- contexte:convention\nversion: 5\n-->\n\n# CODEMAP\n',
  'TODOS.md': todos(),
  'CHANGELOG.md': changelog(entry('2026-03-02', 'receipts'))
}

const spelledOut = (text) =>
  text
    ?.replace('«a real token»', token)
    .replace(/«U\+(\w+)»/, (_, code) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/«(\d+) more lines»/, (_, count) => lines(Number(count), (n) => `Note number ${n}.`)) ?? null

export const filesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, spelledOut(text)]))

/** Builds a rule's example, and returns the project with the command that checks it. */
export function buildExample(rule, {files, then, daysLater = 0}) {
  const project = new Project({...sampleCode, ...(rule.adoptedOnly && samplePillars), ...filesOf(files)})
  project.day += Math.max(0, daysLater - 1)
  if (rule.family === 'Memory') {
    if (then) project.cloture(['close', '--input', '-'], {input: '{"id": "first", "levels": []}'})
    return {project: project.write(filesOf(then ?? {})), args: ['agent', '--date', '2026-03-02']}
  }
  if (then) project[rule.change ? 'stage' : 'commit'](filesOf(then))
  return {project, args: rule.change ? ['check', '--staged'] : ['check']}
}
