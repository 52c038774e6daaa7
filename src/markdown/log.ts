import {type Outline, headingsOf} from './outline.js'

export interface LogEntry {
  line: number
  endLine: number
}

/** Fewer may only say when a living section was last checked. */
const minDates = 3

/** The sections of a document that keeps a log, which shows in several headings with a date of their own. */
export function readLogEntries(outline: Outline): LogEntry[] {
  const dates = new Set<string>()
  const entries: LogEntry[] = []
  let openRank = 0
  for (const {line, rank, cells} of headingsOf(outline)) {
    const last = entries.at(-1)
    if (last && rank <= openRank) [last.endLine, openRank] = [line - 1, 0]
    // A title's date is the whole document's.
    const date = rank > 1 ? /\d{4}-\d\d-\d\d/.exec(cells[0]?.raw ?? '')?.[0] : undefined
    if (date === undefined) continue
    dates.add(date)
    if (openRank) continue
    entries.push({line, endLine: outline.lines.length})
    openRank = rank
  }
  return dates.size < minDates ? [] : entries
}
