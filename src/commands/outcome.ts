import type {Outcome} from '../maintenance/outcome.js'
import type {Arguments} from './command.js'

export function printOutcome(args: Arguments, outcome: Outcome): number {
  const {dryRun, written, diff, notes} = outcome
  args.print({version: 1, ...outcome}, () =>
    dryRun
      ? [...diff, ...(diff.length ? [''] : []), 'Dry run: nothing was written. A real run would report:', ...notes]
      : [...written.map((path) => `Wrote ${path}`), ...notes]
  )
  return 0
}
