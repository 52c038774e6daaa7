import {lastMemoized} from '../support/collections.js'
import {readableText} from '../support/encoding.js'
import type {History, Revision} from './history.js'
import type {Commit} from './timeline.js'
import {type Words, mayStandIn} from './words.js'

/** A commit in which a document had some words. */
export interface Witness extends Revision {
  id: string
  /** Where the document was then. */
  path: string
}

interface Dated {
  path: string
  facts: {characters: number}
}

const maxRenames = 5
const maxVersionsRead = 300
const maxCharactersRead = 8_000_000

/** The first commit in which a document had these words, through its renames. Undefined when none has them. */
export function writtenAt(history: History, {path, facts}: Dated, words: Words): Witness | undefined {
  const {old} = history
  const budget = Math.max(2, Math.min(maxVersionsRead, Math.floor(maxCharactersRead / (facts.characters + 1))))

  const firstWith = (name: string, before: number, renames: number): Witness | undefined => {
    const all = history.versionsOf(name).filter(({order}) => order < before)
    if (!old || !all[0]) return undefined
    // Any version that has the words is a witness, so past the budget an even sample will do. A run must be read whole.
    const versions = words.recurs ? all.slice(0, budget) : sample(all, budget)
    const index = old.remember(`written ${all[0].id} ${all.length} ${budget} ${name} ${words.key}`, () => {
      const contents = old.versionsOf(name, versions)
      if (!words.recurs) return contents.findLastIndex((content) => standIn(content, words))
      const lacking = contents.findIndex((content) => !standIn(content, words))
      return (lacking < 0 && versions.length === all.length ? contents.length : lacking) - 1
    })
    const first = versions[index]
    if (!first) return undefined
    const mayBeOlder = first === all.at(-1) && renames > 0
    const from = mayBeOlder ? nameBefore(history, first, name) : undefined
    return (from !== undefined && firstWith(from, first.order, renames - 1)) || {...first, path: name}
  }
  const change = history.pendingChange(path)
  return change?.status === 'added' ? undefined : firstWith(change?.from ?? path, Infinity, maxRenames)
}

const nameBefore = (history: History, {id}: Commit, path: string): string | undefined =>
  history.removalsOf(id).find(([, move]) => move?.to === path)?.[0]

/** Such a document never said anything else. */
export const hasOneVersion = (history: History, path: string): boolean =>
  history.recent.length === 0 && history.versionsOf(path).length < 2

/** Whether a file came to its path from another. */
export function wasRenamed(history: History, path: string): boolean {
  const first = history.versionsOf(path).at(-1)
  return (history.pendingChange(path)?.from ?? (first && nameBefore(history, first, path))) !== undefined
}

// The claims of a document mostly date from the same version.
const textOf = lastMemoized((content: Buffer) => readableText(content) ?? '')

const standIn = (content: Buffer, words: Words): boolean => mayStandIn(content, words) && words.standIn(textOf(content))

/** With the first item and the last. */
function sample<Item>(items: Item[], size: number): Item[] {
  const step = (items.length - 1) / (size - 1)
  return step <= 1 ? items : Array.from({length: size}, (_, index) => items[Math.round(index * step)] as Item)
}

/** The commits right before the change that is being checked, if the words stood in them. They need no dating. */
export function recentWitnesses(history: History, path: string, words: () => Words): Witness[] {
  const change = history.pendingChange(path)
  return history.recent.flatMap(({removals, ...commit}) => {
    const atHead = change?.from ?? path
    const from = removals?.find(([, move]) => move?.to === atHead)?.[0] ?? atHead
    const hadWords = (): boolean | undefined =>
      history.old?.ask(commit.id, `stood ${from} ${words().key}`, (tree) => words().standIn(tree.text(from) ?? ''))
    return (!change && !removals) || hadWords() ? {...commit, path: from} : []
  })
}
