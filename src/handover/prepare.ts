import {type AgentReport, auditAgents} from '../agent/audit.js'
import {findHomes} from '../agent/find.js'
import {examplesPerTag, notesIfSound} from '../agent/notes.js'
import {openRepo} from '../engine/one-shot.js'
import type {Finding} from '../model.js'
import {review} from '../engine/review.js'
import {Session} from '../engine/session.js'
import {Workspace} from '../engine/workspace.js'
import {subjectsOf} from '../git/log.js'
import type {Repo} from '../repo/repo.js'
import type {Passage} from '../review/model.js'
import {scanSecrets} from '../secrets/scan.js'
import {groupBy} from '../support/collections.js'
import {shownFolder} from '../support/paths.js'
import {readRecord} from './record.js'
import {type Work, checkWork, findWork, uncommittedIds} from './work.js'

export interface Worklist {
  version: 1
  /** The levels whose code this work changed. A close has to name each. */
  levels: {root: string; changed: string[]}[]
  /** Errors that this work introduced, in any level. They fail a close. */
  introduced: Finding[]
  /** The other findings of the touched levels. */
  findings: Finding[]
  /** The latest commits of this work, oldest first. */
  commits: {id: string; subject: string}[]
  /** What this work may have made false. */
  passages: Passage[]
  agent: AgentReport
  questions: string[]
  /** For each tag in use, how many more examples it takes. A new tag takes `capacity`. */
  examples: {capacity: number; room: Record<string, number>}
}

/** It writes nothing. */
export async function prepare(options: {root?: string; home?: string; date: string}): Promise<Worklist> {
  const workspace = new Workspace({root: options.root})
  const homes = findHomes(options.home)
  // The audit below tells of broken notes.
  const notes = homes.homes[0] && notesIfSound(homes.homes[0], [])
  const room = Array.from(
    groupBy(notes?.examples ?? [], ({tag}) => tag),
    ([tag, stored]) => [tag, Math.max(0, examplesPerTag - stored.length)] as const
  )
  return {
    version: 1,
    ...(workspace.repository
      ? await repositoryPart(workspace)
      : {levels: [], introduced: [], findings: [], commits: [], passages: []}),
    agent: await auditAgents(homes, options.date),
    questions: notes?.questions.map(({text}) => text) ?? [],
    examples: {capacity: examplesPerTag, room: Object.fromEntries(room)}
  }
}

const maxCommits = 20

async function repositoryPart(
  workspace: Workspace
): Promise<Omit<Worklist, 'version' | 'agent' | 'questions' | 'examples'>> {
  const repo = await openRepo(workspace)
  const work = await findWork(workspace, repo, readRecord(workspace))
  const levels = Array.from(work.touched, ([{root}, changed]) => ({root: shownFolder(root), changed}))
  const {introduced, others} = await checkWork(workspace, work)
  const findings = others.filter(({level}) => levels.some(({root}) => root === level))
  return {levels, introduced, findings, ...(await reviewWork(workspace, repo, work))}
}

/** Other people's commits may lie among the user's, so only the files that the user changed count. */
async function reviewWork(
  workspace: Workspace,
  repo: Repo,
  work: Work
): Promise<Pick<Worklist, 'commits' | 'passages'>> {
  const own = new Set([...Object.keys(uncommittedIds(repo)), ...work.commits.flatMap(({paths}) => paths)])
  const session = new Session({bases: work.commits[0]?.parents.slice(0, 1)}, workspace)
  const {passages} = await review(session, undefined, (path) => own.has(path))
  const ids = work.commits.slice(-maxCommits).map(({id}) => id)
  const subjects = subjectsOf(workspace.requireGit('History').git, ids)
  const commits = ids.map(async (id, index) => ({id, subject: (await scanSecrets(subjects[index] ?? '')).masked}))
  return {commits: await Promise.all(commits), passages}
}
