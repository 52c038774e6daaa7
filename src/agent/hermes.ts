import {join, resolve} from 'node:path'
import {parse} from 'yaml'
import {findDate} from '../convention/dates.js'
import {valueAt} from '../support/values.js'
import {
  type AgentHome,
  type Search,
  expandHome,
  positive,
  readJson,
  readSettingsFile,
  rootFrom,
  subfoldersOf
} from './home.js'

export function findHermes(search: Search): AgentHome[] {
  const {env, userHome} = search
  const usual =
    process.platform === 'win32' && env.LOCALAPPDATA ? join(env.LOCALAPPDATA, 'hermes') : join(userHome, '.hermes')
  const root = rootFrom('HERMES_HOME', usual, search)
  return root ? hermesHomes(root, search) : []
}

export function hermesHomes(root: string, search: Search): AgentHome[] {
  return [root, ...subfoldersOf(join(root, 'profiles'), search)].map((folder) => hermesHome(folder, search))
}

// Its curator archives a skill after this long.
const usualIdleDays = 30

/** The skills that its cron jobs use. */
function scheduledSkills(root: string, search: Search): unknown[] {
  const file = readJson(join(root, 'cron', 'jobs.json'), search)
  const jobs: unknown[] = [valueAt(file, 'jobs') ?? file].flat()
  return jobs.flatMap((job) => [valueAt(job, 'skills'), valueAt(job, 'skill')].flat())
}

function hermesHome(root: string, search: Search): AgentHome {
  const config = readSettingsFile(
    join(root, 'config.yaml'),
    (text): unknown => parse(text, {logLevel: 'error'}),
    search
  )
  const skills = join(root, 'skills')
  const usage = readJson(join(skills, '.usage.json'), search)
  const hub = readJson(join(skills, '.hub', 'lock.json'), search)
  const bundled = readSettingsFile(
    join(skills, '.bundled_manifest'),
    (text) => text.split('\n').map((line) => line.split(':', 1)[0]?.trim()),
    search
  )
  const limit = (key: string, usual: number): {characters: number} => ({
    characters: positive(valueAt(config, 'memory', key), usual)
  })
  const isInstalled = (name: string): boolean =>
    [valueAt(hub, 'installed', name), valueAt(hub, 'skills', name), valueAt(hub, name)].some(Boolean)
  const scheduled = scheduledSkills(root, search)
  const external = [valueAt(config, 'skills', 'external_dirs')]
    .flat()
    .flatMap((folder) => (typeof folder === 'string' ? resolve(root, expandHome(folder, search.userHome)) : []))

  return {
    platform: 'Hermes Agent',
    root,
    memories: [
      {path: join(root, 'memories', 'MEMORY.md'), kind: 'memory', limits: limit('memory_char_limit', 2200)},
      {path: join(root, 'memories', 'USER.md'), kind: 'user', limits: limit('user_char_limit', 1375)},
      {path: join(root, 'SOUL.md'), kind: 'soul', limits: {}}
    ],
    instructions: [],
    skillFolders: [skills, ...external],
    recordOf(...names) {
      const record = names.map((name) => valueAt(usage, name)).find(Boolean)
      const dates = ['last_used_at', 'last_viewed_at', 'last_patched_at', 'created_at'].flatMap((key) => {
        const value = valueAt(record, key)
        return typeof value === 'string' ? (findDate(value)?.iso ?? []) : []
      })
      const own = !names.some((name) => bundled?.includes(name) || isInstalled(name))
      // Older records do not say who wrote the skill.
      const author = valueAt(record, 'created_by')
      const isCurated = (author === undefined || author === 'agent') && !names.some((name) => scheduled.includes(name))
      return {
        own,
        pinned: valueAt(record, 'pinned') === true,
        lastActive: dates.sort().at(-1),
        idleDays: isCurated ? positive(valueAt(config, 'curator', 'archive_after_days'), usualIdleDays) : undefined
      }
    }
  }
}
