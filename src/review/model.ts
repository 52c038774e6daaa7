/** A changed line of the file that a passage speaks of. */
export interface ChangedLine {
  path: string
  /** Counted before the change for a removed line, and after it for an added one. */
  line: number
  change: 'removed' | 'added'
  text: string
}

export interface Passage {
  path: string
  line: number
  endLine: number
  /** In a fenced block of over three lines, those that the change bears on, best first. */
  focus?: number[]
  text: string
  why: string
  changes: ChangedLine[]
}

/** Every text in it has its secrets blanked. */
export interface Review {
  version: 1
  /** Best first. */
  passages: Passage[]
  /** What was left unread. */
  notes: string[]
}
