import * as core from '@actions/core'
import {blocks, summarize} from '../engine/report.js'
import type {Report} from '../model.js'
import {annotationsPerSeverity, formatGithub} from '../report/github.js'
import {formatMarkdown, markdownText} from '../report/markdown.js'
import {plainLine} from '../report/plain.js'
import {scanSecrets} from '../secrets/scan.js'
import {describeFault} from '../support/errors.js'
import {say} from '../support/locale.js'
import {oneLine} from '../support/text.js'
import {type Event, readEvent} from './event.js'
import {type Inputs, readInputs} from './inputs.js'
import {type CheckedCheckout, checkCheckout} from './check.js'
import {writeOutputs, writeSummary} from './outputs.js'
import {linkBaseFor, publish, publishFault} from './publish.js'

// GitHub refuses a summary over 1 MiB whole.
const summaryBytes = 1_000_000

const emptyReport: Report = {
  version: 1,
  findings: [],
  skipped: [],
  summary: summarize([], {preexisting: 0, files: 0}),
  levels: [],
  notes: []
}

/** Returns whether the step passes. */
export async function run(): Promise<boolean> {
  let given: [Inputs, Event] | undefined
  try {
    given = [readInputs(), readEvent()]
    return await checkAndPublish(...given)
  } catch (error) {
    const message = oneLine((await scanSecrets(describeFault(error))).masked)
    const verdict = say({en: 'The check could not be done.', fr: 'La vérification n’a pas pu être faite.'})
    const body = `## cloture\n\n❌ ${verdict} ${markdownText(message)}\n`
    core.error(plainLine(message))
    writeSummary(body)
    if (given) tell(await publishFault(body, ...given))
    return false
  }
}

async function checkAndPublish(inputs: Inputs, event: Event): Promise<boolean> {
  if (event.deleted) {
    const note = say({
      en: 'This push deleted its branch, so there is nothing to check.',
      fr: 'Ce push a supprimé sa branche : il n’y a rien à vérifier.'
    })
    tell(note)
    writeOutputs({...emptyReport, notes: [note]}, inputs)
    return true
  }
  const checked = await checkCheckout(inputs, event)
  const passed = !checked.incomplete && !blocks(checked.report.summary, inputs.strict)
  // Everything that needs no API comes first, so that no fault of the API can lose a finding.
  show(checked)
  writeOutputs(checked.report, inputs, inputs.sarifFile ? await checked.standing() : [])
  tell(await publish(checked, inputs, event, passed))
  return passed
}

function tell(notice: string | undefined): void {
  if (notice) core.notice(plainLine(notice))
}

function show(checked: CheckedCheckout): void {
  const {report, incomplete, diff} = checked
  if (incomplete) {
    core.error(plainLine(incomplete))
    report.notes.push(incomplete)
  }
  // One place is kept for the step's own error or notice.
  const room = (severity: string): number =>
    annotationsPerSeverity - Number(severity === 'notice' || (severity === 'error' && incomplete !== undefined))
  process.stdout.write(formatGithub(report, room, diff?.placed))
  writeSummary(formatMarkdown(report, {linkBase: linkBaseFor(checked), maxBytes: summaryBytes, review: checked.review}))
}
