import type {Repo} from '../repo/repo.js'
import {Session} from './session.js'
import type {Workspace} from './workspace.js'

/** The working tree as the rules see it, for commands that act on it rather than check it. */
export function openRepo(workspace: Workspace): Promise<Repo> {
  return new Session({}, workspace).repo()
}
