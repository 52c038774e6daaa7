import {resume} from '../handover/resume.js'
import {type Command, common} from './command.js'

export const command: Command = {
  options: {
    agent: {help: 'add the pending questions, the narrative and the examples'},
    root: common.root,
    home: common.home,
    date: common.date,
    format: common.format
  },
  async run(args) {
    const briefing = await resume({
      root: args.text('root'),
      home: args.text('home'),
      date: args.date,
      agent: args.has('agent')
    })
    args.print(briefing, () => [...briefing.lines, ...(briefing.agent ? ['', ...briefing.agent] : [])])
    return 0
  }
}
