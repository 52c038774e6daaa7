import type {Git} from './git.js'

export interface LoggedCommit {
  id: string
  parents: string[]
  /** Seconds since 1970. */
  time: number
  /** The day in the committer's own time zone, so that the reader's zone changes nothing. */
  date: string
  changed: string[]
  deleted: string[]
}

/** Parents come before their children. A merge lists only what differs from all of its parents. */
export async function readLog(git: Git, tips: string[], known: string[] = []): Promise<LoggedCommit[]> {
  const format = ['--format=%x01%H %ct %cs %P', '--name-status', '-z', '--no-renames', '--no-ext-diff', '--root', '-c']
  const output = await git.start(['log', '--topo-order', ...format, ...tips, ...known.map((id) => `^${id}`), '--'])
  const fields = (/[^\0-\x7f]/.test(output) ? output.normalize('NFC') : output).split('\0')
  const commits: LoggedCommit[] = []
  for (let index = 0; index < fields.length; index += 1) {
    const field = (fields[index] as string).trim()
    if (field.startsWith('\x01')) {
      const [id = '', time, date = '', ...parents] = field.slice(1).split(' ')
      commits.push({id, parents, time: Number(time), date, changed: [], deleted: []})
    } else if (field) {
      commits.at(-1)?.[field.includes('D') ? 'deleted' : 'changed'].push(fields[++index] as string)
    }
  }
  return commits.reverse()
}

/** A commit as a clone of depth 1 shows it: with no parents, and adding every file. */
export async function readAsRoot(git: Git, id: string): Promise<LoggedCommit> {
  const [stamp, names] = await Promise.all([
    git.start(['log', '-1', '--format=%ct %cs', id, '--']),
    git.start(['ls-tree', '-r', '-z', '--name-only', '--full-tree', id])
  ])
  const [time, date = ''] = stamp.trim().split(' ')
  const changed = names.normalize('NFC').split('\0').slice(0, -1)
  return {id, parents: [], time: Number(time), date, changed, deleted: []}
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
