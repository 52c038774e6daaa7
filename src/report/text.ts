import type {Finding, Report} from '../model.js'
import {groupBy} from '../support/collections.js'
import {say} from '../support/locale.js'
import {count, thousands} from '../support/text.js'
import {plainLine} from './plain.js'
import {severityName, skippedLines, totalsOf} from './totals.js'

const codes = {error: 31, warning: 33, notice: 36, bold: 1, dim: 2}
type Paint = (style: keyof typeof codes, text: string) => string

const inColour: Paint = (style, text) => `\x1b[${codes[style]}m${text}\x1b[0m`
const withoutColour: Paint = (_, text) => text

export function findingLines(findings: readonly Finding[], colour = false): string[] {
  const paint = colour ? inColour : withoutColour
  const severityWidth = severityName('warning').length
  const placeOf = ({line, column}: Finding): string => (line ? `${line}:${column}` : '-')
  return Array.from(
    groupBy(findings, ({path}) => path),
    ([path, own]) => {
      const width = own.reduce((widest, finding) => Math.max(widest, placeOf(finding).length), 0)
      const lines = own.map((finding) => {
        const {severity, message, rule} = finding
        return `  ${placeOf(finding).padEnd(width)}  ${paint(severity, severityName(severity).padEnd(severityWidth))}  ${plainLine(message)}  ${paint('dim', rule)}`
      })
      return [paint('bold', plainLine(path)), ...lines, '']
    }
  ).flat()
}

/** Notices may come in thousands, and would bury the errors. */
function foldNotices(findings: readonly Finding[], limit: number): {shown: Finding[]; notes: string[]} {
  const notices = findings.filter(({severity}) => severity === 'notice')
  const excess = [...groupBy(notices, ({rule}) => rule)].filter(([, own]) => own.length > limit)
  const hidden = new Set(excess.flatMap(([, own]) => own.slice(limit)))
  const notes = excess.map(([rule, {length}]) =>
    say({
      en: `Only ${limit} of the ${thousands(length)} notices of ${rule} are shown. \`--format json\` lists them all.`,
      fr: `Seules ${limit} des ${thousands(length)} remarques de ${rule} sont affichées. \`--format json\` les donne toutes.`
    })
  )
  return {shown: findings.filter((finding) => !hidden.has(finding)), notes}
}

export function formatText(report: Report, colour = false, maxNoticesOfRule = Infinity): string {
  const {shown, notes} = foldNotices(report.findings, maxNoticesOfRule)
  const levels = report.levels.filter(({kind}) => kind === 'level')
  const isNested = levels.length > 1
  const byLevel = groupBy(shown, ({level}) => level)
  const sections = [...byLevel.keys()]
    .sort()
    .flatMap((level) => [
      ...(isNested ? [plainLine(say({en: `Level ${level}`, fr: `Niveau ${level}`})), ''] : []),
      ...findingLines(byLevel.get(level) ?? [], colour)
    ])
  const width = levels.reduce((widest, {path}) => Math.max(widest, path.length), 0)
  const listing = isNested
    ? [
        say({en: 'Levels, all checked in this run:', fr: 'Niveaux, tous vérifiés cette fois-ci :'}),
        ...levels.map(({path, command}) => `  ${path.padEnd(width)}  ${command}`),
        ''
      ]
    : []
  const fixable = report.findings.filter((finding) => finding.fixable).length
  const isAll = fixable === report.findings.length && fixable > 1
  const advice = fixable
    ? say({
        en: ` \`cloture check --fix\` corrects ${isAll ? 'them all' : count(fixable, 'finding')}.`,
        fr: ` \`cloture check --fix\` corrige ${isAll ? 'tout' : count(fixable, 'problème')}.`
      })
    : ''
  const ending = [...listing, ...notes, ...skippedLines(report.skipped), ...report.notes, totalsOf(report) + advice]
  return `${[...sections, ...ending.map(plainLine)].join('\n')}\n`
}
