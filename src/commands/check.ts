import {blocks} from '../engine/report.js'
import type {CheckOptions, ConventionMode, Finding, Report} from '../model.js'
import {Session, type SessionOptions} from '../engine/session.js'
import {standingFindings} from '../engine/standing.js'
import {formatGithub} from '../report/github.js'
import {formatGitlab} from '../report/gitlab.js'
import {formatJson} from '../report/json.js'
import {formatMarkdown} from '../report/markdown.js'
import {plainLines} from '../report/plain.js'
import {formatSarif} from '../report/sarif.js'
import {formatText} from '../report/text.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {count, quote} from '../support/text.js'
import {type Arguments, type Command, common, requireOneBase} from './command.js'
import {underPreCommit} from './pre-commit.js'
import {showProgress} from './progress.js'

const useColour = (): boolean => !process.env.NO_COLOR && process.env.TERM !== 'dumb' && process.stdout.isTTY

const maxNoticesOfRule = 20

const formats: Record<string, (report: Report, standing: Finding[]) => string> = {
  text: (report) => formatText(report, useColour(), maxNoticesOfRule),
  json: formatJson,
  github: (report) => formatGithub(report),
  sarif: formatSarif,
  gitlab: formatGitlab,
  markdown: (report) => formatMarkdown(report)
}

function optionsFrom(args: Arguments): SessionOptions {
  const staleness = args.text('staleness')
  if (staleness !== undefined && !/^\d+$/.test(staleness))
    throw new UserError(
      say({
        en: `\`--staleness\` needs a number of days, not ${quote(staleness)}.`,
        fr: `\`--staleness\` attend un nombre de jours, pas ${quote(staleness)}.`
      })
    )
  requireOneBase(args)
  if (args.has('dry-run') && !args.has('fix'))
    throw new UserError(
      say({
        en: '`--dry-run` goes with `--fix`: a plain check writes nothing anyway.',
        fr: '`--dry-run` s’emploie avec `--fix` : une simple vérification n’écrit rien.'
      })
    )
  return {
    root: args.text('root'),
    files: args.operands.length ? args.operands : undefined,
    nested: !args.has('no-nested'),
    base: args.text('base'),
    convention: args.text('convention') as ConventionMode | undefined,
    staleness: staleness === undefined ? undefined : Number(staleness),
    rules: args.has('rule') ? args.list('rule') : undefined,
    cache: !args.has('no-cache'),
    baseline: args.has('no-baseline') ? null : undefined,
    inHook: Boolean(process.env.PRE_COMMIT),
    ...(args.has('staged') && underPreCommit())
  }
}

async function checkAndFix(options: CheckOptions, args: Arguments): Promise<{report: Report; preface: string[]}> {
  const dryRun = args.has('dry-run')
  const {report, fixed, diff} = await (await import('./others.js')).fix(options, dryRun)
  const lines = fixed.map(({path, line, rule}) => {
    const place = line ? `${path}:${line}` : path
    return say({en: `Fixed ${rule} at ${place}`, fr: `Corrigé : ${rule} dans ${place}`})
  })
  const advice =
    options.staged && fixed.length
      ? [
          say({
            en: 'The fixes are in the working tree. Stage them to clear the findings below.',
            fr: 'Les corrections sont dans la copie de travail. Indexez-les pour lever les problèmes ci-dessous.'
          })
        ]
      : []
  const summary = dryRun
    ? [
        ...diff,
        say({
          en: `Would fix ${count(fixed.length, 'finding')}. Nothing was written.`,
          fr: `Simulation : ${count(fixed.length, 'problème')} à corriger. Rien n’a été écrit.`
        })
      ]
    : [...lines, ...advice]
  return {
    report: Object.assign(report, {fixed, ...(dryRun && {diff})}),
    preface: summary.length ? [...summary, ''] : []
  }
}

export const command: Command = {
  operands: {name: '[FILE...]', min: 0, max: Infinity},
  options: {
    staged: {help: 'check the index, and report only what the commit introduces'},
    base: {value: 'REF', help: 'report only what is new since the merge base with REF'},
    root: {value: 'DIR', help: 'check only this folder, with the levels under it'},
    'no-nested': {help: 'leave out the levels under the checked one'},
    'no-baseline': {help: 'also show the findings that the baseline tolerates'},
    strict: common.strict,
    fix: {help: 'make the edits that can be proved right'},
    'dry-run': {help: 'with --fix, show the diff and write nothing'},
    format: {choices: Object.keys(formats), help: 'how to print the report'},
    convention: {choices: ['auto', 'required', 'off'], help: 'whether pillars, docs and archives are checked'},
    staleness: {value: 'DAYS', help: "the age at which a page's check is old (120)"},
    rule: {value: 'ID', multiple: true, help: 'run only this rule; may be repeated'},
    'no-cache': {help: 'neither read nor write the cache'}
  },
  async run(args) {
    const progress = showProgress()
    const options = {...optionsFrom(args), onProgress: progress.update}
    const running = args.has('fix')
      ? checkAndFix({...options, at: undefined, bases: undefined} as CheckOptions, args)
      : new Session(options).check().then((report) => ({report, preface: []}))
    const result = await running.finally(progress.clear)
    const format = args.text('format') ?? 'text'
    const preface = format === 'text' ? plainLines(result.preface) : ''
    const standing = format === 'sarif' || format === 'gitlab' ? await standingFindings(options, result.report) : []
    process.stdout.write(preface + (formats[format] ?? formatJson)(result.report, standing))
    return blocks(result.report.summary, args.has('strict')) ? 1 : 0
  }
}
