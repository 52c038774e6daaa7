import {close} from '../handover/close.js'
import {type Worklist, prepare} from '../handover/prepare.js'
import type {Receipt} from '../handover/receipt.js'
import type {Finding} from '../model.js'
import {passageLines} from '../report/review.js'
import {findingLines} from '../report/text.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {listed, shorten} from '../support/text.js'
import {agentLines} from './agent.js'
import {entryFlags, readCloseInput, resumeFlags} from './close-input.js'
import {type Arguments, type Command, common} from './command.js'
import {columns} from './help.js'

const input = {value: 'FILE', help: 'the JSON input, or - for standard input'}
const shared = {root: common.root, 'dry-run': common['dry-run'], date: common.date, format: common.format}

const section = (title: string, findings: Finding[]): string[] =>
  findings.length ? [title, ...findingLines(findings)] : []

function reviewSection({commits, passages}: Worklist): string[] {
  const subjects = columns(commits.map(({id, subject}) => [id.slice(0, 7), shorten(subject, 120)]))
  const title = say({
    en: 'Passages that this work may have made false. Read each against the code, and correct it if so:',
    fr: 'Passages que ce travail a peut-être rendus faux. Relisez chacun au regard du code, et corrigez-le au besoin :'
  })
  return [
    ...(commits.length ? [say({en: 'Commits of this work:', fr: 'Commits de ce travail :'}), ...subjects, ''] : []),
    ...(passages.length ? [title, ...passageLines(passages)] : [])
  ]
}

function worklistLines(worklist: Worklist): string[] {
  const {levels, introduced, findings, agent, questions, examples} = worklist
  const room = Object.entries(examples.room).map(([tag, left]) =>
    say({en: `${left} under "${tag}"`, fr: `${left} sous « ${tag} »`})
  )
  const notes = [
    questions.length
      ? say({en: 'Pending questions:', fr: 'Questions en attente :'})
      : say({en: 'No pending questions.', fr: 'Aucune question en attente.'}),
    ...questions.map((question) => `  ${question}`),
    say({
      en: `Room for examples: ${listed([...room, `${examples.capacity} under a new tag`], 50)}.`,
      fr: `Place pour des exemples : ${listed([...room, `${examples.capacity} sous une nouvelle étiquette`], 50)}.`
    })
  ]
  return [
    levels.length
      ? say({
          en: 'Levels that this work touched, each of which the close must name:',
          fr: 'Niveaux touchés par ce travail, que la clôture doit tous nommer :'
        })
      : say({en: 'This work changed no code in any level.', fr: 'Ce travail n’a modifié le code d’aucun niveau.'}),
    ...columns(levels.map(({root, changed}) => [root, listed(changed)])),
    '',
    ...section(
      say({
        en: 'Errors that this work introduced. Fix them, or the close fails:',
        fr: 'Erreurs introduites par ce travail. Corrigez-les, sinon la clôture échouera :'
      }),
      introduced
    ),
    ...section(say({en: 'Other findings in those levels:', fr: 'Autres problèmes dans ces niveaux :'}), findings),
    ...reviewSection(worklist),
    ...agentLines(agent),
    ...(agent.homes.length ? notes : [])
  ]
}

const statusWords = {
  done: {en: 'done', fr: 'fait'},
  skipped: {en: 'skipped', fr: 'ignoré'},
  failed: {en: 'failed', fr: 'échec'}
}

function receiptLines(receipt: Receipt, isCheckpoint: boolean, hasFailed: boolean): string[] {
  const {steps, written, introduced, findings, agent, dryRun, diff = []} = receipt
  const kept = written.length
    ? say({en: `Written and kept: ${listed(written, 20)}.`, fr: `Écrit et conservé : ${listed(written, 20)}.`})
    : say({en: 'This call changed no file of the project.', fr: 'Cet appel n’a modifié aucun fichier du projet.'})
  const verdict = hasFailed
    ? say({
        en: `Not ${isCheckpoint ? 'saved whole' : 'closed'}: a step failed.`,
        fr: `${isCheckpoint ? 'Sauvegarde incomplète' : 'Non clôturé'} : une étape a échoué.`
      })
    : isCheckpoint
      ? say({en: 'Checkpoint saved. This is not a close.', fr: 'Avancement sauvegardé. Ce n’est pas une clôture.'})
      : say({en: 'Closed.', fr: 'Clôturé.'})
  return [
    ...diff,
    ...columns(
      steps.map(({step, level, status, reason}) => [
        say(statusWords[status]),
        level === undefined ? step : `${step} (${level})`,
        reason ?? ''
      ]),
      ''
    ),
    '',
    ...section(say({en: 'Errors that this work introduced:', fr: 'Erreurs introduites par ce travail :'}), introduced),
    ...section(
      say({en: 'Other findings, which do not stop a close:', fr: 'Autres problèmes, qui n’empêchent pas la clôture :'}),
      findings
    ),
    ...section(
      say({
        en: "In the agent's home. Tell the user; this does not stop a close:",
        fr: 'Dans le dossier de l’agent. Prévenez l’utilisateur ; cela n’empêche pas la clôture :'
      }),
      agent
    ),
    dryRun
      ? say({
          en: 'Dry run: nothing was written, and nothing is closed.',
          fr: 'Simulation : rien n’a été écrit, et rien n’est clôturé.'
        })
      : `${verdict} ${kept}`
  ]
}

async function run(args: Arguments, name: 'close' | 'checkpoint'): Promise<number> {
  const given = await readCloseInput(args, name)
  const receipt = await close(given, {
    ...args.writing,
    home: args.text('home'),
    checkpoint: name === 'checkpoint',
    fromFlags: !args.has('input'),
    toTouchedLevels: !args.has('input') && !args.has('level')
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

A field of "resume" that is left out stays as it is, and an empty one is cleared.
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
      throw new UserError(
        say({
          en: '`--prepare` only lists the work. Run it first, then `--input` by itself.',
          fr: '`--prepare` ne fait que lister le travail. Lancez-le d’abord, puis `--input` seul.'
        })
      )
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
