import {formatRulePage} from '../report/rule-page.js'
import {requireRule} from '../rules/index.js'
import {type Command, common} from './command.js'

export const command: Command = {
  operands: {name: 'ID', min: 1, max: 1},
  options: {format: common.format},
  run(args) {
    const id = (args.operands[0] ?? '').replace(/^cloture-/, '')
    const rule = requireRule(id)
    const {family, severity, summary, details, bad, good} = rule
    args.print({version: 1, id, family, severity, summary, details, bad, good}, () =>
      formatRulePage(rule, '#').trimEnd().split('\n')
    )
    return 0
  }
}
