import {diff3Merge} from 'node-diff3'
import {findDate} from '../../convention/dates.js'
import {type Label, containsLabel} from '../../convention/labels.js'
import {unique} from '../../support/collections.js'
import {fold, oneLine} from '../../support/text.js'
import {type Part, type Purpose, withoutDates} from './parts.js'

/** The common version and the two sides. Where only one can come first, it is `lead`. */
export interface Versions<Item> {
  base: Item
  lead: Item
  other: Item
}

export type Side = 'lead' | 'other'

export interface Policy extends Purpose {
  /** The side to take where both changed one passage in two ways. */
  favoured: Side
}

/** Without what a formatter changes: wrapping, a table's padding and a list's numbers. */
export const substanceOf = (lines: readonly string[]): string =>
  oneLine(
    lines
      .join(' ')
      .replace(/^(\s*)\d+(?=[.)] )/, '$1')
      .replace(/\|/g, ' | ')
      .replace(/-{3,}/g, '---')
  )

/** The side that changed it, or undefined when each did so in its own way. */
export function changedSide<Item>(
  {base, lead, other}: Versions<Item>,
  textOf: (item: Item) => string
): Item | undefined {
  if (textOf(other) === textOf(base) || textOf(other) === textOf(lead)) return lead
  return textOf(lead) === textOf(base) ? other : undefined
}

function laterOf(lead: string, other: string): string | undefined {
  if (oneLine(withoutDates(lead)) !== oneLine(withoutDates(other))) return undefined
  return (findDate(other)?.iso ?? '') > (findDate(lead)?.iso ?? '') ? other : lead
}

function mergeCells(versions: Versions<string[]>, policy: Policy): string[] {
  const {base, lead, other} = versions
  const [old = [], first = [], second = []] = [base, lead, other].map((lines) => lines.join('\n').split(/(?<!\\)\|/))
  if (first.length !== second.length || (base.length && old.length !== first.length)) return versions[policy.favoured]
  const cells = first.map((cell, at) => {
    const own = {base: old[at] ?? '', lead: cell, other: second[at] ?? ''}
    return changedSide(own, oneLine) ?? (policy.index ? laterOf(cell, own.other) : undefined) ?? own[policy.favoured]
  })
  return cells.join('|').split('\n')
}

const stamps: Label[] = ['lastUpdated', 'entriesBefore', 'archivedOn']
const isStamp = (line: string): boolean => stamps.some((label) => containsLabel(fold(line), label))
const isTreeEntry = (line: string): boolean => /^[\s│]*├/.test(line)

/** Merges a part's own lines. */
export function mergeLines(versions: Versions<string[]>, kind: Part['kind'], policy: Policy): string[] {
  const changed = changedSide(versions, (lines) => lines.join('\n')) ?? changedSide(versions, substanceOf)
  if (changed) return changed
  if (kind === 'row') return mergeCells(versions, policy)
  return diff3Merge(versions.lead, versions.base, versions.other).flatMap(({ok, conflict}) => {
    if (!conflict) return ok ?? []
    const {a: lead, o: base, b: other} = conflict
    if (base.length === 0 && [...lead, ...other].every(isTreeEntry)) return unique([...lead, ...other])
    if (lead.length !== other.length) return {lead, other}[policy.favoured]
    return lead.map((line, at) => {
      const own = {lead: line, other: other[at] ?? ''}
      if (line === own.other) return line
      return (isStamp(line) ? laterOf(line, own.other) : undefined) ?? own[policy.favoured]
    })
  })
}
