import type {Outcome} from '../maintenance/maintain.js'
import {say} from '../support/locale.js'
import type {Arguments} from './command.js'

export function printOutcome(args: Arguments, outcome: Outcome): number {
  const {dryRun, written, diff, notes} = outcome
  args.print({version: 1, ...outcome}, () =>
    dryRun
      ? [
          ...diff,
          ...(diff.length ? [''] : []),
          say({
            en: 'Dry run: nothing was written. A real run would report:',
            fr: 'Simulation : rien n’a été écrit. Une vraie exécution annoncerait :'
          }),
          ...notes
        ]
      : [...written.map((path) => say({en: `Wrote ${path}`, fr: `Écrit : ${path}`})), ...notes]
  )
  return 0
}
