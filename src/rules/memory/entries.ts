import type {AgentView, MemoryEntry, MemoryFile} from '../../repo/agent-view.js'
import {shorten} from '../../support/text.js'
import type {PlacedProblem} from '../rule.js'

export type PlacedEntry = MemoryEntry & {file: MemoryFile}

/** SOUL.md is the user's to edit, so the four passes leave it alone. */
export function entriesOf({memories}: AgentView): PlacedEntry[] {
  return memories.flatMap((file) => (file.kind === 'soul' ? [] : file.entries.map((entry) => ({...entry, file}))))
}

export function atEntry({file, line, text}: PlacedEntry, message: string): PlacedProblem {
  return {path: file.path, line, column: 1, subject: shorten(text, 80), message}
}
