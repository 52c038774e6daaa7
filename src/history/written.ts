import type {History, Revision} from './history.js'
import type {Words} from './words.js'

/** A commit in which a document had some words. */
export interface Witness extends Revision {
  id: string
  /** Where the document was then. */
  path: string
}

const maxRenames = 5

/** The first commit in which a document had these words, through its renames. Undefined when none has them. */
export function writtenAt(history: History, path: string, words: Words): Witness | undefined {
  const change = history.pendingChange(path)
  return change?.status === 'added' ? undefined : firstWith(history, change?.from ?? path, words, Infinity, maxRenames)
}

function firstWith(history: History, path: string, words: Words, before: number, renames: number): Witness | undefined {
  const {old} = history
  const versions = history.versionsOf(path).filter(({order}) => order < before)
  if (!old || !versions[0]) return undefined
  const index = old.remember(`written ${versions[0].id} ${versions.length} ${path} ${words.key}`, () => {
    const texts = old.versionsOf(path, versions)
    if (!words.recurs) return texts.findLastIndex(words.standIn)
    const lacking = texts.findIndex((text) => !words.standIn(text))
    return (lacking < 0 ? texts.length : lacking) - 1
  })
  const first = versions[index]
  if (!first) return undefined
  const mayBeOlder = index === versions.length - 1 && renames > 0
  const from = mayBeOlder ? history.removalsOf(first.id).find(([, move]) => move?.to === path)?.[0] : undefined
  return (from !== undefined && firstWith(history, from, words, first.order, renames - 1)) || {...first, path}
}

/** The commits right before the change that is being judged, if the words stood in them. They need no dating. */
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
