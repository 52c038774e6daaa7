import {rotate} from '../maintenance/rotate.js'
import {type Command, common} from './command.js'
import {printOutcome} from './outcome.js'

export const command: Command = {
  options: {root: common.root, 'dry-run': common['dry-run'], date: common.date, format: common.format},
  run: async (args) => printOutcome(args, await rotate(args.writing))
}
