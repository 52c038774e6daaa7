import {type Recorded, recorded, replay} from './reads.js'

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) addTo(groups, keyOf(item), item)
  return groups
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)]
}

/** From lists of words that spaces separate. */
export const wordSet = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(' '))

/** Computes once for each argument. Every caller is noted as having read what the first one did. */
export function memoized<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoizedIn(new Map(), compute)
}

/** As `memoized`, for objects, and keeps a result no longer than its object lives. */
export function weakMemoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoizedIn(new WeakMap(), compute)
}

/** Keeps the last result only, for callers that take their turns at one object after another. */
export function lastMemoized<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: {key: Key; value: Value} | undefined
  return (key) => (last?.key === key ? last : (last = {key, value: compute(key)})).value
}

/** `flatMap` costs Node 20 about ten times this loop, which shows where it runs for every paragraph. */
export function gathered<Item, Result>(
  items: readonly Item[],
  find: (item: Item, index: number) => readonly Result[]
): Result[] {
  const results: Result[] = []
  for (let index = 0; index < items.length; index += 1) {
    const found = find(items[index] as Item, index)
    for (let at = 0; at < found.length; at += 1) results.push(found[at] as Result)
  }
  return results
}

function memoizedIn<Key, Value>(
  known: {get(key: Key): Recorded<Value> | undefined; set(key: Key, result: Recorded<Value>): unknown},
  compute: (key: Key) => Value
): (key: Key) => Value {
  return (key) => {
    let result = known.get(key)
    if (!result) known.set(key, (result = recorded(compute, key)))
    replay(result.reads)
    return result.value
  }
}
