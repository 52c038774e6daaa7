import {closest} from 'fastest-levenshtein'
import {groupBy} from '../../support/collections.js'
import {type Policy, type Side, type Versions, mergeLines, substanceOf} from './lines.js'
import {type Part, linesOfPart} from './parts.js'

const byKey = (parts: readonly Part[]): Map<string, Part> => new Map(parts.map((part) => [part.key, part]))

/** For each part that `others` lack, the key of the last one before it that they have. */
function placesOf(parts: readonly Part[], others: ReadonlyMap<string, Part>): Map<Part, string> {
  const places = new Map<Part, string>()
  let place = ''
  for (const part of parts) {
    if (others.has(part.key)) place = part.key
    else places.set(part, place)
  }
  return places
}

/** Another heading over other contents is another section. */
function mayBe(gone: Part, part: Part): boolean {
  const held = byKey(gone.children)
  return gone.kind !== 'section' || held.size === 0 || part.children.some(({key}) => held.has(key))
}

/** A part that stands where one of its kind went is that one, reworded, and takes its key. */
function followRewording(base: readonly Part[], side: readonly Part[]): Part[] {
  const slotOf = ([part, place]: [Part, string]): string => `${part.kind} ${place}`
  const added = groupBy(
    [...placesOf(side, byKey(base))].filter(([{role}]) => !role),
    slotOf
  )
  const keys = new Map<string, string>()
  for (const gone of placesOf(base, byKey(side))) {
    const candidates = (added.get(slotOf(gone)) ?? []).flatMap(([part]) =>
      mayBe(gone[0], part) && !keys.has(part.key) ? part.key : []
    )
    if (!gone[0].role && candidates.length) keys.set(closest(gone[0].key.slice(0, 200), candidates), gone[0].key)
  }
  const renamed = (key: string): string => keys.get(key) ?? key
  return side.map((part) => ({
    ...part,
    key: renamed(part.key),
    gaps: new Map([...part.gaps].map(([key, gap]) => [renamed(key), gap]))
  }))
}

/** Two closes of one day may bear one title, and are still two entries. */
function separateTwins({base, lead, other}: Versions<Part[]>): Part[] {
  const [known, twins] = [byKey(base), byKey(lead)]
  return other.map((part) => {
    const twin = known.has(part.key) ? undefined : twins.get(part.key)
    const isTwin = twin?.role === 'entry' && !twin.children.some(({kind}) => kind === 'section' || kind === 'item')
    return isTwin && substanceOf(linesOfPart(twin)) !== substanceOf(linesOfPart(part))
      ? {...part, key: `${part.key}\ntwin`}
      : part
  })
}

/** Two new paragraphs in one place may contradict each other, so only the favoured side keeps its own. */
function withoutCompetingProse(versions: Versions<Part[]>, policy: Policy): Versions<Part[]> {
  const {base, lead, other} = versions
  const newProse = (own: Part[], facing: Part[]): Map<Part, string> => {
    const shared = byKey(facing)
    return new Map([...placesOf(own, byKey(base))].filter(([{kind, key}]) => kind === 'prose' && !shared.has(key)))
  }
  const prose = {lead: newProse(lead, other), other: newProse(other, lead)}
  const taken = new Set(prose.lead.values())
  const contested = new Set<string | undefined>([...prose.other.values()].filter((place) => taken.has(place)))
  const yielding = policy.favoured === 'lead' ? 'other' : 'lead'
  return {...versions, [yielding]: versions[yielding].filter((part) => !contested.has(prose[yielding].get(part)))}
}

/** Every part of either side, each after the one that it followed, and the newest first. */
function inOrder({base, lead, other}: Versions<Part[]>): Part[] {
  const known = byKey(base)
  const orderOf = (parts: Part[], among: Part[]): string => {
    const keys = byKey(among)
    return parts.flatMap(({key}) => (keys.has(key) ? key : [])).join('\0')
  }
  const isRearranged = (side: Part[]): boolean => orderOf(side, base) !== orderOf(base, side)
  const isLeadKept = isRearranged(lead) || !isRearranged(other)
  const [parts, rest] = isLeadKept ? [[...lead], other] : [[...other], lead]
  const [present, inRest] = [byKey(parts), byKey(rest)]
  const precedes = (next: Part, part: Part): boolean => {
    if (next.date && part.date && next.date !== part.date) return next.date > part.date
    // Placed above them, a section would take in what belongs to the one before.
    if (part.kind === 'section' && !['section', 'footer'].includes(next.kind)) return true
    const isCompeting = !known.has(next.key) && !inRest.has(next.key) && !known.has(part.key)
    return isCompeting && (next.kind === part.kind ? isLeadKept : part.kind === 'footer')
  }
  let previous: string | undefined
  for (const part of rest) {
    if (!present.has(part.key)) {
      let at = parts.findIndex(({key}) => key === previous) + 1
      while (parts[at] && precedes(parts[at] as Part, part)) at += 1
      parts.splice(at, 0, part)
    }
    previous = part.key
  }
  return parts
}

