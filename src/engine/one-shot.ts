import type {Repo} from '../repo/repo.js'
import type {Checked, RunOptions} from './run.js'
import {Session} from './session.js'
import type {Workspace} from './workspace.js'

/** One check, in a session of its own. `bases` are the commits to subtract, for a caller that has worked them out. */
export async function checkIn(workspace: Workspace, options: RunOptions, bases?: string[]): Promise<Checked> {
  return new Session({...options, bases}, workspace).run()
}

/** The working tree as the rules see it, for commands that act on it rather than check it. */
export function openRepo(workspace: Workspace): Promise<Repo> {
  return new Session({}, workspace).repo()
}
