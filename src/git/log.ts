import {detached} from '../support/values.js'
import type {Git} from './git.js'

export interface LoggedCommit {
  id: string
  parents: string[]
  /** Seconds since 1970. */
  time: number
  /** The day in the committer's own time zone, so that the reader's zone changes nothing. */
  date: string
  /** Where its changes start and end among the log's. */
  start: number
  end: number
}

/** Parents come before their children. A merge lists only what differs from all of its parents. */
export interface Log {
  commits: LoggedCommit[]
  /** Places in the paths, each as its complement for a deletion. One list takes far less memory than one a commit. */
  changes: number[]
  /** In composed Unicode, so two may be equal. */
  paths: string[]
}

export const placeOf = (change: number): number => (change < 0 ? ~change : change)

function loggedCommit(heading: string, start: number): LoggedCommit {
  const words = heading.trim().slice(1).split(' ')
  return {id: words[0] ?? '', time: Number(words[1]), date: words[2] ?? '', parents: words.slice(3), start, end: start}
}

export async function readLog(git: Git, tips: string[], known: string[] = []): Promise<Log> {
  const format = ['--format=%x01%H %ct %cs %P', '--name-status', '-z', '--no-renames', '--no-ext-diff', '--root', '-c']
  const commits: LoggedCommit[] = []
  const changes: number[] = []
  const places = new Map<string, number>()
  let commit: LoggedCommit | undefined
  /** Git's letters for the path in the next field. */
  let status = ''
  let rest = ''
  // One character a byte, so that a chunk may end anywhere.
  await git.stream(['log', '--topo-order', ...format, ...tips, ...known.map((id) => `^${id}`), '--'], (chunk) => {
    const text = rest + chunk.toString('latin1')
    let start = 0
    for (let end; (end = text.indexOf('\0', start)) >= 0; start = end + 1) {
      const field = text.slice(start, end)
      if (status && commit) {
        const place = places.get(field) ?? places.set(field, places.size).size - 1
        commit.end = changes.push(status.includes('D') ? ~place : place)
        status = ''
      } else if (field.includes('\x01')) commits.push((commit = loggedCommit(field, changes.length)))
      else status = field.trim()
    }
    rest = text.slice(start)
  })
  const names = Buffer.from([...places.keys()].join('\0'), 'latin1').toString()
  const paths = places.size ? detached(names.normalize('NFC').split('\0')) : []
  return {commits: commits.reverse(), changes, paths}
}

/** A commit as a clone of depth 1 shows it: with no parents, and adding every file. */
export async function readAsRoot(git: Git, id: string): Promise<Log> {
  const [stamp, names] = await Promise.all([
    git.start(['log', '-1', '--format=%ct %cs', id, '--']),
    git.start(['ls-tree', '-r', '-z', '--name-only', '--full-tree', id])
  ])
  const [time, date = ''] = stamp.trim().split(' ')
  const paths = names.normalize('NFC').split('\0').slice(0, -1)
  const commit = {id, parents: [], time: Number(time), date, start: 0, end: paths.length}
  return {commits: [commit], changes: [...paths.keys()], paths}
}

/** The ids of the commits after `since` whose author is the current git user. */
export function ownCommits(git: Git, head: string, since: string): Set<string> {
  const email = /<(.*)>/.exec(git.attempt(['var', 'GIT_AUTHOR_IDENT']) ?? '')?.[1]?.toLowerCase()
  const lines = git.text(['log', '--no-merges', '--format=%H %ae', head, `^${since}`, '--']).split('\n')
  // With no identity set up, nobody else's work can be told apart.
  const isOwn = (line: string): boolean =>
    email === undefined || line.slice(line.indexOf(' ') + 1).toLowerCase() === email
  return new Set(lines.filter((line) => line && isOwn(line)).map((line) => line.slice(0, line.indexOf(' '))))
}

/** In the order given. */
export function subjectsOf(git: Git, ids: readonly string[]): string[] {
  return ids.length ? git.text(['log', '--no-walk=unsorted', '-z', '--format=%s', ...ids, '--']).split('\0') : []
}
