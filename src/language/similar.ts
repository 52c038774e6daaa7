import {addTo, gathered} from '../support/collections.js'
import {compareText} from '../support/text.js'

// Caps the work for a term that nearly everything has, which keeps the whole search linear.
const maxCandidatesPerKey = 30
const rarestPaired = 4

/**
 * For each set, the earlier sets that overlap it by at least `threshold` (Jaccard's index), closest first. Two such sets
 * must share one of their rarest terms, so only those are indexed.
 */
export function findSimilar(sets: readonly ReadonlyMap<string, unknown>[], threshold: number): number[][] {
  const frequency = new Map<string, number>()
  for (const set of sets) for (const term of set.keys()) frequency.set(term, (frequency.get(term) ?? 0) + 1)
  const holders = new Map<string, number[]>()
  // Numbers compare several times faster than texts. `lastHolder` gives the latest set that has each.
  const numberOf = new Map(Array.from(frequency.keys(), (term, number) => [term, number]))
  const numbers = sets.map((set) => Array.from(set.keys(), (term) => numberOf.get(term) as number))
  const lastHolder = new Int32Array(numberOf.size).fill(-1)

  return sets.map((set, index) => {
    const byRarity = [...set.keys()].sort(
      (left, right) => (frequency.get(left) ?? 0) - (frequency.get(right) ?? 0) || compareText(left, right)
    )
    const rarest = byRarity.slice(0, set.size - Math.ceil(threshold * set.size) + 1)
    // Where every single term is common, a pair of them is still rare.
    const few = byRarity.filter((term) => (frequency.get(term) ?? 0) > 1).slice(0, rarestPaired)
    const keys = [...rarest, ...few.flatMap((first, at) => few.slice(at + 1).map((second) => `${first} ${second}`))]
    const candidates = new Set(gathered(keys, (key) => holders.get(key)?.slice(-maxCandidatesPerKey) ?? []))
    for (const key of keys) addTo(holders, key, index)
    for (const number of numbers[index] ?? []) lastHolder[number] = index
    const overlap = (other: number): number => {
      const theirs = numbers[other] ?? []
      const shared = theirs.reduce((sum, number) => sum + Number(lastHolder[number] === index), 0)
      return shared / (set.size + theirs.length - shared)
    }
    return [...candidates]
      .filter((other) => overlap(other) >= threshold)
      .sort((left, right) => overlap(right) - overlap(left) || left - right)
  })
}
