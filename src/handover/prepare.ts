import {type AgentReport, auditAgents} from '../agent/audit.js'
import {findHomes} from '../agent/find.js'
import {examplesPerTag, notesIfSound} from '../agent/notes.js'
import type {Finding} from '../model.js'
import {openRepo} from '../engine/open.js'
import {Workspace} from '../engine/workspace.js'
import {ruleIds} from '../rules/index.js'
import {groupBy} from '../support/collections.js'
import {shownFolder} from '../support/paths.js'
import {readRecord} from './record.js'
import {findWork, checkWork} from './work.js'

export interface Worklist {
  version: 1
  /** The levels whose code this work changed. A close has to name each. */
  levels: {root: string; changed: string[]}[]
  /** Errors that this work introduced, in any level. They fail a close. */
  introduced: Finding[]
  /** The other findings of the touched levels. */
  findings: Finding[]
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
    ...(workspace.repository ? await repositoryPart(workspace) : {levels: [], introduced: [], findings: []}),
    agent: await auditAgents(homes, options.date),
    questions: notes?.questions.map(({text}) => text) ?? [],
    examples: {capacity: examplesPerTag, room: Object.fromEntries(room)}
  }
}

async function repositoryPart(workspace: Workspace): Promise<Pick<Worklist, 'levels' | 'introduced' | 'findings'>> {
  const work = await findWork(workspace, await openRepo(workspace, ruleIds), readRecord(workspace))
  const levels = Array.from(work.touched, ([{root}, changed]) => ({root: shownFolder(root), changed}))
  const {introduced, others} = await checkWork(workspace, work)
  return {levels, introduced, findings: others.filter(({level}) => levels.some(({root}) => root === level))}
}
