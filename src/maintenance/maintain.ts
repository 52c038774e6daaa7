import {openRepo} from '../engine/one-shot.js'
import type {Repo} from '../repo/repo.js'
import {Workspace} from '../engine/workspace.js'
import {say} from '../support/locale.js'
import type {Draft} from '../write/draft.js'
import {withWriter} from '../write/session.js'

export interface MaintenanceOptions {
  root?: string
  date: string
  dryRun: boolean
}

export interface Outcome {
  dryRun: boolean
  written: string[]
  diff: string[]
  /** What was done, and what is left to the user. */
  notes: string[]
}

export interface Task {
  workspace: Workspace
  repo: Repo
  draft: Draft
}

/** Plans under the lock, then writes everything or nothing. `job` identifies the request across a killed run. */
export function maintain(
  {root, dryRun}: MaintenanceOptions,
  job: string,
  plan: (task: Task) => Promise<string[]> | string[]
): Promise<Outcome> {
  const workspace = new Workspace({root})
  return withWriter(workspace, dryRun, async (writer) => {
    if (writer.recovered === job)
      return {
        dryRun,
        written: [],
        diff: [],
        notes: [
          say({
            en: 'An earlier run of this command was interrupted. It is now finished.',
            fr: 'Une exécution précédente de cette commande avait été interrompue. Elle est maintenant terminée.'
          })
        ]
      }
    const repo = await openRepo(workspace)
    const draft = writer.draft(repo)
    const notes = await plan({workspace, repo, draft})
    await writer.save(draft, job)
    return {dryRun, written: writer.written, diff: writer.diff, notes}
  })
}
