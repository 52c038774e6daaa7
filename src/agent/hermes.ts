import {join, resolve} from 'node:path'
import {parse} from 'yaml'
import {findDate} from '../convention/dates.js'
import {
  type AgentHome,
  type Search,
  dig,
  expandHome,
  isFolder,
  positive,
  readSettingsFile,
  subfoldersOf
} from './home.js'

export function findHermes(search: Search): AgentHome[] {
  const {env, userHome} = search
  const usual =
    process.platform === 'win32' && env.LOCALAPPDATA ? join(env.LOCALAPPDATA, 'hermes') : join(userHome, '.hermes')
  const root = env.HERMES_HOME ? resolve(expandHome(env.HERMES_HOME, userHome)) : usual
  if (env.HERMES_HOME && !isFolder(root)) search.problems.push(`HERMES_HOME names ${root}, which is no folder.`)
  return isFolder(root) ? hermesHomes(root, search) : []
}

export function hermesHomes(root: string, search: Search): AgentHome[] {
  return [root, ...subfoldersOf(join(root, 'profiles'), search)].map((folder) => hermesHome(folder, search))
}

function hermesHome(root: string, search: Search): AgentHome {
  const config = readSettingsFile(
    join(root, 'config.yaml'),
    (text): unknown => parse(text, {logLevel: 'error'}),
    search
  )
  const skills = join(root, 'skills')
  const json = (text: string): unknown => JSON.parse(text)
  const usage = readSettingsFile(join(skills, '.usage.json'), json, search)
  const hub = readSettingsFile(join(skills, '.hub', 'lock.json'), json, search)
  const bundled = readSettingsFile(
    join(skills, '.bundled_manifest'),
    (text) => text.split('\n').map((line) => line.split(':', 1)[0]?.trim()),
    search
  )
  const limit = (key: string, usual: number): {characters: number} => ({
    characters: positive(dig(config, 'memory', key), usual)
  })
  const isInstalled = (name: string): boolean =>
    [dig(hub, 'installed', name), dig(hub, 'skills', name), dig(hub, name)].some(Boolean)

  return {
    platform: 'Hermes Agent',
    root,
    memories: [
      {path: join(root, 'memories', 'MEMORY.md'), kind: 'memory', limits: limit('memory_char_limit', 2200)},
      {path: join(root, 'memories', 'USER.md'), kind: 'user', limits: limit('user_char_limit', 1375)},
      {path: join(root, 'SOUL.md'), kind: 'soul', limits: {}}
    ],
    instructions: [],
    skillFolders: [skills],
    recordOf(...names) {
      const record = names.map((name) => dig(usage, name)).find(Boolean)
      const dates = ['last_used_at', 'last_viewed_at', 'last_patched_at', 'created_at'].flatMap((key) => {
        const value = dig(record, key)
        return typeof value === 'string' ? (findDate(value)?.iso ?? []) : []
      })
      const own = !names.some((name) => bundled?.includes(name) || isInstalled(name))
      return {own, pinned: dig(record, 'pinned') === true, lastActive: dates.sort().at(-1)}
    }
  }
}
