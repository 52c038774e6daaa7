import {join} from 'node:path'
import {Session} from '../engine/session.js'
import type {Finding} from '../model.js'
import {skippedLines} from '../report/totals.js'
import {Watcher} from './watcher.js'

export interface Checked {
  /** For each file that was asked about. */
  findings: Map<string, Finding[]>
  skipped: string[]
}

/** A repository or plain folder in which the editor has files open. Typing only updates its session. */
export class Project {
  private session?: Session
  private isStale = true
  private readonly texts = new Map<string, string>()
  private readonly watcher: Watcher

  constructor(
    private readonly root: string,
    onChange: () => void
  ) {
    this.watcher = new Watcher(() => {
      this.invalidate()
      onChange()
    })
  }

  /** The next check reads the files and history again. */
  invalidate(): void {
    this.isStale = true
  }

  absolute(path: string): string {
    return join(this.session?.workspace.root ?? this.root, path)
  }

  /** `texts` has every open file, by its absolute path. */
  async check(texts: ReadonlyMap<string, string>): Promise<Checked> {
    const {isStale} = this
    this.isStale = false
    if (isStale) this.session?.refresh()
    const session = (this.session ??= new Session({cwd: this.root}))
    for (const file of this.texts.keys()) if (!texts.has(file)) session.update(file, undefined)
    this.texts.clear()
    for (const [file, text] of texts) {
      this.texts.set(file, text)
      session.update(file, text)
    }
    try {
      const {report, repo} = await session.run([...texts.keys()].filter((file) => session.pathOf(file)))
      if (isStale) this.watcher.follow(session.workspace, repo.tree)
      const findingsOf = (file: string): Finding[] => {
        const named = session.pathOf(file) ?? ''
        // A link shows the findings of the document that it leads to.
        const real = repo.tree.realPath(named) ?? named
        return report.findings.filter(({path}) => path.normalize('NFC') === real)
      }
      return {
        findings: new Map(Array.from(texts.keys(), (file) => [file, findingsOf(file)])),
        skipped: skippedLines(report.skipped)
      }
    } catch (error) {
      // The cause, such as the settings, may be put right outside the editor.
      if (isStale) this.watcher.follow(session.workspace, undefined)
      this.isStale = true
      throw error
    }
  }

  close(): void {
    this.watcher.close()
  }
}
