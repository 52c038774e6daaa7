import type {AgentView, MemoryEntry, MemoryFile} from '../../repo/agent-view.js'
import {shorten} from '../../support/text.js'
import type {PlacedProblem} from '../rule.js'

export type PlacedEntry = MemoryEntry & {file: MemoryFile}

/** SOUL.md and instructions are the user's to edit, so the four passes leave them alone. */
export function entriesOf({memories}: AgentView): PlacedEntry[] {
  return memories
    .filter(({kind}) => kind === 'memory' || kind === 'user')
    .flatMap((file) => file.entries.map((entry) => ({...entry, file})))
}

export function atEntry({file, line, text}: PlacedEntry, message: string): PlacedProblem {
  return {path: file.path, line, column: 1, subject: shorten(text, 80), message}
}
