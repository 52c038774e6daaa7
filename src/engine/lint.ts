import type {Finding, Skipped} from '../model.js'
import type {Doc, Repo} from '../repo/repo.js'
import {canRun, collect, findingsIn, isSwitchedOff} from '../rules/apply.js'
import {ruleIds} from '../rules/index.js'
import {say} from '../support/locale.js'
import type {Rule} from '../rules/rule.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {gathered} from '../support/collections.js'
import {withoutIgnored} from './ignore-comments.js'

export function activeRules(rules: readonly Rule[], repo: Repo): Rule[] {
  return rules.filter((rule) => !isSwitchedOff(rule, repo.settings) && canRun(rule, repo))
}

export function lintDocument(rule: Rule, doc: Doc): Finding[] {
  const ofText = rule.document ? withoutIgnored(doc, findingsIn(rule, doc)) : []
  return rule.file ? [...ofText, ...collect(rule, doc.repo, () => rule.file?.(doc, ruleIds), doc.path)] : ofText
}

export function lintRepository(rule: Rule, repo: Repo): Finding[] {
  return collect(rule, repo, () => rule.repository?.(repo))
}

/** The findings of one state, in the files that pass the test. */
export function lint(repo: Repo, rules: readonly Rule[], isChecked: (path: string) => boolean): Finding[] {
  const active = activeRules(rules, repo)
  return [
    ...repo.docs.flatMap((doc) => gathered(isChecked(doc.path) ? active : [], (rule) => lintDocument(rule, doc))),
    ...active.flatMap((rule) => lintRepository(rule, repo)).filter(({path}) => isChecked(path))
  ]
}

/** What could not be checked. `bases` are the states that a change was compared with. */
export function skippedRules(repo: Repo, rules: readonly Rule[], bases: readonly Snapshot[]): Skipped[] {
  const isBlind = bases.some(({lacking}) => lacking?.size)
  const reason = say({
    en: 'this clone lacks the content of some files of the base',
    fr: 'il manque à ce clone le contenu de certains fichiers de la base'
  })
  const ofChange = rules.flatMap((rule) => (isBlind && rule.change ? {rule: rule.id, reason} : []))
  const pastLimit = rules.flatMap((rule) => {
    const left = isSwitchedOff(rule, repo.settings) ? undefined : rule.leavesOut?.(repo)
    return left ? {rule: rule.id, ...left} : []
  })
  return [...skippedForHistory(repo, rules), ...ofChange, ...pastLimit]
}

/** Of the rules that had something to look at. */
function skippedForHistory(repo: Repo, rules: readonly Rule[]): Skipped[] {
  const {gap, old, today} = repo.history
  const cause =
    gap ??
    (old?.misses
      ? say({
          en: 'this clone lacks the content of some old files, so a part of history could not be read',
          fr: 'il manque à ce clone le contenu d’anciens fichiers, si bien qu’une partie de l’historique n’a pas pu être lue'
        })
      : undefined)
  if (!cause) return []
  const concerns = ({needsHistory, roles}: Rule, doc: Doc): boolean | undefined =>
    (needsHistory === 'all' ? undefined : needsHistory?.concerns?.(doc)) ??
    roles?.some((role) => doc.roles.includes(role))
  const hasWork = (rule: Rule): boolean =>
    !isSwitchedOff(rule, repo.settings) &&
    repo.docs.some((doc) => (doc.level.adopted || !rule.adoptedOnly) && concerns(rule, doc))
  return rules.filter(hasWork).flatMap(({id, needsHistory, needsToday, checksClaims}): Skipped[] => {
    if (needsToday && !today) return [{rule: id, reason: cause}]
    if (!needsHistory || (!gap && !checksClaims)) return []
    return [
      {
        rule: id,
        reason:
          needsHistory === 'all' || !gap
            ? cause
            : say({
                en: `${cause}, which rules out ${needsHistory.part.en}`,
                fr: `${cause}, ce qui empêche de ${needsHistory.part.fr}`
              })
      }
    ]
  })
}
