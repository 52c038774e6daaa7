import {close} from '../handover/close.js'
import {type Worklist, prepare} from '../handover/prepare.js'
import type {Receipt} from '../handover/receipt.js'
import type {Finding} from '../model.js'
import {findingLines} from '../report/text.js'
import {UserError} from '../support/errors.js'
import {listed} from '../support/text.js'
import {agentLines} from './agent.js'
import {entryFlags, readCloseInput, resumeFlags} from './close-input.js'
import {type Arguments, type Command, common} from './command.js'
import {columns} from './help.js'

const input = {value: 'FILE', help: 'the JSON input, or - for standard input'}
const shared = {root: common.root, 'dry-run': common['dry-run'], date: common.date, format: common.format}

const section = (title: string, findings: Finding[]): string[] =>
  findings.length ? [title, ...findingLines(findings)] : []

function worklistLines({levels, introduced, findings, agent, questions, examples}: Worklist): string[] {
  const room = Object.entries(examples.room).map(([tag, left]) => `${left} under "${tag}"`)
  const notes = [
    questions.length ? 'Pending questions:' : 'No pending questions.',
    ...questions.map((question) => `  ${question}`),
    `Room for examples: ${listed([...room, `${examples.capacity} under a new tag`], 50)}.`
  ]
  return [
    levels.length
      ? 'Levels that this work touched, each of which the close must name:'
      : 'This work changed no code in any level.',
    ...columns(levels.map(({root, changed}) => [root, listed(changed)])),
    '',
    ...section('Errors that this work introduced. Mend them, or the close fails:', introduced),
    ...section('Other findings in those levels:', findings),
    ...agentLines(agent),
    ...(agent.homes.length ? notes : [])
  ]
}

function receiptLines(receipt: Receipt, isCheckpoint: boolean, hasFailed: boolean): string[] {
  const {steps, written, introduced, findings, dryRun, diff = []} = receipt
  const kept = written.length
    ? `Written and kept: ${listed(written, 20)}.`
    : 'This call changed no file of the project.'
  const verdict = hasFailed
    ? `Not ${isCheckpoint ? 'saved whole' : 'closed'}: a step failed.`
    : isCheckpoint
      ? 'Checkpoint saved. This is not a close.'
      : 'Closed.'
  return [
    ...diff,
    ...columns(
      steps.map(({step, level, status, reason}) => [
        status,
        level === undefined ? step : `${step} (${level})`,
        reason ?? ''
      ]),
      ''
    ),
    '',
    ...section('Errors that this work introduced:', introduced),
    ...section('Other findings, which do not stop a close:', findings),
    dryRun ? 'Dry run: nothing was written, and nothing is closed.' : `${verdict} ${kept}`
  ]
}

async function run(args: Arguments, name: 'close' | 'checkpoint'): Promise<number> {
  const given = await readCloseInput(args, name)
  const receipt = await close(given, {
    ...args.writing,
    home: args.text('home'),
    checkpoint: name === 'checkpoint',
    fromFlags: !args.has('input'),
    fromHere: !['input', 'level', 'root'].some((flag) => args.has(flag))
  })
  const hasFailed = receipt.steps.some(({status}) => status === 'failed')
  args.print({version: 1, ...receipt}, () =>
    receiptLines(receipt, name === 'checkpoint' || given.automatic === true, hasFailed)
  )
  return hasFailed ? 1 : 0
}

const form = `The input, of which only "id" and "levels" are required:

  {
    "id": "unique to this close",
    "levels": [{
      "root": ".",
      "entry": {"title": "…", "what": "…", "why": "…", "rollback": "…"},
      "resume": {"where": "…", "inProgress": "…", "next": "…", "caveats": "…"},
      "openIntents": ["…"]
    }]
  }

schemas/close-input.json has every field.`

export const command: Command = {
  options: {
    prepare: {help: 'print the worklist for a close, and write nothing'},
    input,
    ...entryFlags,
    ...resumeFlags,
    home: common.home,
    ...shared
  },
  notes: form,
  async run(args) {
    if (!args.has('prepare')) return run(args, 'close')
    if (args.has('input'))
      throw new UserError('`--prepare` only lists the work. Run it first, then `--input` by itself.')
    const worklist = await prepare({root: args.text('root'), home: args.text('home'), date: args.date})
    args.print(worklist, () => worklistLines(worklist))
    return 0
  }
}

export const checkpoint: Command = {
  options: {input, ...resumeFlags, home: common.home, ...shared},
  notes: `It writes the resume block and the open intents, and nothing else.\n\n${form}`,
  run: (args) => run(args, 'checkpoint')
}
