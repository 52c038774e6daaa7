import {realpathSync} from 'node:fs'
import type {Language} from '../convention/labels.js'
import {init} from '../maintenance/init/init.js'
import {type Command, common} from './command.js'
import {printOutcome} from './outcome.js'

export const command: Command = {
  options: {
    root: {value: 'DIR', help: 'make this folder a level of its own'},
    lang: {choices: ['en', 'fr'], help: "the language of the files (default: the project's own)"},
    profile: {value: 'NAME', help: 'the kind of project, such as app, lib or monorepo'},
    zone: {value: 'DIR', multiple: true, help: 'also draft a zone map for this folder; may be repeated'},
    'with-claude': {help: 'add a pointer to the pillars in CLAUDE.md'},
    hook: {help: "add the check to git's pre-commit hook"},
    workflow: {help: 'add a GitHub workflow'},
    'dry-run': common['dry-run'],
    date: common.date,
    format: common.format
  },
  async run(args) {
    const outcome = await init({
      ...args.writing,
      language: args.text('lang') as Language | undefined,
      profile: args.text('profile'),
      zones: args.list('zone'),
      withClaude: args.has('with-claude'),
      workflow: args.has('workflow'),
      hookProgram: args.has('hook') ? realpathSync(process.argv[1] ?? '') : undefined
    })
    return printOutcome(args, outcome)
  }
}
