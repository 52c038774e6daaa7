import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import type {Workspace} from '../engine/workspace.js'
import {replaceFile} from '../write/commit.js'
import {stateFolderOf} from '../write/session.js'

/** What this clone remembers of its closes. Losing it loses no work: it only tells where "this work" began. */
export interface CloseRecord {
  version: 1
  /** Newest first. `uncommitted` holds the content id of each file that a close covered before it was committed. */
  closes: {commit: string | undefined; uncommitted: Record<string, string>}[]
  /** Where the work began in each level, noted by a checkpoint or a failed close before it rewrote the task list. */
  since: Record<string, string>
  /** For each recent id's digest, what `Attempt` noted. */
  attempts: Record<string, Record<string, string>>
}

const maxAttempts = 200
const maxCloses = 20
const fileOf = (workspace: Workspace): string => join(stateFolderOf(workspace), 'closes.json')

export function readRecord(workspace: Workspace): CloseRecord {
  const empty: CloseRecord = {version: 1, closes: [], since: {}, attempts: {}}
  try {
    return {...empty, ...(JSON.parse(readFileSync(fileOf(workspace), 'utf8')) as Partial<CloseRecord>)}
  } catch {
    return empty
  }
}

export function writeRecord(workspace: Workspace, record: CloseRecord): void {
  const attempts = Object.fromEntries(Object.entries(record.attempts).slice(-maxAttempts))
  replaceFile(fileOf(workspace), JSON.stringify({...record, closes: record.closes.slice(0, maxCloses), attempts}))
}
