import {isTemplate} from '../../documents/set-aside.js'
import {type LinkTarget, linkStart, splitAgentTarget} from '../../markdown/link-target.js'
import {maskCharacter} from '../../secrets/mask.js'
import type {Tree} from '../../snapshot/tree.js'
import {isFileName} from '../../support/file-kinds.js'
import {digest} from '../../support/hash.js'
import {childOf, isMarkdown, isWithin, parentOf, relativeTo, resolveFrom} from '../../support/paths.js'
import {comparable} from '../../support/text.js'
import {type Claim, type ClaimKind, type Fails, isAsWeakAs} from '../claim.js'
import {folderVariable, looksInvented} from '../path/shape.js'
import type {Source} from '../source.js'

export const targetOf = ({text}: Claim): LinkTarget => splitAgentTarget(text) ?? {file: '', fragment: ''}

export function startOf({text}: Claim, {path, project, skill, plugin}: Source): string {
  const variable = folderVariable.exec(text)?.groups
  if (variable) return (variable.plugin ? plugin : variable.project ? project : skill) ?? parentOf(path)
  return linkStart(text, path, project)
}

/** Where a link leads, as GitHub follows it. Undefined when it leaves the repository. */
function placeLink(link: Claim, tree: Tree, source: Source): string | undefined {
  const file = targetOf(link).file.replace(folderVariable, '')
  if (!file) return source.path
  const place = resolveFrom(startOf(link, source), file)
  if (!(source.portable ?? source.inToolFolder) || place === undefined || tree.exists(place)) return place
  // Every page of a skill refers to the others from the skill's folder, and an agent reads a prompt in the project's.
  const base = source.skill ?? source.project
  // Cursor also writes `mdc:` before a neighbouring rule, and before the name of a folder in its workspace.
  const asCursor = link.text.startsWith('mdc:')
    ? [resolveFrom(parentOf(source.path), file), resolveFrom(base, file.replace(/^[^/]+\/(?=.*\/)/, ''))]
    : []
  const others = [resolveFrom(base, file), ...asCursor]
  return others.find((other) => other !== undefined && isWithin(other, base) && tree.exists(other)) ?? place
}

/** The file that is shown for a path: itself, or a folder's README. */
export function pageAt(tree: Tree, path: string): string | undefined {
  return tree.fileAt(path) ?? tree.fileAt(childOf(path, 'README.md')) ?? tree.fileAt(childOf(path, 'readme.md'))
}

/** The Markdown file that a link shows. */
export function pageOf(link: Claim, tree: Tree, source: Source): string | undefined {
  const path = placeLink(link, tree, source)
  const page = path === undefined ? undefined : pageAt(tree, path)
  return page !== undefined && isMarkdown(page) ? page : undefined
}

const placeholder = new RegExp(
  `[<>{}$*…${maskCharacter}]|\\.\\.\\.|^[~@]|^(?:url|link|path|href|lien|chemin|todo|tbd|here|[\\w-]+[-_](?:url|link))$|^[^/]+@[^/]+$`,
  'i'
)

/** Rules and prompts are copied between projects and never rendered, so their examples of links need not lead anywhere. */
export const isSampleLink = (link: Claim, {skill, portable, inToolFolder}: Source): boolean =>
  skill === undefined && Boolean(portable ?? inToolFolder) && isAsWeakAs(link, 'example')

function isExplicit(link: Claim, path: string, tree: Tree, source: Source): boolean {
  const {skill, portable, inToolFolder} = source
  // A template's links lead from wherever it is copied to.
  if (skill === undefined && source.reach && isTemplate(source.project)) return false
  const {file} = targetOf(link)
  if (placeholder.test(file.replace(folderVariable, '')) || ((link.wording || portable) && looksInvented(file)))
    return false
  const hasFolder = parentOf(path) !== '' && tree.exists(parentOf(path))
  // A link from the site's root is most likely a route.
  if (file.startsWith('/'))
    return isFileName(path) && skill === undefined && (hasFolder || (isMarkdown(file.slice(1)) && !parentOf(path)))
  if (skill === undefined) return !isSampleLink(link, source) && (!(portable ?? inToolFolder) || /[./A-Z]/.test(file))
  // In a skill: its own file or a neighbour's, rather than one in its user's project.
  if (!isWithin(path, skill)) return isFileName(path) && (hasFolder || isWithin(path, parentOf(skill)))
  return (
    isFileName(path) &&
    (tree.exists(parentOf(path)) || /^(?:scripts|references?|assets|templates)\//.test(relativeTo(skill, path)))
  )
}

/** A file in a tool's folder that links from the project's: nobody can click that, but its agent finds the target. */
function worksForAgent(link: Claim, tree: Tree, {path, project, skill}: Source): boolean {
  const place = resolveFrom(project, targetOf(link).file)
  return (
    skill === undefined && /^\.[^/]+\//.test(relativeTo(project, path)) && place !== undefined && tree.exists(place)
  )
}

/** A page that a skill keeps in a folder outside its references, and never names, may be a template to copy elsewhere. */
function mayBeTemplate(tree: Tree, {path, skill}: Source): boolean {
  const page = skill === undefined ? '' : relativeTo(skill, path)
  if (!/^(?!references?\/).*\//.test(page)) return false
  return !tree.derive(childOf(skill ?? '', 'SKILL.md'), `names ${page}`, (text) => text.includes(page))
}

export const linkKind: ClaimKind<Claim> = {
  id: 'link',
  check(link, tree, source) {
    const target = placeLink(link, tree, source)
    if (target !== undefined && tree.exists(target)) return {holds: true, target}
    const sought = targetOf(link)
      .file.replace(folderVariable, '')
      .replace(/^(?:\.{0,2}\/)+|\/$/g, '')
    const fails: Fails = {holds: false, certainty: 'doubtful', sought}
    if (target === undefined) return fails
    // A documentation site serves `guide.md` as `guide`, `guide/` or `guide.html`.
    if (tree.exists(`${target.replace(/\.html$/, '')}.md`)) return undefined
    const miscased = tree.paths.ignoringCase(target)
    const isMeant = miscased !== undefined || isExplicit(link, target, tree, source)
    const mayBeRight = (): boolean => worksForAgent(link, tree, source) || (!miscased && mayBeTemplate(tree, source))
    const certainty = !isMeant ? 'doubtful' : mayBeRight() ? 'likely' : 'explicit'
    return {...fails, certainty, target, miscased, places: [target]}
  }
}

/** `table[row][column]` has the same form, so only a definition that was there counts. */
export const labelKind: ClaimKind<Claim> = {
  id: 'label',
  ownText: ']:',
  check({text}, tree, {path}) {
    const defined = tree.derive(path, 'definitions', (content) =>
      Array.from(content.matchAll(/^[ >]*\[([^[\]\n]+)\]:/gm), ([, label = '']) => digest(comparable(label)))
    )
    const holds = defined?.includes(digest(comparable(text)))
    return holds ? {holds, target: path} : {holds: false, certainty: 'doubtful', places: [path]}
  },
  maxSeverity: () => 'warning'
}
