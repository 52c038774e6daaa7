import type {Finding} from '../../model.js'
import type {Repo} from '../../repo/repo.js'
import {isReleaseLog, budgetExcessesOf} from '../../levels/budgets.js'
import {say} from '../../support/locale.js'
import {childOf, isWithin, relativeTo} from '../../support/paths.js'
import {count, listed} from '../../support/text.js'
import {hasForeignArchives, siteMarker, whyUnusable} from './existing.js'

/** Settings for the new block that spare what a repository already has, each with the reason that the user is told. */
export type InitOverrides = Partial<Record<'docs' | 'archives' | 'ajourne', {value: string; why: string}>>

/** Folders that have the convention's names and another purpose. */
export function overridesForForeignFolders(repo: Repo, root: string): InitOverrides {
  const site = siteMarker(repo, root)
  const purposes = {
    docs: site && say({en: `is a published site (${site})`, fr: `est un site publié (${site})`}),
    archives: hasForeignArchives(repo, root) && say({en: 'holds other things', fr: 'contient autre chose'})
  }
  const overrides: InitOverrides = {}
  for (const key of ['docs', 'archives'] as const) {
    const why = whyUnusable(repo, childOf(root, key)) ?? purposes[key]
    if (why) overrides[key] = {value: 'none', why: `${key}/ ${why}`}
  }
  return overrides
}

/** `trial` is the repository with a first draft laid over it, and `errors` are those that this added. */
export function overridesForErrors(trial: Repo, errors: Finding[], root: string, date: string): InitOverrides {
  const overrides: InitOverrides = {}
  for (const key of ['docs', 'archives'] as const) {
    const own = errors.filter(({rule, path}) => rule !== 'size-budget' && isWithin(path, childOf(root, key)))
    const secrets = own.filter(({rule}) => rule === 'secret').map(({path, line}) => `${path}:${line}`)
    const warning = secrets.length
      ? say({
          en: `, and a secret that you should remove at ${listed(secrets)}`,
          fr: `, et un secret à retirer dans ${listed(secrets)}`
        })
      : ''
    if (own.length)
      overrides[key] = {
        value: 'none',
        why: say({
          en: `${key}/ would have ${count(own.length, 'error')}${warning}. Delete that line to see them`,
          fr: `${key}/ aurait ${count(own.length, 'erreur')}${warning}. Supprimez cette ligne pour en voir le détail`
        })
      }
  }
  const isChecked = (path: string): boolean => !overrides.docs || !isWithin(path, childOf(root, 'docs'))
  const docs = trial.docs.filter((doc) => doc.level.root === root && isChecked(doc.path) && !isReleaseLog(doc))
  const entries = docs.flatMap((doc) =>
    budgetExcessesOf(doc).map(
      ({part, amount}) =>
        `${part === 'resume' ? `reprise=${amount}` : `${relativeTo(root, doc.path).replace(/.*,.*/, '`$&`')}=${doc.facts.lines}`}@${date}`
    )
  )
  if (entries.length)
    overrides.ajourne = {
      value: entries.join(', '),
      why: say({
        en: 'these are over their budget, and are tolerated while they do not grow',
        fr: 'ces fichiers dépassent leur budget, et sont tolérés tant qu’ils ne grossissent pas'
      })
    }
  return overrides
}
