import type {Finding} from '../model.js'
import {ruleById} from '../rules/index.js'
import {severityRank} from '../settings/settings.js'
import {addTo, groupBy} from '../support/collections.js'

export interface Sides {
  /** Where a path of the base is at the head. */
  follow(path: string): string
  /** The text of a finding's line on either side, to tell apart findings that are otherwise equal. */
  lineAtBase?(finding: Finding): string | undefined
  lineAtHead?(finding: Finding): string | undefined
  /** Whether the file of a finding of the base no longer has that line. */
  hasLeft?(finding: Finding, text: string): boolean
}

function covers(old: Finding, now: Finding): boolean {
  const {checksClaims, severityIsEvidence} = ruleById.get(now.rule) ?? {}
  // A fault that its neighbours share is a notice, and mending some of them must not block for the rest.
  const wasShared = old.severity === 'notice' && old.path === now.path && (checksClaims ?? old.message === now.message)
  const isRaised = severityRank[now.severity] > severityRank[old.severity] && !wasShared && !severityIsEvidence
  const {unit = '', amounts} = now.size ?? {}
  return !isRaised && (amounts?.[unit] ?? 0) <= (old.size?.amounts[unit] ?? 0)
}

/** Head minus base, as multisets on rule, path and subject. Line numbers play no part. */
export function subtract(head: readonly Finding[], base: readonly Finding[], sides: Sides): Finding[] {
  const keyOf = (rule: string, path: string, subject: string): string => `${rule}\0${path}\0${subject}`
  const current = new Map<string, Finding[]>()
  for (const finding of head) addTo(current, keyOf(finding.rule, finding.path, finding.subject), finding)

  const old = new Set<Finding>()
  const unmatched: Finding[] = []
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
    else unmatched.push(finding)
  }
  return withoutMoved(
    head.filter((finding) => !old.has(finding)),
    unmatched,
    sides
  )
}

/** A dead reference that went from one file to another, as from CLAUDE.md to AGENTS.md, is no new fault. */
function withoutMoved(fresh: Finding[], vanished: Finding[], sides: Sides): Finding[] {
  const byFault = groupBy(vanished, ({rule, subject}) => `${rule}\0${subject}`)
  return fresh.filter((now) => {
    // Other faults belong to their file, and a secret is new wherever it spreads to.
    const candidates = (ruleById.get(now.rule)?.checksClaims && byFault.get(`${now.rule}\0${now.subject}`)) || []
    const text = candidates.length ? sides.lineAtHead?.(now) : undefined
    const index = candidates.findIndex(
      (old) => text && sides.lineAtBase?.(old) === text && covers(old, now) && sides.hasLeft?.(old, text)
    )
    if (index >= 0) candidates.splice(index, 1)
    return index < 0
  })
}
