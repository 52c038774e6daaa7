import {appendFileSync, mkdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {CacheFolder} from '../support/cache.js'
import {digest} from '../support/hash.js'
import type {Beginning} from './work.js'

/** What the hooks remember of one agent's session. */
interface Entry {
  began?: Beginning
  /** The findings that uncommitted files already had then. */
  inherited?: string[]
  /** What the agent has been shown, and the user told. */
  shown?: string[]
  /** The last end of a turn was answered with "go on". */
  held?: boolean
}

const maxSessions = 100

/** A file of JSON lines in the git directory. It is only appended to, because an agent runs its hooks in parallel. */
export class Journal {
  began: Beginning | undefined
  inherited = new Set<string>()
  shown = new Set<string>()
  held = false
  private readonly folder: string
  private readonly file: string

  constructor(gitDir: string, session: string) {
    this.folder = join(gitDir, 'cloture', 'sessions')
    this.file = join(this.folder, `${digest(session)}.jsonl`)
    try {
      for (const line of readFileSync(this.file, 'utf8').split('\n')) if (line) this.replay(line)
    } catch {
      // Without it, the work begins at HEAD.
    }
  }

  add(entry: Entry): void {
    // The first line break ends a line that a killed hook left half written.
    const line = `\n${JSON.stringify(entry)}\n`
    this.replay(line)
    try {
      mkdirSync(this.folder, {recursive: true})
      appendFileSync(this.file, line)
    } catch {
      // Where the git directory is read-only nothing can be committed either, so HEAD stays the beginning.
    }
    if (entry.began) new CacheFolder(this.folder).keepNewest('', maxSessions)
  }

  private replay(line: string): void {
    try {
      const {began, inherited, shown, held} = JSON.parse(line) as Entry
      this.began = began ?? this.began
      this.held = held ?? this.held
      if (inherited) this.inherited = new Set(inherited)
      for (const key of shown ?? []) this.shown.add(key)
    } catch {
      // A damaged line costs only what it said.
    }
  }
}
