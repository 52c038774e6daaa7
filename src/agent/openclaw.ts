import {basename, join, resolve} from 'node:path'
import {say} from '../support/locale.js'
import {isTable, valueAt} from '../support/values.js'
import {
  type AgentHome,
  type MemorySpec,
  type Search,
  expandHome,
  isFolder,
  notesIn,
  positive,
  subfoldersOf
} from './home.js'
import {expandVariables, readConfig, variablesOf} from './openclaw-config.js'

/** Each agent's id and settings. The default agent comes first. */
function agentsIn(config: unknown): [id: string, settings: unknown][] {
  const agents = [valueAt(config, 'agents', 'entries'), valueAt(config, 'agents', 'list')]
    .flatMap((group) => (isTable(group) || Array.isArray(group) ? Object.entries(group) : []))
    .map(([key, agent]): [string, unknown] => {
      const id = valueAt(agent, 'id')
      return [(typeof id === 'string' ? id : key).toLowerCase(), agent]
    })
  const rank = ([id, agent]: [string, unknown]): number =>
    valueAt(agent, 'default') === true ? 0 : id === 'main' ? 1 : 2
  return agents.sort((left, right) => rank(left) - rank(right))
}

export function findOpenClaw(outer: Search, stateFolder?: string): AgentHome[] {
  const {env} = outer
  const userHome = env.OPENCLAW_HOME ? resolve(expandHome(env.OPENCLAW_HOME, outer.userHome)) : outer.userHome
  const search = {...outer, userHome}
  const place = (path: string | undefined): string | undefined =>
    path ? resolve(userHome, expandHome(path, userHome)) : undefined
  const profile = env.OPENCLAW_PROFILE && env.OPENCLAW_PROFILE !== 'default' ? `-${env.OPENCLAW_PROFILE}` : ''
  const state = stateFolder ?? place(env.OPENCLAW_STATE_DIR) ?? join(userHome, `.openclaw${profile}`)
  const config = readConfig(place(env.OPENCLAW_CONFIG_PATH) ?? join(state, 'openclaw.json'), search)
  const variables = variablesOf(config, state, search)
  const setting = (path: unknown): string | undefined =>
    typeof path === 'string' ? place(expandVariables(path, variables, search)) : undefined

  const defaults = valueAt(config, 'agents', 'defaults')
  const workspaces = new Map<string, Limits>()
  // A workspace that nobody named is made when its agent first runs, so its absence is no fault.
  const add = (folder: string | undefined, agent: unknown, isNamed = false): void => {
    if (folder === undefined || workspaces.has(folder)) return
    const limit = (key: string, usual: number): number => positive(valueAt(agent, key) ?? valueAt(defaults, key), usual)
    if (isFolder(folder))
      workspaces.set(folder, {
        file: limit('bootstrapMaxChars', usualLimits.file),
        total: limit('bootstrapTotalMaxChars', usualLimits.total)
      })
    else if (isNamed)
      search.problems.push(
        say({
          en: `OpenClaw's settings name the workspace ${folder}, which is no folder.`,
          fr: `Les réglages d’OpenClaw nomment l’espace de travail ${folder}, qui n’est pas un dossier.`
        })
      )
  }
  const common = setting(valueAt(defaults, 'workspace'))
  const named = common ?? place(env.OPENCLAW_WORKSPACE_DIR)
  const usual = [join(state, 'workspace'), ...(profile ? [join(userHome, '.openclaw', `workspace${profile}`)] : [])]
  const main = named ?? usual.find(isFolder)
  for (const [index, [id, agent]] of agentsIn(config).entries()) {
    const own = valueAt(agent, 'workspace')
    if (own) add(setting(own), agent, true)
    else {
      if (index === 0) add(main, agent)
      add(common ? join(common, id) : join(state, `workspace-${id}`), agent)
    }
  }
  add(main, undefined, named !== undefined)
  // With no settings to go by, the folders' names show the other agents.
  if (config === undefined)
    for (const folder of subfoldersOf(state, search))
      if (basename(folder).startsWith('workspace-')) add(folder, undefined)

  // Shared skills are audited once, with the first workspace.
  const extra = [valueAt(config, 'skills', 'load', 'extraDirs')].flat().flatMap((folder) => setting(folder) ?? [])
  const shared = [join(userHome, '.agents', 'skills'), join(state, 'skills'), ...extra]
  if (workspaces.size === 0 && isFolder(join(state, 'skills')))
    return [{...openClawWorkspace(state), skillFolders: shared}]
  return Array.from(workspaces, ([root, limits], index) => openClawWorkspace(root, limits, index ? [] : shared))
}

interface Limits {
  file: number
  total: number
}

const usualLimits: Limits = {file: 20_000, total: 60_000}
const userLimit = 4000
const alsoLoaded = ['AGENTS.md', 'TOOLS.md', 'IDENTITY.md', 'HEARTBEAT.md', 'BOOTSTRAP.md']

export function openClawWorkspace(root: string, limits = usualLimits, sharedSkills: string[] = []): AgentHome {
  const loaded = (name: string, kind: MemorySpec['kind'], characters = limits.file): MemorySpec => ({
    path: join(root, name),
    kind,
    limits: {characters},
    countsUtf16: true
  })
  return {
    platform: 'OpenClaw',
    root,
    memories: [
      loaded('MEMORY.md', 'memory'),
      loaded('USER.md', 'user', Math.min(limits.file, userLimit)),
      loaded('SOUL.md', 'soul'),
      ...alsoLoaded.map((name) => loaded(name, 'instructions'))
    ],
    totalCharacters: limits.total,
    instructions: [join(root, 'BOOT.md'), ...notesIn(join(root, 'memory'))],
    skillFolders: [join(root, 'skills'), join(root, '.agents', 'skills'), ...sharedSkills],
    recordOf: () => ({})
  }
}
