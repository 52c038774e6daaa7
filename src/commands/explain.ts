import {formatRulePage} from '../report/rule-page.js'
import {ruleById, ruleIds} from '../rules/index.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {didYouMean, quote} from '../support/text.js'
import {type Command, common} from './command.js'

export const command: Command = {
  operands: {name: 'ID', min: 1, max: 1},
  options: {format: common.format},
  run(args) {
    const id = (args.operands[0] ?? '').replace(/^cloture-/, '')
    const rule = ruleById.get(id)
    if (!rule)
      throw new UserError(
        say({
          en: `${quote(id)} is not a rule.${didYouMean(id, ruleIds)} \`cloture rules\` lists them.`,
          fr: `${quote(id)} n’est pas une règle.${didYouMean(id, ruleIds)} \`cloture rules\` en donne la liste.`
        })
      )
    const {family, severity, summary, details, bad, good} = rule
    args.print({version: 1, id, family, severity, summary, details, bad, good}, () =>
      formatRulePage(rule, '#').trimEnd().split('\n')
    )
    return 0
  }
}
