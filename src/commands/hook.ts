import {text as readText} from 'node:stream/consumers'
import {type Agent, type AgentId, agentIds, agents, phaseOf} from '../hooks/agents.js'
import {answer} from '../hooks/answer.js'
import {readInput} from '../hooks/input.js'
import {Reply} from '../hooks/reply.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {type Command, requireChoice} from './command.js'

/** One JSON object or nothing, and always exit 0: to an agent, 2 at the end of a turn means "keep going". */
function print(agent: Agent, {forUser}: Reply, forModel?: object): number {
  if (forUser && !agent.notice) process.stderr.write(`${forUser}\n`)
  const notice = forUser ? agent.notice?.(forUser) : undefined
  if (forModel ?? notice) process.stdout.write(`${JSON.stringify({...forModel, ...notice})}\n`)
  return 0
}

export const command: Command = {
  operands: {name: 'AGENT', min: 1, max: 1},
  options: {event: {value: 'NAME', help: 'the event, where the input names none: start, edit, stop or its own name'}},
  notes: [
    `AGENT is one of ${agentIds.join(', ')}. Its JSON is read on standard input.`,
    'It always exits 0, with one JSON object or nothing. `cloture init --agent AGENT` sets it up.'
  ].join('\n'),
  async run(args) {
    const [id = ''] = args.operands
    requireChoice('cloture hook', id, agentIds)
    const agent: Agent = agents[id as AgentId]
    const input = readInput(process.stdin.isTTY ? '' : await readText(process.stdin))
    const event = input.event ?? args.text('event')
    if (event === undefined)
      throw new UserError(
        say({
          en: 'The input names no event. Add `--event NAME` to the hook.',
          fr: 'L’entrée ne nomme aucun événement. Ajoutez `--event NOM` au hook.'
        })
      )
    const phase = phaseOf(event)
    const ownEvent = phase && agent.events[phase]
    if (!phase || !ownEvent) return 0
    const reply = await answer(phase, {agent, input, date: args.date})
    const text = reply.forModel(process.argv[1] ?? '')
    if (text === undefined) return print(agent, reply)
    return print(agent, reply, phase === 'stop' ? agent.goOn(text) : agent.context(text, ownEvent))
  },
  onFault(fault, argv) {
    const agent: Agent = agents[agentIds.find((id) => argv.includes(id)) ?? 'claude']
    const notice = say({en: `could not check. ${fault}`, fr: `vérification impossible. ${fault}`})
    return print(agent, new Reply().tellUser(notice))
  }
}
