import {checkIn} from '../engine/one-shot.js'
import {type LoggedCommit, ownCommits, placeOf, readLog} from '../git/log.js'
import {mergeBase, nextParents} from '../git/repository.js'
import type {Finding} from '../model.js'
import {isCodeOfLevel} from '../levels/code.js'
import type {Level, Repo} from '../repo/repo.js'
import {Workspace} from '../engine/workspace.js'
import {memoized, unique} from '../support/collections.js'
import {shownFolder} from '../support/paths.js'
import type {CloseRecord} from './record.js'

/** What is uncommitted, and the current user's commits since the last close. */
export interface Work {
  /** For each level, the commit after which the work began. */
  since: Record<string, string>
  /** The user's own commits, oldest first. */
  commits: (LoggedCommit & {paths: string[]})[]
  /** The code that it changed, in each level that it touched. */
  touched: Map<Level, string[]>
}

/** '' for a file that is deleted. */
const contentIdOf = ({tree}: Repo, path: string): string => (tree.paths.hasFile(path) ? tree.snapshot.idOf(path) : '')

/** The content id of each uncommitted file. */
export function uncommittedIds(repo: Repo): Record<string, string> {
  const paths = repo.history.changedAfter({order: Number.MAX_VALUE}, '')
  return Object.fromEntries(paths.map((path) => [path, contentIdOf(repo, path)]))
}

export async function findWork({repository}: Workspace, repo: Repo, record: CloseRecord): Promise<Work> {
  const work: Work = {since: {}, commits: [], touched: new Map()}
  if (!repository) return work
  const {git, head} = repository
  const forkOf = memoized((commit: string | undefined) =>
    commit && head && /^\w+$/.test(commit) ? mergeBase(repository, commit, head) : undefined
  )
  const commitsAfter = memoized(async (since: string | undefined) => {
    if (!head || !since || since === head) return []
    const own = ownCommits(git, head, since)
    // A merged branch brings commits that were closed there.
    const closed = record.closes.flatMap(({commit}) => forkOf(commit) ?? [])
    const {commits, changes, paths} = await readLog(git, [head], unique([since, ...closed]))
    return commits
      .filter(({id}) => own.has(id))
      .map((commit) => ({
        ...commit,
        paths: changes.slice(commit.start, commit.end).flatMap((change) => paths[placeOf(change)] ?? [])
      }))
  })
  // A close covered these as they were then, even if they were committed only afterwards.
  const wasClosed = (path: string): boolean =>
    record.closes.some((close) => close.uncommitted[path] === contentIdOf(repo, path))
  const last = record.closes[0]?.commit
  const uncommitted = Object.keys(uncommittedIds(repo))

  for (const level of repo.levels.filter(({adopted}) => adopted)) {
    const name = shownFolder(level.root)
    // A rebase rewrites the commit that a checkpoint noted, and the work then begins where the two histories part.
    const since =
      (forkOf(last) === last ? last : undefined) ??
      forkOf(record.since[name]) ??
      repo.history.versionsOf(level.todos)[0]?.id ??
      head
    if (since) work.since[name] = since
    const commits = await commitsAfter(since)
    const paths = unique([...uncommitted, ...commits.flatMap((commit) => commit.paths)])
    const code = paths.filter((path) => isCodeOfLevel(repo, level, path) && !wasClosed(path))
    if (code.length) work.touched.set(level, code.sort())
    work.commits = unique([
      ...work.commits,
      ...commits.filter(({id}) => !work.commits.some((known) => known.id === id))
    ])
  }
  return work
}

const maxRuns = 20

/** Unbroken runs of the user's commits. Someone else's commit in between is not theirs to answer for. */
function runsOf(commits: (LoggedCommit & {paths: string[]})[]): {base: string; tip: string}[] {
  const byId = new Map(commits.map((commit) => [commit.id, commit]))
  const continued = new Set(commits.map(({parents}) => parents[0]))
  return commits
    .filter(({id}) => !continued.has(id))
    .flatMap(({id}) => {
      let base: string | undefined = id
      while (base && byId.has(base)) base = byId.get(base)?.parents[0]
      return base ? {base, tip: id} : []
    })
}

/** The findings as they are now, parted into the errors that this work brought and all the others. */
export async function checkWork(workspace: Workspace, work: Work): Promise<{introduced: Finding[]; others: Finding[]}> {
  const {report, repo} = await checkIn(workspace, {})
  const all = report.findings
  // A file whose content this clone never had was not written here.
  const isOwn = ({path}: Finding): boolean => !repo.tree.snapshot.lacking?.has(path)
  const errorsOf = (findings: Finding[]): Finding[] =>
    findings.filter((finding) => finding.severity === 'error' && isOwn(finding))
  const {repository} = workspace
  const head = repository?.head
  if (!head) return {introduced: errorsOf(all), others: all.filter(({severity}) => severity !== 'error')}

  const merged = nextParents(repository).slice(1)
  const errorsSince = async (base: string): Promise<Finding[]> =>
    errorsOf((await checkIn(workspace, {}, [base, ...merged])).report.findings)
  const runs = runsOf(work.commits).slice(-maxRuns)
  const introduced = await errorsSince(runs.find(({tip}) => tip === head)?.base ?? head)
  const isIn = (findings: Finding[], {fingerprint}: Finding): boolean =>
    findings.some((known) => known.fingerprint === fingerprint)
  for (const {base, tip} of runs.filter((run) => run.tip !== head)) {
    const then = errorsOf((await checkIn(new Workspace({cwd: workspace.root, at: tip}), {}, [base])).report.findings)
    const still = then.length ? await errorsSince(base) : []
    introduced.push(...still.filter((error) => isIn(then, error) && !isIn(introduced, error)))
  }
  return {introduced, others: all.filter((finding) => !isIn(introduced, finding))}
}
