import {Session} from '../engine/session.js'
import {Workspace} from '../engine/workspace.js'
import {type GitRepository, nextParents} from '../git/repository.js'
import type {Finding, Report} from '../model.js'
import {Journal} from './journal.js'
import {basesOf, beginning} from './work.js'

/** With its severity, so that a warning which became an error is new. */
export const keyOf = ({severity, fingerprint}: Finding): string => `${severity} ${fingerprint}`

/** One repository, as one agent's session knows it. */
export class Place {
  readonly journal: Journal
  private opened?: Session

  private constructor(
    readonly workspace: Workspace,
    private readonly repository: GitRepository,
    sessionName: string
  ) {
    this.journal = new Journal(repository.gitDir, sessionName)
  }

  /** The repositories that hold these folders, each once. */
  static at(folders: readonly string[], sessionName: string): Place[] {
    const places = new Map<string, Place>()
    for (const cwd of folders) {
      const workspace = new Workspace({cwd})
      const {root, repository} = workspace
      if (repository && !places.has(root)) places.set(root, new Place(workspace, repository, sessionName))
    }
    return [...places.values()]
  }

  /** Notes where the work begins. What uncommitted files already get wrong is not the agent's doing. */
  async begin(): Promise<void> {
    const {journal, repository, workspace} = this
    journal.add({began: beginning(repository), inherited: [], held: false})
    const session = new Session({bases: nextParents(repository)}, workspace)
    if ((await session.change()).pending.length) journal.add({inherited: (await session.check()).findings.map(keyOf)})
  }

  /** Its change is the agent's work, committed or not. Where no start was heard of, that begins at HEAD. */
  get session(): Session {
    const {journal, repository, workspace} = this
    const began = journal.began ?? beginning(repository)
    if (!journal.began) journal.add({began})
    return (this.opened ??= new Session({bases: basesOf(repository, began)}, workspace))
  }

  /** What the work introduced, in these files or in all. */
  async check(files?: readonly string[]): Promise<Pick<Report, 'findings' | 'skipped'>> {
    const {findings, skipped} = await this.session.check(files)
    return {findings: findings.filter((finding) => !this.journal.inherited.has(keyOf(finding))), skipped}
  }
}
