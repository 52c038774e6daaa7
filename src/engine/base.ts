import {type FileChange, committedChanges} from '../git/changes.js'
import {type Removals, removalsIn, folderMoveIn} from '../history/moves.js'
import {type LoadOptions, type State, layoutOf, loadRepo} from './load.js'
import type {Layout, Repo} from '../repo/repo.js'
import type {HeadState, Workspace} from './workspace.js'
import {memoized} from '../support/collections.js'

/** A commit that the head is compared with. */
export interface Base {
  state: State
  layout: Layout
  options: LoadOptions
  /** The files that may differ at the head, where that is known. */
  edited?: ReadonlySet<string>
  /** Loaded only when there is something to compare. */
  repo(): Promise<Repo>
  /** Where a file or folder of the base is at the head. Undefined when it was deleted. */
  follow(path: string): string | undefined
}

function follower(removals: Removals): (path: string) => string {
  const moves = new Map(removals)
  if (!removals.some(([, move]) => move)) return (path) => path
  return (path) => (moves.has(path) ? moves.get(path)?.to : folderMoveIn(removals, path)?.to) ?? path
}

/** The base is read under the head's settings, and its own convention blocks. */
export async function openBase(workspace: Workspace, id: string, head: HeadState, options: LoadOptions): Promise<Base> {
  const {git, head: tip} = workspace.requireGit()
  const state = await workspace.commit(id)
  const layout = await layoutOf(state.snapshot, workspace.store, options)
  const committed = (): FileChange[] => (tip && tip !== id ? committedChanges(git, id, tip).changes : [])
  let steps: ((path: string) => string)[] | undefined
  const follow = memoized((path: string): string | undefined => {
    if (head.snapshot.paths.has(path)) return path
    steps ??= [committed(), head.pending].map((changes) => follower(removalsIn(changes)))
    const now = steps.reduce((current, step) => step(current), path)
    return head.snapshot.paths.has(now) ? now : undefined
  })
  let repo: Promise<Repo> | undefined
  // A finding that was allowed is no new one when its file moves, and its fingerprint with it.
  const settings = {...options.settings, allow: []}
  // A level may have moved into the checked folder, so the base is read whole.
  const own = {...options, settings, scope: ''}
  return {state, layout, options: own, follow, repo: () => (repo ??= loadRepo(state, workspace.store, own, layout))}
}
