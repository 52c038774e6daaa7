import type {Checked, RunOptions} from './run.js'
import {Session} from './session.js'
import type {Workspace} from './workspace.js'

export type {Checked, RunOptions}

/** One check, in a session of its own. `bases` are the commits to subtract, for a caller that has worked them out. */
export async function checkIn(workspace: Workspace, options: RunOptions, bases?: string[]): Promise<Checked> {
  return new Session({...options, bases}, workspace).run()
}
