import {type Merged, merge} from '../handover/merge/merge.js'
import {say} from '../support/locale.js'
import {type Command, common} from './command.js'

function verdictOf({dryRun, resolved, left, stopped}: Merged): string {
  if (resolved.length + left.length === 0)
    return say({
      en: 'Git reports no conflict, so there is nothing to resolve.',
      fr: 'Git ne signale aucun conflit : il n’y a rien à résoudre.'
    })
  if (dryRun)
    return say({en: 'Dry run: nothing was written or staged.', fr: 'Simulation : rien n’a été écrit ni indexé.'})
  const next = `\`git ${stopped ? `${stopped} --continue` : 'status'}\``
  return left.length
    ? say({
        en: `Resolve what is left by hand and \`git add\` it, then run ${next}.`,
        fr: `Résolvez le reste à la main, indexez-le avec \`git add\`, puis lancez ${next}.`
      })
    : say({
        en: `Every conflict is resolved and staged. Run ${next}.`,
        fr: `Tous les conflits sont résolus et indexés. Lancez ${next}.`
      })
}

export const command: Command = {
  options: {'dry-run': common['dry-run'], format: common.format},
  notes: `Run it when a merge, a rebase or a cherry-pick has stopped on conflicts. It resolves and stages the pillars
and the indexes, and names every other conflict. It exits 1 while one is left.
\`git checkout --merge FILE\` brings a conflict back.`,
  async run(args) {
    const merged = await merge({dryRun: args.has('dry-run')})
    args.print({version: 1, ...merged}, () => [
      ...merged.diff,
      ...merged.notes,
      ...merged.left.map(({path, reason, partly}) =>
        partly
          ? say({en: `Left markers in ${path}. ${reason}`, fr: `${path} garde des marqueurs. ${reason}`})
          : say({en: `Left ${path} as it is. ${reason}`, fr: `${path} reste tel quel. ${reason}`})
      ),
      verdictOf(merged)
    ])
    return merged.left.length ? 1 : 0
  }
}
