import {sampleCode, samplePillars} from '../../src/rules/samples.js'
import {token} from './fixtures.js'
import {Project, lines} from './project.js'

const spelledOut = (text) =>
  text
    ?.replace('«a real token»', token)
    .replace(/«U\+(\w+)»/, (_, code) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/«(\d+) more lines»/, (_, count) => lines(Number(count), (n) => `Note number ${n}.`)) ?? null

export const filesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, spelledOut(text)]))

/** Builds a rule's example, and returns the project with the command that judges it. */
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
