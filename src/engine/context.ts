import {lstatSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {type AgentId, agentIds} from '../documents/agents.js'
import {type AgentContext, contextOf} from '../documents/context.js'
import {isInUse} from '../documents/usage.js'
import {ruleIds} from '../rules/index.js'
import {readSettings} from '../settings/read.js'
import {followSettingsLocale} from '../support/locale.js'
import {ancestorsOf, childOf} from '../support/paths.js'
import {loadRepo} from './load.js'
import type {Session} from './session.js'

/** One person's own files, which git is usually told to ignore, and which agents load all the same. */
const personalFiles = ['CLAUDE.local.md', 'AGENTS.override.md', '.claude/settings.local.json']

/** What each agent loads at the start, or when it works on a file or folder. With no ids, the agents in use. */
export async function contextsOf(session: Session, ids: readonly AgentId[], file?: string): Promise<AgentContext[]> {
  const {workspace} = session
  const head = await workspace.head(false)
  const target = file === undefined ? undefined : session.requirePath(file, head)
  const settings = await readSettings(head.snapshot, ruleIds)
  followSettingsLocale(settings.language)

  const folders = target && !head.snapshot.paths.hasFile(target) ? [target] : []
  const personal = [...folders, ...ancestorsOf(target || '.')]
    .flatMap((folder) => personalFiles.map((name) => childOf(folder, name)))
    .filter((path) => !head.snapshot.paths.has(path) && isPlainFile(join(workspace.root, path)))
  const state = personal.length
    ? head.edited(new Map(personal.map((path) => [path, readFileSync(join(workspace.root, path))])))
    : head
  // An agent loads a file whether or not it is left out of the check.
  const repo = await loadRepo(state, workspace.store, {
    settings: {...settings, ignore: []},
    adjustBlock: (block) => ({...block, ignored: []}),
    skipArchives: true
  })
  const shown = ids.length ? ids : agentIds.filter((id) => isInUse(repo.tree, id))
  const contexts = shown.map((id) => contextOf(repo, id, workspace.root.replaceAll('\\', '/'), target))
  workspace.close()
  return contexts
}

function isPlainFile(path: string): boolean {
  try {
    return lstatSync(path).isFile()
  } catch {
    return false
  }
}
