import JSON5 from 'json5'
import {existsSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {type AgentHome, type Search, dig, expandHome, isFolder, notesIn, positive, readSettingsFile} from './home.js'

const maxIncludes = 10
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function merged(left: unknown, right: unknown): unknown {
  if (Array.isArray(left) && Array.isArray(right)) return [...(left as unknown[]), ...(right as unknown[])]
  if (!isObject(left) || !isObject(right)) return right ?? left
  return Object.fromEntries(Object.keys({...left, ...right}).map((key) => [key, merged(left[key], right[key])]))
}

function readConfig(path: string, search: Search, trail: string[] = []): unknown {
  if (trail.includes(path) || trail.length > maxIncludes) {
    search.problems.push(`Cannot follow $include in ${trail.at(-1)}: the includes form a loop.`)
    return undefined
  }
  if (trail.length && !existsSync(path)) search.problems.push(`${trail.at(-1)} includes ${path}, which does not exist.`)
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand)
    if (!isObject(value)) return value
    const {$include: included = [], ...own} = value
    const parts = [included]
      .flat()
      .map((name) =>
        readConfig(resolve(dirname(path), expandHome(String(name), search.userHome)), search, [...trail, path])
      )
    const rest = Object.entries(own).map(([key, inner]): [string, unknown] => [key, expand(inner)])
    return [...parts, ...(rest.length ? [Object.fromEntries(rest)] : [])].reduce(merged, undefined)
  }
  return expand(readSettingsFile(path, (text): unknown => JSON5.parse(text), search))
}

export function findOpenClaw(search: Search, stateFolder?: string): AgentHome[] {
  const {env} = search
  const userHome = env.OPENCLAW_HOME ? resolve(expandHome(env.OPENCLAW_HOME, search.userHome)) : search.userHome
  const place = (path: unknown): string | undefined =>
    typeof path === 'string' && path ? resolve(userHome, expandHome(path, userHome)) : undefined
  const profile = env.OPENCLAW_PROFILE && env.OPENCLAW_PROFILE !== 'default' ? `-${env.OPENCLAW_PROFILE}` : ''
  const state = stateFolder ?? place(env.OPENCLAW_STATE_DIR) ?? join(userHome, `.openclaw${profile}`)
  const config = readConfig(
    (stateFolder ? undefined : place(env.OPENCLAW_CONFIG_PATH)) ?? join(state, 'openclaw.json'),
    {...search, userHome}
  )

  const defaults = dig(config, 'agents', 'defaults')
  const usual = [join(state, 'workspace'), join(userHome, '.openclaw', `workspace${profile}`)].slice(0, profile ? 2 : 1)
  const fallback = place(dig(defaults, 'workspace')) ?? place(env.OPENCLAW_WORKSPACE_DIR) ?? usual.find(isFolder)
  const agents = [dig(config, 'agents', 'entries'), dig(config, 'agents', 'list')].flatMap(
    (group) => Object.values(group ?? {}) as unknown[]
  )
  const workspaces = new Map<string, number>()
  for (const agent of [...agents, undefined]) {
    const workspace = place(dig(agent, 'workspace')) ?? fallback
    if (workspace === undefined || workspaces.has(workspace)) continue
    if (isFolder(workspace))
      workspaces.set(
        workspace,
        positive(dig(agent, 'bootstrapMaxChars') ?? dig(defaults, 'bootstrapMaxChars'), usualLimit)
      )
    else search.problems.push(`OpenClaw's settings name the workspace ${workspace}, which is no folder.`)
  }
  // Shared skills are audited once, with the first workspace.
  const shared = [join(userHome, '.agents', 'skills'), join(state, 'skills')]
  if (workspaces.size === 0 && isFolder(join(state, 'skills')))
    return [{...openClawWorkspace(state), skillFolders: shared}]
  return Array.from(workspaces, ([root, limit], index) => openClawWorkspace(root, limit, index ? [] : shared))
}

const usualLimit = 20_000
const userLimit = 4000

export function openClawWorkspace(root: string, limit = usualLimit, sharedSkills: string[] = []): AgentHome {
  return {
    platform: 'OpenClaw',
    root,
    memories: [
      {path: join(root, 'MEMORY.md'), kind: 'memory', limits: {characters: limit}},
      {path: join(root, 'USER.md'), kind: 'user', limits: {characters: Math.min(limit, userLimit)}},
      {path: join(root, 'SOUL.md'), kind: 'soul', limits: {characters: limit}}
    ],
    instructions: [join(root, 'AGENTS.md'), join(root, 'TOOLS.md'), ...notesIn(join(root, 'memory'))],
    skillFolders: [join(root, 'skills'), join(root, '.agents', 'skills'), ...sharedSkills],
    recordOf: () => ({})
  }
}
