import type {Finding} from '../model.js'
import {linesOf} from '../repo/docs.js'
import {type Loosening, findLoosenings} from '../rules/safety/loosening.js'
import type {Level, Repo} from '../repo/repo.js'
import {readSettings} from '../settings/read.js'
import {type Settings, defaultSettings, settingsFile} from '../settings/settings.js'
import {collect, isSwitchedOff, mayRaise} from '../rules/apply.js'
import {ruleById, ruleIds, rules as allRules} from '../rules/index.js'
import type {Change, Rule} from '../rules/rule.js'
import {UserError} from '../support/errors.js'
import type {Base} from './base.js'
import {lint} from './lint.js'
import {subtract} from './subtract.js'

/** The findings that the base does not have. Only the rules and files that have findings are checked there. */
export async function newSince(
  base: Base,
  head: Repo,
  findings: Finding[],
  rules: readonly Rule[]
): Promise<Finding[]> {
  if (findings.length === 0) return findings
  const repo = await base.repo()
  const follow = (path: string): string => base.follow(path) ?? path
  const [paths, ids] = [new Set(findings.map(({path}) => path)), new Set(findings.map(({rule}) => rule))]
  // Text may have moved here from any document that the change edits.
  const isEdited = (path: string): boolean =>
    head.doc(path)?.path !== path || (base.edited?.has(path) ?? repo.doc(path)?.facts !== head.doc(path)?.facts)
  const old = lint(
    repo,
    rules.filter(({id}) => ids.has(id)),
    (path) => paths.has(follow(path)) || isEdited(path)
  )
  const lineIn =
    (side: Repo) =>
    ({path, line = 0}: Finding): string | undefined => {
      const doc = side.doc(path)
      return doc && linesOf(doc)[line - 1]
    }
  const hasLeft = ({path}: Finding, text: string): boolean => {
    const doc = head.doc(follow(path))
    return doc?.path !== follow(path) || !linesOf(doc).includes(text)
  }
  return subtract(findings, old, {follow, lineAtBase: lineIn(repo), lineAtHead: lineIn(head), hasLeft})
}

/** Turns into errors the warnings for which a change is to blame against every one of its bases. */
export async function withBlame(bases: readonly Base[], head: Repo, findings: Finding[]): Promise<Finding[]> {
  const blamed = async (finding: Finding): Promise<boolean> => {
    const rule = ruleById.get(finding.rule)
    if (!rule?.blocks || bases.length === 0 || !mayRaise(rule, head, finding)) return false
    for (const {repo, follow} of bases) if (!rule.blocks(finding, {base: await repo(), head, follow})) return false
    return true
  }
  const result: Finding[] = []
  for (const finding of findings) result.push((await blamed(finding)) ? {...finding, severity: 'error'} : finding)
  return result
}

async function settingsAt({state: {snapshot}}: Base, head: Repo): Promise<Settings> {
  const isPresent = snapshot.paths.hasFile(settingsFile) && head.tree.paths.hasFile(settingsFile)
  if (isPresent && snapshot.idOf(settingsFile) === head.tree.snapshot.idOf(settingsFile)) return head.settings
  try {
    return await readSettings(snapshot, ruleIds)
  } catch (error) {
    // The commit that fixes broken settings must be able to pass.
    if (error instanceof UserError) return defaultSettings
    throw error
  }
}

/** What only a change can do wrong. `hiddenBy` tells which findings a loosening hides. */
export async function checkChange(
  base: Base,
  head: Repo,
  rules: readonly Rule[],
  hiddenBy: (loosening: Loosening) => Promise<Finding[]>
): Promise<Finding[]> {
  const counterpart = ({root}: Level): Level | undefined =>
    base.layout.levels.find((old) => base.follow(old.root) === root)
  const isDeleted = (path: string): boolean => base.state.snapshot.paths.has(path) && base.follow(path) === undefined
  const loosenings: Change['loosenings'] = []
  for (const loosening of findLoosenings(head, await settingsAt(base, head), counterpart, isDeleted, allRules)) {
    loosenings.push({...loosening, hidden: await hiddenBy(loosening)})
  }
  return changeFindings({base: await base.repo(), head, follow: base.follow, loosenings}, rules)
}

export function changeFindings(change: Change, rules: readonly Rule[]): Finding[] {
  const active = rules.filter((rule) => !isSwitchedOff(rule, change.head.settings))
  return active.flatMap((rule) => collect(rule, change.head, () => rule.change?.(change)))
}
