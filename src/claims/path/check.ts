import {isVendored} from '../../documents/set-aside.js'
import type {Doc} from '../../repo/repo.js'
import type {Tree} from '../../snapshot/tree.js'
import {unique} from '../../support/collections.js'
import {isFileName, isInMostProjects} from '../../support/file-kinds.js'
import {globBase, isGlob, matching} from '../../support/globs.js'
import {childOf, isWithin, nameOf, parentOf, resolveFrom} from '../../support/paths.js'
import {type Claim, type Fails, type Holds, isAsWeakAs} from '../claim.js'
import {type Source, basesOf, isOutOfReach} from '../source.js'
import {folderVariable, looksInvented} from './shape.js'

export interface PathClaim extends Claim {
  /** Where it stands, unless alone in backticks. `script` is a file that a command runs, and `label` a link's text. */
  form?: 'tree' | 'script' | 'argument' | 'text' | 'label' | 'task'
  /** The path that it means, when that is not its text. */
  path?: string
  /** Folders that the headings and list items above it name, nearest first. */
  under?: string[]
  /** What follows the path to cite lines, such as `:12-30`. */
  lines?: string
  /** The first line of its paragraph, list item, row, drawing or command, which wrapping its text does not change. */
  group?: number
  /** In a drawing: the line of the entry that holds it, and whether it holds all the others. */
  parent?: number
  isRoot?: boolean
  /** It stands in a list item or a table row. */
  listed?: boolean
  /** Its sentence speaks of "this skill". */
  ofSkill?: boolean
}

export const pathsIn = ({facts}: Doc): PathClaim[] => facts.claims?.paths ?? []

/** Without its variable and outer slashes. */
export function pathOf({text, path = text}: PathClaim): string {
  const written = /[^ -~]|\\/.test(path) ? path.normalize('NFC').replaceAll('\\', '/') : path
  return written.replace(folderVariable, '').replace(/^\/|\/$/g, '')
}

/** For a path that names its own starting point. */
function anchorsOf({text, form}: PathClaim, {skill, plugin, project, root}: Source): string[] | undefined {
  const variable = folderVariable.exec(text)?.groups
  if (variable)
    return [variable.plugin ? plugin : variable.project ? project : skill].filter((base) => base !== undefined)
  if (form === 'tree' || !text.startsWith('/')) return undefined
  // `/api/orders` is a route, and `/etc/hosts` is not ours either.
  return isFileName(text) ? unique([root, '', skill ?? '']) : []
}

export function checkPath(claim: PathClaim, tree: Tree, source: Source): Holds | Fails | undefined {
  const whole = pathOf(claim)
  const path = globBase(whole)
  // A glob without a folder is a naming rule, such as `*.spec.ts`, which holds whether or not a file follows it.
  if (!path || path === '.') return undefined
  // `App\Models` is a namespace, which outlives its folder.
  const mayBeNamespace = claim.text.includes('\\') && !isFileName(path)
  if (mayBeNamespace && /^\\?[A-Z]/.test(claim.text)) return undefined
  const isThere = (place: string): boolean =>
    path === whole
      ? tree.exists(place)
      : matching(tree.paths, (tree.realPath(place) ?? place) + whole.slice(path.length)).length > 0

  const anchors = anchorsOf(claim, source)
  const bases = anchors ?? basesOf(tree, source, claim.under)
  const places: string[] = []
  for (const base of bases) {
    const place = resolveFrom(base, path)
    if (place === undefined) continue
    if (isThere(place)) return {holds: true, target: place, ambiguous: path !== whole || undefined, places}
    places.push(place)
  }
  const sought = path.replace(/^(?:\.\.?\/)+/, '')
  const mayBeSuffix = !anchors && !path.startsWith('../') && !mayBeNamespace
  // A skill's words are most likely its user's, so it gets no file of the same name from elsewhere.
  const isNear = (found: string): boolean => isWithin(found, source.skill ?? '') && !isVendored(found)
  const [target, second] = mayBeSuffix ? tree.paths.endingWith(sought).filter(isNear).filter(isThere) : []
  if (target)
    return {holds: true, target, loose: true, ambiguous: second !== undefined || path !== whole || claim.isRoot, places}
  if (anchors?.length === 0) return undefined

  const fails: Fails = {holds: false, certainty: 'doubtful', places, sought}
  if (isGlob(whole) || mayBeNamespace) return fails
  if (claim.form && claim.form !== 'tree') {
    // Only proof counts there, but for the letter case of a script or of a skill's own file, and a script in its folder.
    const isScript = claim.form === 'script'
    const miscased = isScript || source.skill ? findMiscased(claim, path, places, tree, source) : undefined
    if (miscased) return {...fails, certainty: isScript ? 'explicit' : 'likely', miscased}
    const isOwn = isScript && folderVariable.exec(claim.text)?.groups?.skill && !looksInvented(path) && !claim.wording
    return isOwn ? {...fails, certainty: 'likely', target: places[0]} : fails
  }
  const isEntry = (claim.listed ?? claim.form === 'tree') && path.includes('/') && !isAsWeakAs(claim, 'conditional')
  if (source.isMap && isEntry) fails.inventoried = true
  const miscased = findMiscased(claim, path, places, tree, source)
  if (miscased) return {...fails, certainty: 'explicit', miscased}
  const meant = claim.form ? drawnPlace(claim, places, tree) : meantPlace(claim, sought, bases, tree, source)
  const isLikely =
    meant !== undefined &&
    !looksInvented(claim.text.replace(/\/$/, '')) &&
    (!source.portable || isWithin(meant, source.skill ?? '\0'))
  // "The `billing` skill's `references/rates.md`" is there, though not here. And TypeScript imports `a.js` for `a.ts`.
  const isElsewhere = (name: string): boolean => tree.paths.endingWith(name).length > 0
  return isLikely && ![sought, sought.replace(/\.js$/, '.ts')].some(isElsewhere)
    ? {...fails, certainty: 'likely', target: meant}
    : fails
}

