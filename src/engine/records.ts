import type {Entry} from '../documents/classify.js'
import {kindFrom} from '../documents/match.js'
import type {Touch} from '../git/touches.js'
import {numbersIn} from '../support/cache.js'
import {type Reads, notedPatterns} from '../support/reads.js'

/** One rule on one document, or on the repository as a whole. It is what gets skipped or run again. */
export interface Unit {
  /** Empty for the repository. */
  path: string
  /** Its place in the list of all rules. */
  rule: number
  /** How many it had, so that the count of older findings stays whole. The findings themselves are never kept. */
  findings: number
  reads?: Reads
}

/** The state in which the reads were recorded. */
export interface RecordedState {
  /** Names the settings, the layout and all else that every unit depends on. */
  context: string
  commit: string
  /** How the state differed from the commit. */
  pending: Touch[]
  today: string | undefined
}

interface Heading extends RecordedState {
  entries: (Omit<Entry, 'kind'> & {kind?: Parameters<typeof kindFrom>[0]})[]
  patterns: [source: string, flags: string][]
  /** The first lists are those of the classification, and this is the number of the last of them. */
  classification: number
}

const unitLength = 4

/**
 * The parts of a file of records:
 * - its heading;
 * - lists of keys, each after its length, where a negative number stands for an earlier list, counted from -1;
 * - four numbers for each unit: its entry or -1, its rule, its findings and its list.
 */
export function storeRecords(
  state: RecordedState,
  entries: readonly Entry[],
  classification: Reads,
  units: readonly Unit[]
): [string, Int32Array, Int32Array] {
  const lists: number[] = []
  const numbers = new Map<Reads, number>()
  const numberOf = (reads: Reads): number => {
    const known = numbers.get(reads)
    if (known) return known
    const members = new Set(reads.map((read) => (typeof read === 'number' ? read : -numberOf(read))))
    lists.push(members.size)
    for (const member of members) lists.push(member)
    return numbers.set(reads, numbers.size + 1).size
  }
  const ofClassification = numberOf(classification)
  const places = new Map(entries.map(({path}, index) => [path, index]))
  const rows: number[] = []
  for (const {path, rule, findings, reads} of units)
    rows.push(places.get(path) ?? -1, rule, findings, reads ? numberOf(reads) : 0)
  const heading: Heading = {
    ...state,
    entries: entries.map(({kind, ...entry}) => (kind ? {...entry, kind: {id: kind.id, about: kind.about}} : entry)),
    patterns: Array.from(notedPatterns.values(), ({source, flags}) => [source, flags]),
    classification: ofClassification
  }
  return [JSON.stringify(heading), Int32Array.from(lists), Int32Array.from(rows)]
}

/** What each unit read when it last ran. Finding the touched ones takes one pass, and builds nothing for the others. */
export class Records {
  readonly state: Heading
  readonly entries: Entry[]
  readonly patterns: RegExp[]
  private readonly lists: Int32Array
  private readonly rows: Int32Array
  private withFindings?: Unit[]

  constructor([heading, lists, rows]: Buffer[]) {
    const state = (this.state = JSON.parse(String(heading)) as Heading)
    this.entries = state.entries.map((entry) => (entry.kind ? {...entry, kind: kindFrom(entry.kind)} : entry) as Entry)
    this.patterns = state.patterns.map(([source, flags]) => new RegExp(source, flags))
    this.lists = numbersIn(lists as Buffer)
    this.rows = numbersIn(rows as Buffer)
  }

  touchesClassification(keys: ReadonlySet<number>): boolean {
    const {classification} = this.state
    return touchedLists(this.lists, keys, classification)[classification] === 1
  }

  touchedUnits(keys: ReadonlySet<number>): Unit[] {
    const touched = touchedLists(this.lists, keys, this.lists.length)
    return this.unitsWhere(3, (list) => touched[list] === 1)
  }

  get unitsWithFindings(): Unit[] {
    return (this.withFindings ??= this.unitsWhere(2, Boolean))
  }

  /** Everything with its reads, to be stored again. */
  unpack(): {classification: Reads; units: Unit[]} {
    const {lists} = this
    const all: Reads[] = [[]]
    for (let at = 0; at < lists.length; at += (lists[at] as number) + 1) {
      const members = lists.subarray(at + 1, at + 1 + (lists[at] as number))
      all.push(Array.from(members, (member) => (member < 0 ? (all[-member] as Reads) : member)))
    }
    for (const pattern of this.patterns) notedPatterns.set(String(pattern), pattern)
    return {classification: all[this.state.classification] as Reads, units: this.unitsWhere(0, () => true, all)}
  }

  private unitsWhere(column: number, test: (value: number) => boolean, reads?: Reads[]): Unit[] {
    const {rows} = this
    const units: Unit[] = []
    for (let row = 0; row < rows.length; row += unitLength) {
      if (!test(rows[row + column] as number)) continue
      const [entry = -1, rule = 0, findings = 0, list = 0] = rows.subarray(row, row + unitLength)
      units.push({path: this.entries[entry]?.path ?? '', rule, findings, reads: list ? reads?.[list] : undefined})
    }
    return units
  }
}

const sieveMask = 0xffff

/** A 1 for each list, by its number and up to `last`, that holds one of the keys. */
function touchedLists(lists: Int32Array, keys: ReadonlySet<number>, last: number): Uint8Array {
  // Most keys are ruled out by their low bits, which is several times quicker than asking the set.
  const sieve = new Uint8Array(sieveMask + 1)
  for (const key of keys) sieve[key & sieveMask] = 1
  const touched = new Uint8Array(last + 1)
  for (let at = 0, number = 1; at < lists.length && number <= last; number += 1) {
    const end = at + 1 + (lists[at] as number)
    for (at += 1; at < end; at += 1) {
      const member = lists[at] as number
      if (member < 0 ? touched[-member] : sieve[member & sieveMask] && keys.has(member)) touched[number] = 1
    }
  }
  return touched
}
