import {type AgentId, agentIds} from '../documents/agents.js'
import {contextsOf} from '../engine/context.js'
import {Session} from '../engine/session.js'
import {contextLines} from '../report/context.js'
import {unique} from '../support/collections.js'
import {type Command, common, requireChoice} from './command.js'

export const command: Command = {
  operands: {name: '[PATH]', min: 0, max: 1},
  options: {
    agent: {value: 'ID', multiple: true, help: 'show this agent, instead of those that the repository uses'},
    format: common.format
  },
  notes: `With PATH, it shows what is loaded for work on that file or folder. Files in the agent's home are not shown.\nIDs: ${agentIds.join(', ')}.`,
  async run(args) {
    for (const id of args.list('agent')) requireChoice('--agent', id, agentIds)
    const agents = await contextsOf(new Session(), unique(args.list('agent')) as AgentId[], args.operands[0])
    args.print({version: 1, agents}, () => contextLines(agents))
    return 0
  }
}
