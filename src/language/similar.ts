import {addTo} from '../support/collections.js'
import {compareText} from '../support/text.js'
import {overlap} from './terms.js'

// Caps the work for a term that nearly everything has, which keeps the whole search linear.
const maxCandidatesPerKey = 30
const rarestPaired = 4

/**
 * For each set, the earlier sets that overlap it by at least `threshold`, closest first. Two sets that overlap that much
 * must share one of their rarest terms, so only those are indexed.
 */
export function findSimilar(sets: readonly ReadonlyMap<string, unknown>[], threshold: number): number[][] {
  const frequency = new Map<string, number>()
  for (const set of sets) for (const term of set.keys()) frequency.set(term, (frequency.get(term) ?? 0) + 1)
  const holders = new Map<string, number[]>()

  return sets.map((set, index) => {
    const byRarity = [...set.keys()].sort(
      (left, right) => (frequency.get(left) ?? 0) - (frequency.get(right) ?? 0) || compareText(left, right)
    )
    const rarest = byRarity.slice(0, set.size - Math.ceil(threshold * set.size) + 1)
    // Where every single term is common, a pair of them is still rare.
    const few = byRarity.filter((term) => (frequency.get(term) ?? 0) > 1).slice(0, rarestPaired)
    const keys = [...rarest, ...few.flatMap((first, at) => few.slice(at + 1).map((second) => `${first} ${second}`))]
    const candidates = new Set(keys.flatMap((key) => holders.get(key)?.slice(-maxCandidatesPerKey) ?? []))
    for (const key of keys) addTo(holders, key, index)
    return [...candidates]
      .map((other) => ({other, score: overlap(set, sets[other] ?? set)}))
      .filter(({score}) => score >= threshold)
      .sort((left, right) => right.score - left.score || left.other - right.other)
      .map(({other}) => other)
  })
}
