import {existsSync} from 'node:fs'
import {join} from 'node:path'
import type {Entry} from '../documents/classify.js'
import {makeLevel} from '../documents/layout.js'
import {skillRole} from '../documents/roles.js'
import {assembleRepo} from '../engine/load.js'
import {FactStore} from '../facts/store.js'
import {withoutHistory} from '../history/history.js'
import type {Repo} from '../repo/repo.js'
import {defaultSettings} from '../settings/settings.js'
import {CacheFolder} from '../support/cache.js'
import {unique} from '../support/collections.js'
import {ContentCache} from '../support/content-cache.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {ancestorsOf, relativeTo} from '../support/paths.js'
import {isPresent, listSkillFiles, snapshotOf, toAbsolute, toListed} from './files.js'
import type {AgentHome} from './home.js'

/** A home as the rules see a repository. `seen` holds the real folders already listed, since homes share skills. */
export async function loadHome(home: AgentHome, seen: Set<string>, problems: string[]): Promise<Repo> {
  const own = unique([...home.memories.map(({path}) => path), ...home.instructions]).filter((path) =>
    isPresent(path, problems)
  )
  const skillFiles = home.skillFolders.flatMap((folder) => listSkillFiles(folder, seen, problems))
  const snapshot = snapshotOf([...own, ...skillFiles])
  const inSkills = skillFiles.map(toListed).flatMap((path): Entry[] => {
    const skill = ancestorsOf(path).find((folder) => snapshot.paths.hasFile(`${folder}/SKILL.md`))
    if (skill === undefined || isBinaryAsset(path)) return []
    const inside = relativeTo(skill, path)
    // A skill that is a clone of a repository is only what that repository counts as its skill.
    if (existsSync(join(toAbsolute(skill), '.git')) && !/^(?:SKILL\.md$|references\/|scripts\/|assets\/)/.test(inside))
      return []
    return [{path, skill, roles: [inside === 'SKILL.md' ? 'skill' : skillRole(inside)]}]
  })
  const level = makeLevel('')
  const entries = [...own.map((path): Entry => ({path: toListed(path), roles: ['memory']})), ...inSkills]
  const state = {snapshot, history: () => Promise.resolve(withoutHistory(snapshot))}
  const store = new FactStore(new ContentCache(new CacheFolder(undefined)))
  return assembleRepo(
    state,
    store,
    {settings: defaultSettings},
    {levels: [level], levelOf: () => level, isLeftOut: () => false, isHome: true},
    entries
  )
}
