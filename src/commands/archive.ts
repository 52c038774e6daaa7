import {UserError} from '../support/errors.js'
import {archive} from '../maintenance/archive.js'
import {say} from '../support/locale.js'
import {type Command, common} from './command.js'
import {printOutcome} from './outcome.js'

export const command: Command = {
  operands: {name: 'PATH', min: 1, max: 1},
  options: {
    reason: {value: 'TEXT', help: 'why it is no longer true, in words that can be checked'},
    'replaced-by': {value: 'PATH', help: 'the file that takes its place'},
    root: common.root,
    'dry-run': common['dry-run'],
    date: common.date,
    format: common.format
  },
  async run(args) {
    const reason = args.text('reason')
    if (reason === undefined)
      throw new UserError(
        say({
          en: '`cloture archive` needs `--reason`: say what changed that made the file untrue.',
          fr: '`cloture archive` exige `--reason` : dites quel changement a rendu ce fichier faux.'
        })
      )
    return printOutcome(
      args,
      await archive({...args.writing, path: args.operands[0] ?? '', reason, replacedBy: args.text('replaced-by')})
    )
  }
}
