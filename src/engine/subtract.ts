import type {Finding} from '../model.js'
import {severityRank} from '../repo/loosening.js'
import {ruleById} from '../rules/index.js'
import {addTo} from '../support/collections.js'

export interface Sides {
  /** Where a path of the base is at the head. */
  follow(path: string): string
  /** The text of a finding's line on either side, to tell apart findings that are otherwise equal. */
  lineAtBase?(finding: Finding): string | undefined
  lineAtHead?(finding: Finding): string | undefined
}

function covers(old: Finding, now: Finding): boolean {
  const isRaised =
    severityRank[now.severity] > severityRank[old.severity] && !ruleById.get(now.rule)?.severityIsEvidence
  const {unit = '', amounts} = now.size ?? {}
  return !isRaised && (amounts?.[unit] ?? 0) <= (old.size?.amounts[unit] ?? 0)
}

/** Head minus base, as multisets on rule, path and subject. Line numbers play no part. */
export function subtract(head: readonly Finding[], base: readonly Finding[], sides: Sides): Finding[] {
  const keyOf = (rule: string, path: string, subject: string): string => `${rule}\0${path}\0${subject}`
  const current = new Map<string, Finding[]>()
  for (const finding of head) addTo(current, keyOf(finding.rule, finding.path, finding.subject), finding)

  const old = new Set<Finding>()
  for (const finding of base) {
    const path = sides.follow(finding.path)
    // A subject may itself be a path that was renamed, with or without a line number after it.
    const subjects = [finding.subject, finding.subject.replace(/^[^:#]+/, (named) => sides.follow(named))]
    const twins = subjects
      .flatMap((subject) => current.get(keyOf(finding.rule, path, subject)) ?? [])
      .filter((now) => !old.has(now) && covers(finding, now))
    const text = new Set(twins).size > 1 ? sides.lineAtBase?.(finding) : undefined
    const twin = (text === undefined ? undefined : twins.find((now) => sides.lineAtHead?.(now) === text)) ?? twins[0]
    if (twin) old.add(twin)
  }
  return head.filter((finding) => !old.has(finding))
}