/** What is left of a part that one side removed: only what the other added under it. */
function remainsOf(base: Part, part: Part, side: Side, policy: Policy): Part[] {
  const isEdited = substanceOf(part.lines) !== substanceOf(base.lines)
  // A task that was ticked, or a row that was restamped, goes all the same.
  const clashes = isEdited && part.role !== 'task' && !(policy.index && part.kind === 'row')
  if (clashes && policy.favoured === side) return [part]
  const children = mergeChildren({base: base.children, lead: [], other: [], [side]: part.children}, policy)
  return children.length ? [{...part, children}] : []
}

function mergeChildren(given: Versions<Part[]>, policy: Policy): Part[] {
  const {base} = given
  const lead = followRewording(base, given.lead)
  const other = separateTwins({base, lead, other: followRewording(base, given.other)})
  const versions = withoutCompetingProse({base, lead, other}, policy)
  const sides = [base, versions.lead, versions.other].map(byKey)
  return inOrder(versions).flatMap((part) => {
    const [old, first, second] = sides.map((side) => side.get(part.key))
    if (first && second)
      return mergePart({base: old ?? {...part, lines: [], children: []}, lead: first, other: second}, policy)
    return old ? remainsOf(old, part, first ? 'lead' : 'other', policy) : part
  })
}

function mergePart({base, lead, other}: Versions<Part>, policy: Policy): Part {
  return {
    ...lead,
    lines: mergeLines({base: base.lines, lead: lead.lines, other: other.lines}, lead.kind, policy),
    gaps: new Map([...other.gaps, ...lead.gaps]),
    children: mergeChildren({base: base.children, lead: lead.children, other: other.children}, policy)
  }
}

/** A task is known by its words and those of the tasks above it, in whichever section it stands. */
const taskName = (part: Part, above: string): string =>
  part.role === 'task' ? `${above}\n${part.key.split('\n', 1)[0]}` : ''

function countTasks({children}: Part, above = '', counts = new Map<string, number>()): Map<string, number> {
  for (const part of children) {
    const name = taskName(part, above)
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1)
    countTasks(part, name, counts)
  }
  return counts
}

const indentOf = ({lines}: Part): number => lines[0]?.search(/\S/) ?? 0

function outdented(part: Part, width: number): Part {
  const lines = part.lines.map((line) => line.replace(new RegExp(`^[ \\t]{0,${Math.max(width, 0)}}`), ''))
  return {...part, lines, gaps: new Map(), children: part.children.map((child) => outdented(child, width))}
}

/** Drops the tasks that one side removed while the other moved them or added to them, and those that both moved. */
function dropSurplusTasks(merged: Part, versions: Versions<Part>): void {
  const [base, lead, other] = [versions.base, versions.lead, versions.other].map((root) => countTasks(root))
  const seen = new Map<string, number>()
  const isSurplus = (name: string): boolean => {
    const [old = 0, first = 0, second = 0] = [base, lead, other].map((counts) => counts?.get(name))
    seen.set(name, (seen.get(name) ?? 0) + 1)
    return (seen.get(name) ?? 0) > Math.max(first + second - old, Math.min(first, second))
  }
  const visit = (parent: Part, above: string): void => {
    parent.children = parent.children.flatMap((part) => {
      const name = taskName(part, above)
      visit(part, name)
      if (!name || !isSurplus(name)) return part
      return part.children.map((child) => outdented(child, indentOf(child) - indentOf(part)))
    })
  }
  visit(merged, '')
}

export function mergeTrees(versions: Versions<Part>, policy: Policy): Part {
  const merged = mergePart(versions, policy)
  dropSurplusTasks(merged, versions)
  return merged
}
