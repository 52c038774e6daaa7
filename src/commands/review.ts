import {review} from '../engine/review.js'
import {Session} from '../engine/session.js'
import {reviewLines} from '../report/review.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {type Command, common, requireOneBase} from './command.js'

export const command: Command = {
  options: {
    staged: {help: 'take the index, instead of all uncommitted work'},
    base: {value: 'REF', help: 'take all that changed since the merge base with REF'},
    limit: {value: 'N', help: 'show at most this many passages (5)'},
    root: {value: 'DIR', help: 'look only at the documents under this folder'},
    format: common.format
  },
  notes: 'It only points, so it exits 0 whatever it lists.',
  async run(args) {
    const limit = args.text('limit')
    if (limit !== undefined && !/^0*[1-9]\d*$/.test(limit))
      throw new UserError(
        say({
          en: `\`--limit\` needs a whole number above 0, not ${quote(limit)}.`,
          fr: `\`--limit\` attend un nombre entier supérieur à 0, pas ${quote(limit)}.`
        })
      )
    requireOneBase(args)
    const session = new Session({root: args.text('root'), staged: args.has('staged'), base: args.text('base')})
    const result = await review(session, limit === undefined ? undefined : Number(limit))
    args.print(result, () => reviewLines(result))
    return 0
  }
}
