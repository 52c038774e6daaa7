import {rules} from '../rules/index.js'
import {groupBy} from '../support/collections.js'
import {say} from '../support/locale.js'
import {type Command, common} from './command.js'

export const command: Command = {
  options: {format: common.format},
  run(args) {
    const listing = rules.map(({id, family, severity, summary, adoptedOnly = false}) => ({
      id,
      family,
      severity,
      summary,
      adoptedOnly
    }))
    args.print({version: 1, rules: listing}, () => [
      ...[...groupBy(listing, ({family}) => family)].flatMap(([family, own]) => [
        family,
        ...own.map(({id, severity, summary}) => `  ${id.padEnd(20)} ${severity.padEnd(8)} ${summary}`),
        ''
      ]),
      say({
        en: '`cloture explain ID` shows one with examples.',
        fr: '`cloture explain ID` en présente une, avec des exemples.'
      })
    ])
    return 0
  }
}
