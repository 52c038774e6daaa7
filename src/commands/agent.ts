import {type AgentReport, auditAgents} from '../agent/audit.js'
import {findHomes} from '../agent/find.js'
import {blocks} from '../engine/report.js'
import {findingLines} from '../report/text.js'
import {totalsOf} from '../report/totals.js'
import {thousands} from '../support/text.js'
import {type Command, common} from './command.js'
import {columns} from './help.js'

const passes = [
  ['memory-false', 'correct the false'],
  ['memory-stale', 'drop the stale'],
  ['memory-project', 'move to the project'],
  ['memory-duplicate', 'merge duplicates']
] as const

export function agentLines(report: AgentReport): string[] {
  const {homes, findings, skipped} = report
  const problems = skipped.map(({reason}) =>
    /^[a-z]/.test(reason) ? `Skipping memory and skills: ${reason}.` : reason
  )
  if (homes.length === 0) return problems
  const overview = homes.flatMap(({platform, path, memory, skills}) => {
    const sizes = memory.map((file) => [
      file.path,
      file.sizes
        .map(
          ({amount, limit, unit}) =>
            `${thousands(amount)} of ${thousands(limit)} ${unit} (${Math.round((100 * amount) / limit)}%)`
        )
        .join(', ') || 'no limit'
    ])
    return [
      `${platform}, in ${path}`,
      ...columns(sizes),
      ...columns(skills.map(({name, verdict}) => [`skill ${name}`, verdict])),
      ''
    ]
  })
  const byPass = passes.flatMap(([id, title], index) => {
    const own = findings.filter(({rule}) => rule === id)
    return own.length ? [`Memory, pass ${index + 1}: ${title}`, ...findingLines(own)] : []
  })
  const others = findings.filter(({rule}) => !passes.some(([id]) => id === rule))
  return [
    ...overview,
    ...byPass,
    ...(others.length ? ['Sizes, skills and safety', ...findingLines(others)] : []),
    ...problems,
    totalsOf(report)
  ]
}

export const command: Command = {
  options: {home: common.home, strict: common.strict, date: common.date, format: common.format},
  notes: 'It finds Hermes Agent, OpenClaw and Claude Code by itself, and only reads.',
  async run(args) {
    const report = await auditAgents(findHomes(args.text('home')), args.date)
    args.print(report, () => agentLines(report))
    return blocks(report.summary, args.has('strict')) ? 1 : 0
  }
}
