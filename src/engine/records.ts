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
  /** An array of its own, which no other unit has. */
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
  /** The rows of the units that had findings, and how many. */
  findings: [row: number, amount: number][]
}

/**
 * The parts of a file of records:
 * - its heading;
 * - lists of keys, each after its length, where a negative number stands for an earlier list, counted from -1;
 * - three columns with a row for each unit: its entry or -1, its rule, and its list or 0.
 */
export function storeRecords(
  state: RecordedState,
  entries: readonly Entry[],
  classification: Reads,
  units: readonly Unit[]
): (string | Int32Array)[] {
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
  const columns = [
    Int32Array.from(units, ({path}) => places.get(path) ?? -1),
    Int32Array.from(units, ({rule}) => rule),
    Int32Array.from(units, ({reads}) => (reads ? numberOf(reads) : 0))
  ]
  const heading: Heading = {
    ...state,
    entries: entries.map(({kind, ...entry}) => (kind ? {...entry, kind: {id: kind.id, about: kind.about}} : entry)),
    patterns: Array.from(notedPatterns.values(), ({source, flags}) => [source, flags]),
    classification: ofClassification,
    findings: units.map(({findings}, row): [number, number] => [row, findings]).filter(([, amount]) => amount > 0)
  }
  return [JSON.stringify(heading), Int32Array.from(lists), ...columns]
}

/** What each unit read when it last ran. Finding the touched ones takes one pass, and builds nothing for the others. */
export class Records {
  readonly state: Heading
  readonly entries: Entry[]
  readonly patterns: RegExp[]
  private readonly lists: Int32Array
  private readonly columns: Record<'entry' | 'rule' | 'list', Int32Array>
  private readonly findings: Map<number, number>

  constructor([heading, ...parts]: Buffer[]) {
    const state = (this.state = JSON.parse(String(heading)) as Heading)
    this.entries = state.entries.map((entry) => (entry.kind ? {...entry, kind: kindFrom(entry.kind)} : entry) as Entry)
    this.patterns = state.patterns.map(([source, flags]) => new RegExp(source, flags))
    this.findings = new Map(state.findings)
    const [lists, entry, rule, list] = parts.map(numbersIn) as [Int32Array, Int32Array, Int32Array, Int32Array]
    this.lists = lists
    this.columns = {entry, rule, list}
  }

  /** False when nothing read it. */
  mayHaveRead(key: number): boolean {
    return this.lists.includes(key)
  }

  touchesClassification(keys: ReadonlySet<number>): boolean {
    const {classification} = this.state
    return touchedLists(this.lists, keys, classification).includes(classification)
  }

  touchedUnits(keys: ReadonlySet<number>): Unit[] {
    const rows = touchedLists(this.lists, keys, this.lists.length).map((list) => this.columns.list.indexOf(list))
    return rows.filter((row) => row >= 0).map((row) => this.unitAt(row))
  }

  get unitsWithFindings(): Unit[] {
    return this.state.findings.map(([row]) => this.unitAt(row))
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
    const units = Array.from(this.columns.list, (list, row) => this.unitAt(row, list ? all[list] : undefined))
    return {classification: all[this.state.classification] as Reads, units}
  }

  private unitAt(row: number, reads?: Reads): Unit {
    const {entry, rule} = this.columns
    const path = this.entries[entry[row] as number]?.path ?? ''
    return {path, rule: rule[row] as number, findings: this.findings.get(row) ?? 0, reads}
  }
}

const sieveMask = 0xffff

/** The numbers of the lists, up to `last`, that hold one of the keys. */
function touchedLists(lists: Int32Array, keys: ReadonlySet<number>, last: number): number[] {
  // Most keys are ruled out by their low bits, which is several times quicker than asking the set.
  const sieve = new Uint8Array(sieveMask + 1)
  for (const key of keys) sieve[key & sieveMask] = 1
  const isTouched = new Uint8Array(last + 1)
  const touched: number[] = []
  for (let at = 0, number = 1; at < lists.length && number <= last; number += 1) {
    const end = at + 1 + (lists[at] as number)
    for (at += 1; at < end; at += 1) {
      const member = lists[at] as number
      if (member < 0 ? isTouched[-member] : sieve[member & sieveMask] && keys.has(member)) isTouched[number] = 1
    }
    if (isTouched[number]) touched.push(number)
  }
  return touched
}
