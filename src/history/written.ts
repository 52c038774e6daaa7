import {digest} from '../support/hash.js'
import type {BlobReader} from './blob-reader.js'
import type {Revision, History} from './history.js'

const maxRenames = 5

/** A test of one version of a document. `key` names all else that it depends on. */
export interface Probe {
  key: string
  holds(version: string): boolean
}

/** Since when a document has held this text without a break, through renames of the document. */
export function writtenAt(past: History, path: string, sought: string | Probe): Revision {
  const probe = typeof sought === 'string' ? containing(sought.normalize('NFC')) : sought
  const origin = past.pendingChange(path)?.from ?? path
  const isNew = past.pendingChange(path)?.status === 'added'
  return (
    (past.old && !isNew && firstVersionWith(past, past.old, origin, probe, Infinity, maxRenames)) || past.uncommitted
  )
}

const containing = (text: string): Probe => ({key: text, holds: (version) => version.includes(text)})

function firstVersionWith(
  past: History,
  old: BlobReader,
  path: string,
  probe: Probe,
  before: number,
  renames: number
): Revision | undefined {
  const versions = past.versionsOf(path).filter(({order}) => order < before)
  if (!versions[0]) return undefined
  const holds = (index: number): boolean =>
    probe.holds(old.textAt(versions[index]?.id ?? '', path)?.normalize('NFC') ?? '')
  const key = `written ${versions[0].id} ${versions.length} ${digest(`${path}\0${probe.key}`)}`
  const index = old.remember(key, () => lastHolding(versions.length, holds))
  const first = versions[index]
  if (!first || index < versions.length - 1 || renames === 0) return first
  const renamedFrom = old.removalsOf(first.id).find(([, move]) => move?.to === path)?.[0]
  return (
    (renamedFrom !== undefined && firstVersionWith(past, old, renamedFrom, probe, first.order, renames - 1)) || first
  )
}

/** Gallops back, then halves: a page with hundreds of versions costs a dozen reads. -1 when the newest lacks it. */
function lastHolding(length: number, holds: (index: number) => boolean): number {
  let known = -1
  let probe = 0
  while (probe < length && holds(probe))
    [known, probe] = [probe, probe === length - 1 ? length : Math.min(probe * 4 + 1, length - 1)]
  for (let lacking = probe; lacking - known > 1;) {
    const middle = (known + lacking) >> 1
    if (holds(middle)) known = middle
    else lacking = middle
  }
  return known
}

/** Where a document was before its last move, if it already held this text there. */
export function formerPathOf(past: History, path: string, text: string): string | undefined {
  const written = writtenAt(past, path, text)
  const pendingFrom = past.pendingChange(path)?.from
  if (pendingFrom !== undefined) return written.id ? pendingFrom : undefined
  const arrival = past.versionsOf(path).at(-1)
  if (!arrival || written.order >= arrival.order) return undefined
  return past.old?.removalsOf(arrival.id).find(([, move]) => move?.to === path)?.[0]
}
