import * as core from '@actions/core'
import {appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join, resolve} from 'node:path'
import {blocks} from '../engine/report.js'
import type {Report} from '../model.js'
import {annotationsPerSeverity, formatAnnotations} from '../report/github.js'
import {formatJson} from '../report/json.js'
import {formatMarkdown} from '../report/markdown.js'
import {plainLine} from '../report/plain.js'
import {formatSarif} from '../report/sarif.js'
import {formatText} from '../report/text.js'
import {scanSecrets} from '../secrets/scan.js'
import {UserError, causeOf, messageOf} from '../support/errors.js'
import {readEvent} from './event.js'
import {type Inputs, readInputs} from './inputs.js'
import {type Judgement, judgeCheckout} from './judge.js'
import {linkBaseFor, publish} from './publish.js'

// GitHub refuses a summary over 1 MiB whole.
const summaryBytes = 1_000_000

/** Returns whether the step passes. */
export async function run(): Promise<boolean> {
  try {
    const [inputs, event] = [readInputs(), readEvent()]
    if (event.deleted) {
      core.notice('This push deleted its branch, so there is nothing to judge.')
      for (const name of ['errors', 'warnings']) core.setOutput(name, 0)
      return true
    }
    const judgement = await judgeCheckout(inputs, event)
    const passed = !judgement.incomplete && !blocks(judgement.report.summary, inputs.strict)
    // Everything that needs no API comes first, so that no fault of the API can lose a finding.
    show(judgement)
    writeOutputs(judgement.report, inputs)
    const notice = await publish(judgement, inputs, event, passed)
    if (notice) core.notice(plainLine(notice))
    return passed
  } catch (error) {
    const message =
      error instanceof UserError
        ? error.message
        : `An unexpected fault stopped the run: ${messageOf(error)}. Please report it.`
    core.error(plainLine((await scanSecrets(message)).masked))
    return false
  }
}

function show(judgement: Judgement): void {
  const {report, incomplete} = judgement
  if (incomplete) {
    core.error(plainLine(incomplete))
    report.notes.push(incomplete)
  }
  // One place is kept for the step's own error or notice.
  const room = (severity: string): number =>
    annotationsPerSeverity - Number(severity === 'notice' || (severity === 'error' && incomplete !== undefined))
  process.stdout.write(formatAnnotations(report.findings, room) + formatText(report))
  const summary = process.env.GITHUB_STEP_SUMMARY
  if (summary)
    appendFileSync(summary, formatMarkdown(report, {linkBase: linkBaseFor(judgement), mostBytes: summaryBytes}))
}

function writeOutputs(report: Report, {sarifFile}: Inputs): void {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'cloture-')), 'report.json')
  writeFileSync(file, formatJson(report))
  core.setOutput('errors', report.summary.errors)
  core.setOutput('warnings', report.summary.warnings)
  core.setOutput('report', file)
  if (!sarifFile) return
  const path = resolve(process.env.GITHUB_WORKSPACE ?? '.', sarifFile)
  try {
    mkdirSync(dirname(path), {recursive: true})
    // A pull request could have put a link under this name.
    rmSync(path, {force: true})
    writeFileSync(path, formatSarif(report), {flag: 'wx'})
  } catch (error) {
    throw new UserError(
      `Cannot write the SARIF file ${sarifFile}: ${causeOf(error)}. Give \`sarif-file\` another path.`
    )
  }
}
