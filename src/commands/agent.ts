import {type AgentReport, type HomeReport, auditAgents} from '../agent/audit.js'
import {findHomes, noHomeReason} from '../agent/find.js'
import type {Verdict} from '../agent/verdict.js'
import {blocks} from '../engine/report.js'
import {findingLines} from '../report/text.js'
import {totalsOf} from '../report/totals.js'
import {unitName} from '../rules/units.js'
import {withoutOwnHome} from '../secrets/own-home.js'
import {type Message, say} from '../support/locale.js'
import {thousands} from '../support/text.js'
import {type Command, common} from './command.js'
import {columns} from './help.js'

const passes: [rule: string, title: Message][] = [
  ['memory-false', {en: 'correct the false', fr: 'corriger le faux'}],
  ['memory-stale', {en: 'drop the stale', fr: 'supprimer le périmé'}],
  ['memory-project', {en: 'move to the project', fr: 'déplacer vers le projet'}],
  ['memory-duplicate', {en: 'merge duplicates', fr: 'fusionner les doublons'}]
]

const verdictsInFrench: Record<Verdict, string> = {
  sound: 'sain',
  broken: 'défectueux',
  vague: 'vague',
  duplicate: 'doublon',
  dead: 'mort',
  secret: 'secret'
}

function describeSizes(sizes: HomeReport['memory'][number]['sizes']): string {
  const parts = sizes.map(({amount, limit, unit}) => {
    const share = Math.round((100 * amount) / limit)
    return say({
      en: `${thousands(amount)} of ${thousands(limit)} ${unit} (${share}%)`,
      fr: `${thousands(amount)} sur ${thousands(limit)} ${unitName(unit)} (${share} %)`
    })
  })
  return parts.join(', ') || say({en: 'no limit', fr: 'sans limite'})
}

function overviewOf({platform, path, memory, skills}: HomeReport): string[] {
  return [
    say({en: `${platform}, in ${path}`, fr: `${platform}, dans ${path}`}),
    ...columns(memory.map((file) => [file.path, describeSizes(file.sizes)])),
    ...columns(skills.map(({name, verdict}) => [`skill ${name}`, say({en: verdict, fr: verdictsInFrench[verdict]})])),
    ''
  ]
}

export function agentLines(report: AgentReport): string[] {
  const {homes, findings, skipped} = report
  const problems = skipped.map(({reason}) =>
    reason === noHomeReason()
      ? say({en: `Skipping memory and skills: ${reason}.`, fr: `Mémoire et skills ignorés : ${reason}.`})
      : reason
  )
  const byPass = passes.flatMap(([id, {en, fr}], index) => {
    const own = findings.filter(({rule}) => rule === id)
    const title = say({en: `Memory, pass ${index + 1}: ${en}`, fr: `Mémoire, passe ${index + 1} : ${fr}`})
    return own.length ? [title, ...findingLines(own)] : []
  })
  const others = findings.filter(({rule}) => !passes.some(([id]) => id === rule))
  const rest = say({en: 'Sizes, indexes, skills and safety', fr: 'Tailles, index, skills et sécurité'})
  return [
    ...homes.flatMap(overviewOf),
    ...byPass,
    ...(others.length ? [rest, ...findingLines(others)] : []),
    ...problems,
    ...(homes.length ? [totalsOf(report)] : [])
  ].map(withoutOwnHome)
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
