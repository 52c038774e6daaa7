import type {Language} from '../convention/labels.js'
import {type AgentId, agentIds} from '../hooks/agents.js'
import {addAgentHooks} from '../hooks/install.js'
import {type InitOptions, init} from '../maintenance/init/init.js'
import {lastingProgramPath} from '../maintenance/init/program.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {type Command, common} from './command.js'
import {printOutcome} from './outcome.js'

export const command: Command = {
  options: {
    root: {value: 'DIR', help: 'make this folder a level of its own'},
    lang: {choices: ['en', 'fr'], help: "the language of the files (default: the project's own)"},
    profile: {value: 'NAME', help: 'the kind of project, such as app, lib or monorepo'},
    zone: {value: 'DIR', multiple: true, help: 'also draft a zone map for this folder; may be repeated'},
    'with-claude': {help: 'add a pointer to the pillars in CLAUDE.md'},
    'no-pillars': {help: 'set up only the gate, with a baseline if there are old findings'},
    hook: {help: "add the check to git's pre-commit hook"},
    agent: {choices: agentIds, multiple: true, help: "add cloture's hooks to this agent's settings; may be repeated"},
    workflow: {help: 'add a GitHub workflow, with a baseline if it would start red'},
    'dry-run': common['dry-run'],
    date: common.date,
    format: common.format
  },
  async run(args) {
    const needless = args.has('no-pillars') && ['lang', 'profile', 'zone', 'with-claude'].find((name) => args.has(name))
    if (needless)
      throw new UserError(
        say({
          en: `\`--${needless}\` shapes the pillars, which \`--no-pillars\` leaves out. Give one of them.`,
          fr: `\`--${needless}\` concerne les piliers, que \`--no-pillars\` écarte. N’en donnez qu’un.`
        })
      )
    const program = lastingProgramPath()
    const options: InitOptions = {
      ...args.writing,
      language: args.text('lang') as Language | undefined,
      profile: args.text('profile'),
      zones: args.list('zone'),
      withClaude: args.has('with-claude'),
      pillars: !args.has('no-pillars'),
      workflow: args.has('workflow'),
      hookProgram: args.has('hook') ? program : undefined,
      alsoDraft: (task) => addAgentHooks(task, args.list('agent') as AgentId[], program, args.has('dry-run'))
    }
    return printOutcome(args, await init(options))
  }
}
