import type {Entry} from '../documents/classify.js'
import type {Finding} from '../model.js'
import type {Repo} from '../repo/repo.js'
import {rules as allRules} from '../rules/index.js'
import type {Rule} from '../rules/rule.js'
import {type Reads, readKey, recorded} from '../support/reads.js'
import {activeRules, lintDocument, lintRepository} from './lint.js'
import type {Records, Unit} from './records.js'

/** The units to run: for each document, and for the repository under '', the places of its rules or all of them. */
export type Plan = Map<string, Set<number> | 'all'>

/** What a check is asked to report on. */
export interface Selection {
  rules: readonly Rule[]
  isChecked(path: string): boolean
}

export function wholePlan(entries: readonly Entry[]): Plan {
  return new Map(['', ...entries.map(({path}) => path)].map((path) => [path, 'all']))
}

export function planFrom(
  records: Records,
  keys: Set<number>,
  touched: ReadonlySet<string>,
  reclassified: string[]
): Plan {
  for (const path of reclassified) keys.add(readKey('document', path)).add(readKey('documents'))
  const plan: Plan = new Map([...touched, ...reclassified].map((path) => [path, 'all']))
  // Where a repository's rule has its findings is not kept, so they could not be counted for a part of it.
  const ofRepository = records.unitsWithFindings.filter(({path}) => !path)
  for (const {path, rule} of [...records.touchedUnits(keys), ...ofRepository]) {
    const rules = plan.get(path) ?? new Set()
    if (rules !== 'all') plan.set(path, rules.add(rule))
  }
  return plan
}

export function isPlanned(plan: Plan, {path, rule}: Pick<Unit, 'path' | 'rule'>): boolean {
  const rules = plan.get(path)
  return rules === 'all' || rules?.has(rule) === true
}

export function runPlan(repo: Repo, plan: Plan, {rules, isChecked}: Selection): {findings: Finding[]; units: Unit[]} {
  const active = activeRules(rules, repo).map((rule) => [allRules.indexOf(rule), rule] as const)
  const findings: Finding[] = []
  const units: Unit[] = []
  for (const path of plan.keys()) {
    const doc = path ? repo.doc(path) : undefined
    if (path && (doc?.path !== path || !isChecked(path))) continue
    // A document that is touched has all its rules run, so its own content need not be recorded.
    const own = readKey('content', path)
    const lint = (rule: Rule): Finding[] => (doc ? lintDocument(rule, doc) : lintRepository(rule, repo))
    for (const [place, rule] of active) {
      if (!isPlanned(plan, {path, rule: place})) continue
      const {value, reads} = recorded(lint, rule)
      const others: Reads | undefined = reads?.filter((read) => read !== own)
      if (value.length || others?.length) units.push({path, rule: place, findings: value.length, reads: others})
      for (const finding of value) findings.push(finding)
    }
  }
  return {findings, units}
}

export function countSkipped(records: Records, plan: Plan, {rules, isChecked}: Selection): number {
  return records.unitsWithFindings
    .filter((unit) => !isPlanned(plan, unit) && isChecked(unit.path) && rules.includes(allRules[unit.rule] as Rule))
    .reduce((sum, {findings}) => sum + findings, 0)
}