function findMiscased(
  claim: PathClaim,
  path: string,
  places: string[],
  tree: Tree,
  source: Source
): string | undefined {
  // "Never write `a/b.ts`" is about its very spelling. `Node.js` and `CI/CD` are names.
  const isName = (isFileName(path) ? /^[A-Z][a-z]+\.js$/ : /^[^/]+$|^[A-Z/]+$/).test(path)
  if (isName || isAsWeakAs(claim, 'prohibited')) return undefined
  // `AGENTS.md` in a page is the well-known file, even beside a page called `agents.md`.
  const isWellKnown = /^[A-Z_]+(?:\.\w+)?$/.test(path)
  // And `changelog.md` is any changelog.
  const isCommonNoun = (found: string): boolean =>
    path === nameOf(found).toLowerCase() && isInMostProjects(nameOf(found))
  return places
    .filter((place) => !isWellKnown || parentOf(place) === (source.skill ?? source.root))
    .filter((place) => isWithin(place, source.skill ?? '') && !isOutOfReach(source, place))
    .map((place) => tree.paths.ignoringCase(place))
    .find((found) => found !== undefined && !isCommonNoun(found))
}

/** Where a file that is not there was clearly meant to be. */
function meantPlace(claim: PathClaim, path: string, bases: string[], tree: Tree, source: Source): string | undefined {
  const {skill} = source
  // A `.local` file is each person's own, and is not meant to be committed.
  if (!isFileName(path) || isAsWeakAs(claim, 'example') || claim.path || /\.local\b[^/]*$/.test(path)) return undefined
  if (folderVariable.test(claim.text)) return resolveFrom(bases[0] ?? '', pathOf(claim))
  if (!path.includes('/') || /\s|^\/|^\.\./.test(claim.text)) return undefined
  const first = path.slice(0, path.indexOf('/'))
  if (skill !== undefined) {
    const isManifest = source.path === childOf(skill, 'SKILL.md')
    const isBundled =
      /^re(?:ferences|sources)$/.test(first) ||
      (/^(?:scripts|assets|templates)$/.test(first) && (claim.ofSkill || tree.exists(parentOf(childOf(skill, path)))))
    if (isBundled && (isManifest || (!isAsWeakAs(claim, 'conditional') && first !== 'scripts')))
      return childOf(skill, path)
  }
  // `[id]` is a route's folder where it exists, and anywhere else stands for a name.
  const isRoute = (place: string): boolean => tree.exists(place.replace(/\][^\]]*$/, ']'))
  // A skill is often named after the folder that it writes in its user's project.
  const isStart = (base: string): boolean => tree.exists(childOf(base, first)) && childOf(base, first) !== skill
  const base = claim.wording ? undefined : bases.find(isStart)
  const place = base === undefined ? undefined : childOf(base, path)
  if (place?.includes(']') && !isRoute(place)) return undefined
  return place && (skill !== '' || tree.exists(parentOf(place))) ? place : undefined
}

function drawnPlace({text, wording, isRoot}: PathClaim, places: string[], tree: Tree): string | undefined {
  if (wording || isRoot || !(isFileName(text) || text.endsWith('/'))) return undefined
  const place = places.find((each) => tree.exists(parentOf(each)))
  // A drawing often skips a folder or two, and names a file that lies deeper.
  const liesDeeper = (folder: string): boolean =>
    tree.paths.endingWith(text.replace(/\/$/, '')).some((found) => isWithin(found, folder))
  return place === undefined || liesDeeper(parentOf(place)) ? undefined : place
}
