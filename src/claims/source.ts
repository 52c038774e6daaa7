import {kindOf, pluginOf} from '../documents/match.js'
import {namesRecord} from '../documents/roles.js'
import type {Point} from '../model.js'
import type {Doc, Repo} from '../repo/repo.js'
import type {Tree} from '../snapshot/tree.js'
import {memoized, unique, weakMemoize} from '../support/collections.js'
import {isFileName} from '../support/file-kinds.js'
import {ancestorsOf, childOf, isWithin, nameOf, parentOf, resolveFrom, withAncestors} from '../support/paths.js'
import {spansLine} from '../support/text.js'

/** All that a check may know of a claim's document. It is plain JSON, since it is part of a cached question. */
export interface Source {
  path: string
  /** The root of its level. */
  root: string
  /** The folder of the project that an agent loads it for. */
  project: string
  skill?: string
  plugin?: string
  isMap?: boolean
  /** A skill, a prompt or a README, which often speaks of some other project. */
  portable?: boolean
  /** Its agent gets only its text, and so reads its links and commands from the project's folder. */
  inToolFolder?: boolean
  /** For what is published or was installed: the only folders that it can speak of. */
  reach?: string[]
  installed?: boolean
}

const lockedNames = (text: string): string[] =>
  Array.from(text.matchAll(/"(?!skills")([^"]+)"\s*:\s*\{/g), ([, name = '']) => name)

/** Where `npx skills` lists them: for a project, and for a home that is kept in git. */
const lockFiles = ['skills-lock.json', '.agents/.skill-lock.json']

export const installedSkills = weakMemoize(({tree}: Repo) =>
  memoized((project: string) =>
    lockFiles.flatMap((file) => tree.derive(childOf(project, file), 'skills', lockedNames) ?? [])
  )
)

const pluginParts = ['skills', 'commands', 'agents', 'hooks', '.claude-plugin']

function reachOf({repo, skill, kind, path}: Doc, plugin: string | undefined): Pick<Source, 'reach' | 'installed'> {
  if (skill !== undefined) {
    // A project keeps its own in a tool's folder, among its skills or its other prompts.
    const project = /^(.*?)(?:^|\/)\.[^/]+\/(?:skills|agents|commands|prompts)\//.exec(skill)?.[1]
    if (project !== undefined && (kind ?? kindOf(repo.tree, childOf(skill, 'SKILL.md')))?.about !== 'user-project') {
      const names = installedSkills(repo)(project)
      // It may have come in a pack.
      const folder = withAncestors(skill).findLast((each) => each.includes('/skills/') && names.includes(nameOf(each)))
      return folder === undefined ? {} : {reach: [folder], installed: true}
    }
  } else if (kind?.about !== 'user-project') return {}
  const own = skill ?? kind?.base(path)
  // A plugin at the root shares its folder with the repository's own files.
  const ofPlugin = plugin === '' ? pluginParts : [plugin]
  return {reach: [...(own || skill === '' ? [own] : []), ...ofPlugin].filter((folder) => folder !== undefined)}
}

const ownSource = weakMemoize((doc: Doc): Source => {
  const {repo, path, level, skill, kind, roles, advisory} = doc
  const portable = skill !== undefined || roles.includes('prompt') || advisory || undefined
  const plugin = portable ? pluginOf(repo.tree, path) : undefined
  const project = (advisory ? undefined : kind?.base(path)) ?? level.root
  // Copilot is left out, since its editor follows a link from the file.
  const inToolFolder = (kind && !advisory && parentOf(path) !== project && !kind.id.startsWith('copilot')) || undefined
  const isMap = roles.includes('map') || roles.includes('zone-map') || undefined
  return {path, root: level.root, project, skill, plugin, isMap, portable, inToolFolder, ...reachOf(doc, plugin)}
})

/** `path` is where the document was, if it has moved since. */
export function sourceOf(doc: Doc, path = doc.path): Source {
  const source = ownSource(doc)
  if (path === doc.path) return source
  const inSkill = doc.skill && doc.path.slice(doc.skill.length)
  return {...source, path, skill: inSkill && path.endsWith(inSkill) ? path.slice(0, -inSkill.length) : doc.skill}
}

export function isOutOfReach({reach}: Source, path: string | undefined): boolean {
  return reach !== undefined && !reach.some((folder) => path !== undefined && isWithin(path, folder))
}

const basesIn = weakMemoize((tree: Tree) =>
  weakMemoize((source: Source) =>
    memoized((key: string): string[] => {
      const own = ancestorsOf(source.path)
      const named: string[] = []
      // Outermost first, since an inner heading may be relative to an outer one.
      for (const written of key ? key.split('\0').reverse() : []) {
        const places = unique([...named.slice(0, 2), ...own].flatMap((base) => resolveFrom(base, written) ?? []))
        const exact = places.find((place) => tree.exists(place))
        const matches = exact === undefined ? tree.paths.endingWith(written) : []
        const found = exact === undefined ? [...places, ...(matches.length === 1 ? matches : [])] : [exact]
        named.unshift(...found.filter((place) => !own.includes(place) && !tree.paths.hasFile(place)))
      }
      return unique([...named, ...own])
    })
  )
)

/** The folders that a path is looked up from, in order: those that the text names, then the document's and all above. */
export function basesOf(tree: Tree, source: Source, under: readonly string[] = []): string[] {
  return basesIn(tree)(source)(under.join('\0'))
}

/** Git-ignored output, and what lies in a submodule or behind a link that leaves the repository. */
export function isIgnoredOrExternal({tree, isLeftOut}: Repo, path: string): boolean {
  return (
    tree.realPath(path) === undefined ||
    tree.isIgnored(path) ||
    tree.isIgnored(`${path}/`) ||
    (!isFileName(path) && tree.isIgnored(`${path}/any`)) ||
    isLeftOut(path)
  )
}

/** Of the task list only the resume block is in the present tense. A changelog's entries never are, nor is a linked plan. */
export function isPresentTense(doc: Doc, {line}: Point): boolean {
  const {roles, facts} = doc
  if (doc.advisory && !doc.kind && namesRecord(facts.anchors?.[0] ?? '')) return false
  const holds = (span: {line: number; endLine: number}): boolean => spansLine(span, line)
  if (roles.includes('changelog') && facts.pillar?.entries.some(holds)) return false
  if (!roles.includes('todos') || roles.includes('map')) return true
  return facts.pillar?.resumes.some(holds) ?? false
}
