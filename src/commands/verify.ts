import {verify} from '../maintenance/verify.js'
import {type Command, common} from './command.js'
import {printOutcome} from './outcome.js'

export const command: Command = {
  operands: {name: 'PAGE...', min: 1, max: Infinity},
  options: {
    scope: {value: 'GLOB', multiple: true, help: "set the page's scope, from its level's root; may be repeated"},
    root: common.root,
    'dry-run': common['dry-run'],
    date: common.date,
    format: common.format
  },
  notes: 'Run it only after you have checked the page against the code: the stamp says that you did.',
  run: async (args) =>
    printOutcome(args, await verify({...args.writing, pages: args.operands, scope: args.list('scope')}))
}
