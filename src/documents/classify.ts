import {unique} from '../support/collections.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {settingMatcher} from '../support/globs.js'
import {childOf, nameOf, parentOf, relativeTo} from '../support/paths.js'
import type {Tree} from '../snapshot/tree.js'
import type {AgentId} from './agents.js'
import {type DocumentKind, locate} from './match.js'
import type {Doc, Layout, Level, Role} from '../repo/repo.js'
import {settingsFile} from '../settings/settings.js'
import {docsRole, includedRole, isIndex, skillRole} from './roles.js'
import {isRetired, isVendored} from './set-aside.js'

export type Entry = Pick<Doc, 'path' | 'roles' | 'skill' | 'kind' | 'advisory' | 'hopsLeft'>

export const memoryFiles = ['MEMORY.md', 'USER.md', 'SOUL.md']

/** Which files are read, and as what. */
export function classify(tree: Tree, layout: Layout, include: string[]): Entry[] {
  const entries = new Map<string, Entry>()
  const add = (named: string, role: Role, skill?: string): void => {
    const path = tree.fileAt(named)
    if (path === undefined || isBinaryAsset(path) || layout.isLeftOut(named) || layout.isLeftOut(path)) return
    const entry = entries.get(path)
    if (!entry) entries.set(path, {path, roles: [role], skill})
    // What lies in the archives is past, whatever it was before and whatever links to it.
    else if (!entry.roles.includes('archive'))
      Object.assign(entry, {roles: unique([...entry.roles, role]), skill: entry.skill ?? skill})
  }

  for (const level of layout.levels) if (level.adopted) addArchives(tree, layout, level, add)
  const isLiving = (path: string): boolean => !isRetired(layout.levelOf(path), path)
  const skills = tree.paths.matching(/SKILL\.md$/).filter((path) => !isVendored(path))
  addSkills(tree, skills, (path, role, skill) => (isLiving(path) ? add(path, role, skill) : add(path, 'other')))
  const addKind = (path: string, kind: DocumentKind): void => {
    // What a skill carries is its own business, whatever its name, and whatever link leads to its folder.
    const carried = childOf(tree.realPath(parentOf(path)) ?? parentOf(path), nameOf(path))
    if (entries.get(carried)?.skill !== undefined && kind.role !== 'skill') return
    if (!isLiving(path)) return add(path, 'other')
    if (kind.role !== 'skill') add(path, kind.role)
    const entry = layout.isLeftOut(path) ? undefined : entries.get(tree.fileAt(path) ?? path)
    if (!entry?.roles.includes(kind.role)) return
    if (!entry.kind || entry.path === path) entry.kind = kind
    for (const [agent, {hops}] of Object.entries(kind.agents))
      if (hops) entry.hopsLeft = {...entry.hopsLeft, [agent as AgentId]: hops}
  }
  const located = locate(tree)
  for (const {path, kind} of located) if (kind.id !== 'readme') addKind(path, kind)

  for (const level of layout.levels) {
    add(level.map, 'map')
    if (level.map !== childOf(level.root, 'CODEMAP.md')) add(childOf(level.root, 'CODEMAP.md'), 'included')
    for (const zone of level.zones) add(childOf(zone, 'CODEMAP.md'), 'zone-map')
    for (const name of memoryFiles) add(childOf(level.root, name), 'memory')
    if (!level.adopted) continue
    add(level.todos, 'todos')
    add(level.changelog, 'changelog')
    if (level.blockPath && !entries.has(level.blockPath)) add(level.blockPath, 'other')
    for (const path of level.docs ? tree.paths.under(level.docs) : []) {
      const roles = entries.get(path)?.roles
      if (!roles && layout.levelOf(path) === level && !isVendored(path)) add(path, docsRole(level, path))
    }
  }
  add(settingsFile, 'other')
  if (include.length) {
    const isIncluded = settingMatcher(include)
    for (const path of tree.paths.all) if (!entries.has(path) && isIncluded(path)) add(path, includedRole(path))
  }
  for (const {path, kind} of located) {
    const real = kind.id === 'readme' ? tree.fileAt(path) : undefined
    if (real === undefined || entries.has(real)) continue
    addKind(path, kind)
    Object.assign(entries.get(real) ?? {}, {advisory: true})
  }
  return [...entries.values()]
}

type Add = (path: string, role: Role, skill?: string) => void

function addArchives(tree: Tree, layout: Layout, level: Level, add: Add): void {
  for (const path of level.archives ? tree.paths.under(level.archives) : []) {
    if (layout.levelOf(path) !== level || tree.snapshot.special.has(path)) continue
    add(path, parentOf(path) === level.archives && isIndex(path) ? 'archive-index' : 'archive')
  }
}

/** One that another skill carries as a model. */
function isSampleSkill({paths}: Tree, path: string): boolean {
  const holder = /^(.+?)\/(?:assets|templates?|examples?|samples?|skeletons?)\//.exec(path)?.[1]
  return (
    holder !== undefined && [holder, parentOf(holder)].some((folder) => folder && paths.hasFile(`${folder}/SKILL.md`))
  )
}

function addSkills(tree: Tree, named: string[], add: Add): void {
  // Deepest first, so that a file belongs to the nearest skill above it.
  const skills = named
    .filter((path) => nameOf(path) === 'SKILL.md' && !isSampleSkill(tree, path))
    .map(parentOf)
    .sort()
    .reverse()
  const taken = new Set<string>()
  for (const skill of skills) {
    const own = skill
      ? tree.paths.under(skill)
      : ['SKILL.md', ...['references', 'scripts', 'assets'].flatMap((name) => tree.paths.under(name))]
    for (const path of own) {
      if (taken.has(path) || path.includes('node_modules/')) continue
      taken.add(path)
      const real = tree.fileAt(path) ?? path
      const isManifest = path === childOf(skill, 'SKILL.md')
      add(
        path,
        isManifest ? 'skill' : skillRole(relativeTo(skill, path)),
        isManifest && nameOf(real) === 'SKILL.md' ? parentOf(real) : skill
      )
    }
  }
}
