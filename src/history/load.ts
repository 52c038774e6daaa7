import {GitError} from '../git/git.js'
import {type Log, readAsRoot, readLog} from '../git/log.js'
import {type GitRepository, isPartialClone} from '../git/repository.js'
import {type CacheFolder, wholeParts} from '../support/cache.js'
import {Timeline} from './timeline.js'

const prefix = 'history-'
const maxStored = 4
// Reading a few commits again is cheaper than writing the whole timeline, and survives an amend.
const storeAfter = 25

export interface LoadedTimeline {
  timeline: Timeline
  /** The clone lacks the trees of old commits, so the timeline starts at the tips. */
  treeless: boolean
}

export async function loadTimeline(
  repository: GitRepository,
  tips: string[],
  cache: CacheFolder
): Promise<LoadedTimeline> {
  try {
    return {timeline: await wholeTimeline(repository, tips, cache), treeless: false}
  } catch (error) {
    if (!(error instanceof GitError && isPartialClone(repository))) throw error
    const timeline = new Timeline()
    for (const tip of tips) timeline.extend(await readAsRoot(repository.git, tip))
    return {timeline, treeless: true}
  }
}

/** One pass over history, or over the part that is newer than a cached timeline. */
async function wholeTimeline(repository: GitRepository, tips: string[], cache: CacheFolder): Promise<Timeline> {
  if (tips.length === 0) return new Timeline()
  // Deepening a shallow clone changes its history without moving HEAD, so none is cached.
  const storable = !repository.shallow
  for (const name of storable ? cache.list(prefix) : []) {
    const known = name.slice(prefix.length)
    if (!/^[\da-f]{40,64}$/.test(known)) continue
    const newer =
      tips.join() === known
        ? Promise.resolve({commits: [], changes: [], paths: []})
        : commitsSince(repository, tips, known)
    const parts = wholeParts(cache.readParts(name))
    const stored = parts.length ? new Timeline(parts) : undefined
    const log = await newer
    if (stored && log) return finish(stored, log, log.commits.length >= storeAfter)
  }
  return finish(new Timeline(), await readLog(repository.git, tips), storable)

  function finish(timeline: Timeline, log: Log, store: boolean): Timeline {
    timeline.extend(log)
    if (store && tips.length === 1) {
      cache.writeParts(`${prefix}${tips.join()}`, timeline.store())
      cache.keepNewest(prefix, maxStored)
    }
    return timeline
  }
}

/** Undefined unless `known` is an ancestor of the tips. */
async function commitsSince({git}: GitRepository, tips: string[], known: string): Promise<Log | undefined> {
  try {
    const log = await readLog(git, tips, [known])
    return tips.includes(known) || log.commits.some(({parents}) => parents.includes(known)) ? log : undefined
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}
