import type {History} from '../history/history.js'
import {type ReadKind, noteRead, recorded} from '../support/reads.js'

/**
 * What a member depends on, besides the reads that it makes on the way:
 * - a number: the history of the path that is its argument in that place;
 * - `{only: number}`: that alone, whatever it looks at to find out;
 * - `nothing`: no later commit or edit changes it.
 */
type Dependency = number | {only: number} | 'nothing' | ReadKind

/** A member that is not listed depends on anything, which is slow and never wrong. */
const dependencies: Partial<Record<keyof History, Dependency>> = {
  gap: 'nothing',
  old: 'nothing',
  base: 'nothing',
  recent: 'nothing',
  endingWith: 'nothing',
  parentOf: 'nothing',
  removalsOf: 'nothing',
  firstChange: 'nothing',
  firstMention: 'nothing',
  wasEmptied: 'nothing',
  nextNameOf: 0,
  today: 'today',
  uncommitted: 'today',
  isUntracked: {only: 0},
  pendingChange: {only: 0},
  lastChange: {only: 0},
  versionsOf: {only: 0},
  goneAt: {only: 0},
  changedAfter: {only: 1},
  latestChange: 0,
  removalOf: 0
}

/** The same history, which notes every question. */
export function recordedHistory(history: History): History {
  return new Proxy(history, {
    get(_, name: keyof History): unknown {
      const dependency = dependencies[name] ?? 'anything'
      const member: unknown = history[name]
      if (typeof dependency === 'string' && dependency !== 'nothing') noteRead(dependency)
      if (typeof member !== 'function') return member
      return (...args: unknown[]): unknown => {
        const call = (): unknown => member.apply(history, args)
        if (typeof dependency === 'string') return call()
        noteRead('history', args[typeof dependency === 'number' ? dependency : dependency.only] as string)
        return typeof dependency === 'number' ? call() : recorded(call, undefined).value
      }
    }
  })
}
