import type {Claims} from '../../facts/claims/claims.js'
import {skillFolderVariable} from '../../facts/claims/path-shape.js'
import {type LinkTarget, splitTarget} from '../../markdown/link-target.js'
import {maskCharacter} from '../../secrets/mask.js'
import {weakMemoize} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf, isMarkdown, isWithin, parentOf, relativeTo, resolveFrom} from '../../support/paths.js'
import type {Tree} from '../../snapshot/tree.js'
import type {Doc} from '../repo.js'
import {
  type Resolution,
  citedWhileAlive,
  isForeign,
  isOutOfSight,
  isPresentTense,
  looksInvented,
  unknown
} from './resolution.js'

export interface LinkReference extends LinkTarget {
  link: Claims['links'][number]
  resolution: Resolution
}

export const linkReferences = weakMemoize((doc: Doc): LinkReference[] =>
  (doc.facts.claims?.links ?? []).flatMap((link) => {
    const target = isPresentTense(doc, link) ? splitTarget(link.target) : undefined
    return target ? {link, ...target, resolution: resolveLink(doc, link, target.file)} : []
  })
)

/** Where a link leads, as GitHub follows it. Undefined when it leaves the repository. */
export function placeLink(doc: Doc, file: string): string | undefined {
  if (!file) return doc.path
  const {skill, path, repo} = doc
  if (skillFolderVariable.test(file)) return resolveFrom(skill ?? parentOf(path), file.replace(skillFolderVariable, ''))
  const place = resolveFrom(file.startsWith('/') ? '' : parentOf(path), file)
  if (skill === undefined || place === undefined || repo.tree.exists(place)) return place
  // The Agent Skills standard has every page of a skill refer to the others from the skill's own folder.
  const inSkill = resolveFrom(skill, file)
  return inSkill !== undefined && isWithin(inSkill, skill) && repo.tree.exists(inSkill) ? inSkill : place
}

/** The file that is shown for a path: itself, or a folder's README. */
export function pageAt(files: Tree, path: string): string | undefined {
  return files.fileAt(path) ?? files.fileAt(childOf(path, 'README.md')) ?? files.fileAt(childOf(path, 'readme.md'))
}

const placeholder = new RegExp(
  `[<>{}$*…${maskCharacter}]|\\.\\.\\.|^~|^(?:url|link|path|href|lien|chemin|todo|tbd|here|[\\w-]+[-_](?:url|link))$|^[^/]+@[^/]+$`,
  'i'
)

function resolveLink(doc: Doc, link: LinkReference['link'], file: string): Resolution {
  const {tree, history} = doc.repo
  const path = placeLink(doc, file)
  if (path === undefined) return unknown
  if (tree.exists(path)) return {kind: 'found', path}
  if (isOutOfSight(doc, path)) return unknown
  // A documentation site serves `guide.md` as `guide`, `guide/` or `guide.html`.
  if (tree.exists(`${path.replace(/\.html$/, '')}.md`)) return unknown

  const base = file.startsWith('/') ? '' : parentOf(doc.path)
  const real = tree.realPath(path) ?? path
  const when = history.goneAt(real)
  const isProven = when && (!isForeign(doc, path) || isFileName(path) || citedWhileAlive(doc, link.target, real, when))
  const removal = isProven ? history.removalOf(real) : undefined
  if (removal) return {kind: 'gone', removal, base}
  if (placeholder.test(file.replace(skillFolderVariable, ''))) return unknown
  const actual = tree.paths.ignoringCase(path)
  if (actual !== undefined) return {kind: 'miscased', path: actual, base}
  // Without history, a link from the site's root is most likely a route.
  if (
    file.startsWith('/') &&
    !(isFileName(path) && (parentOf(path) ? tree.exists(parentOf(path)) : isMarkdown(path)) && doc.skill === undefined)
  )
    return unknown
  const isExample = (link.hedged || doc.skill !== undefined) && looksInvented(file)
  return isExample || (doc.skill !== undefined && !isSkillsOwn(doc, doc.skill, path))
    ? unknown
    : {kind: 'missing', path}
}

/** Its own file or a neighbour's, rather than one in its user's project. */
function isSkillsOwn({repo}: Doc, skill: string, path: string): boolean {
  if (!isFileName(path)) return false
  if (!isWithin(path, skill))
    return isWithin(path, parentOf(skill)) || (parentOf(path) !== '' && repo.tree.exists(parentOf(path)))
  return repo.tree.exists(parentOf(path)) || /^(?:scripts|references?|assets|templates)\//.test(relativeTo(skill, path))
}
