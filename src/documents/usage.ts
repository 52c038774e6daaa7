import type {AgentSettings} from '../facts/agent-settings.js'
import type {Doc, Repo} from '../repo/repo.js'
import type {Tree} from '../snapshot/tree.js'
import {groupBy, weakMemoize} from '../support/collections.js'
import {ancestorsOf, byDepth, parentOf} from '../support/paths.js'
import {type AgentId, agents} from './agents.js'
import {type KindRow, kindRows} from './kinds.js'
import {type DocumentKind, type Located, locate} from './match.js'
import {isSample, isTemplate} from './set-aside.js'

/** Whether the repository shows signs of an agent. */
export function isInUse({paths}: Tree, agent: AgentId): boolean {
  return agents[agent].signs.some((sign) => paths.has(sign))
}

/** Whose file it is: the agent that has its name, or else the first that reads it. */
export function ownerOf(tree: Tree, {id, agents: loaders}: DocumentKind): AgentId {
  const readers = Object.keys(loaders) as [AgentId, ...AgentId[]]
  if (id === 'agents') return 'codex'
  return readers.find((agent) => id.startsWith(agent)) ?? readers.find((agent) => isInUse(tree, agent)) ?? readers[0]
}

const byFolder = weakMemoize((tree: Tree) => groupBy(locate(tree), ({path, kind}) => kind.base(path)))

/** The files that speak from a folder, in the order in which agents load them. */
export function locatedIn(tree: Tree, folder: string): Located[] {
  const rank = ({kind}: Located): number => kindRows.findIndex(({id}) => id === kind.id)
  return (byFolder(tree).get(folder) ?? []).toSorted(
    (left, right) => rank(left) - rank(right) || byDepth(left.path, right.path)
  )
}

/** The file that an agent takes in place of this one. */
export function preferredTo(tree: Tree, agent: AgentId, {path, kind}: Located): string | undefined {
  const {unless = [], orAbove} = kind.agents[agent] ?? {}
  const folders = [kind.base(path), ...(orAbove ? ancestorsOf(kind.base(path)) : [])]
  return folders.flatMap((folder) => locatedIn(tree, folder)).find((other) => unless.includes(other.kind.id))?.path
}

/** Whether an agent takes the file, when it works in that file's folder. */
export function takes(tree: Tree, agent: AgentId, located: Located): boolean {
  const loader = located.kind.agents[agent]
  return (
    loader !== undefined && !(loader.rootOnly && located.kind.base(located.path)) && !preferredTo(tree, agent, located)
  )
}

const byRealPath = weakMemoize((tree: Tree) => groupBy(locate(tree), ({path}) => tree.fileAt(path)))

/** The names under which agents find a document: its own, and those of the links to it. */
export function namesOf({repo, path, kind}: Doc): Located[] {
  return (kind && byRealPath(repo.tree).get(path)) ?? []
}

export const isInAgentsFolder = (doc: Doc): boolean => doc.repo.isHome === true || namesOf(doc).length > 0

/** No agent is meant to load the skill where it lies. In a skills folder, its own name only says what it does. */
export function isKeptAsSample(doc: Doc): boolean {
  const {skill = ''} = doc
  if (isInAgentsFolder(doc)) return false
  return isSample(parentOf(skill)) || (!skill.includes('skills/') && isTemplate(skill))
}

export function isTakenBy(agent: AgentId, doc: Doc): boolean {
  return namesOf(doc).some((located) => takes(doc.repo.tree, agent, located))
}

/** The line at which its agent gives up on a settings file. */
export function brokenLineOf({agents: readers}: KindRow, settings: AgentSettings | undefined): number | undefined {
  return (
    settings?.brokenLine ??
    (Object.values(readers).some(({strictJson}) => strictJson) ? settings?.looseLine : undefined)
  )
}

/** What the agent's own settings files at the root say, the last file winning. */
export function settingsOf(repo: Repo, agent: AgentId): Partial<AgentSettings> {
  const all = locatedIn(repo.tree, '').flatMap(({path, kind}) => {
    const settings = kind.id === `${agent}-settings` ? repo.doc(path)?.facts.agentSettings : undefined
    return settings && !brokenLineOf(kind, settings) ? settings : []
  })
  return {...Object.assign({}, ...all), excludes: all.flatMap(({excludes = []}) => excludes)} as Partial<AgentSettings>
}
