import {loadRepo} from './load.js'
import type {Repo} from '../repo/repo.js'
import {readSettings} from '../settings/read.js'
import {followSettingsLocale} from '../support/locale.js'
import type {Workspace} from './workspace.js'

/** The working tree as the rules see it, for commands that act on it rather than judge it. */
export async function openRepo(workspace: Workspace, ruleIds: readonly string[]): Promise<Repo> {
  try {
    const state = await workspace.head(false)
    const settings = await readSettings(state.snapshot, ruleIds)
    followSettingsLocale(settings.language)
    return await loadRepo(state, workspace.store, {settings})
  } finally {
    workspace.close()
  }
}
