import type {Tree} from '../../snapshot/tree.js'
import {globMatcher} from '../../support/globs.js'
import {ancestorsOf, isWithin, nameOf, parentOf, resolveFrom, withAncestors} from '../../support/paths.js'
import {type Source, isOutOfReach} from '../source.js'
import {type Manifest, entryAt, manifestAt, manifestsOf} from './manifests.js'
import type {CommandClaim, Format} from './runner.js'

export interface Scope {
  /** All the manifests that the document may speak of. */
  all: Manifest[]
  /** Those that a folder or a filter picks. Without one any will do, since a text often leaves out its `cd`. */
  picked?: Manifest[]
}

/** Each step starts from the last, or else anew from the document's folders, as in a list of alternatives. */
function follow(steps: string[], tree: Tree, source: Source): string | undefined {
  // An agent reads a rule in the project's folder, wherever the file is kept.
  const starts = source.inToolFolder ? withAncestors(source.project) : ancestorsOf(source.path)
  let here: string | undefined
  for (const step of steps) {
    const bases = /^[~/$]/.test(step) ? [] : [here ?? [], starts].flat()
    here = bases.flatMap((base) => resolveFrom(base, step) ?? []).find((place) => tree.exists(place))
    if (here === undefined || tree.snapshot.special.get(here) === 'submodule') return undefined
  }
  return here
}

/** A filter that names packages or their folders. Others follow the dependency graph or git, or exclude. */
const plainFilter = /^(?!\*+$)(?!.*\.\.)[\w@./*-]+$/

function isSelected({package: name = '', path}: Manifest, filter: string, from: string): boolean {
  const isInFolder = globMatcher(resolveFrom(from, filter) ?? filter)
  // pnpm lets a filter leave out the scope.
  return [name, nameOf(name)].some(globMatcher(filter)) || isInFolder(parentOf(path))
}

/** Undefined for a command that runs outside the repository. */
export function scopeOf(
  {steps, packages}: CommandClaim,
  format: Format,
  tree: Tree,
  source: Source
): Scope | undefined {
  // That another skill's helper once had a `build` script says nothing of this skill's `npm run build`.
  const isOtherSkills = (path: string): boolean =>
    source.skill !== undefined && /(?:^|\/)skills\/.+\//.test(path) && !isWithin(path, source.skill)
  const all = manifestsOf(tree, format).filter(({path}) => !isOutOfReach(source, path) && !isOtherSkills(path))
  const here = steps && follow(steps, tree, source)
  if ((steps && here === undefined) || (source.reach && all.length === 0)) return undefined
  if (packages) {
    if (!packages.every((filter) => plainFilter.test(filter))) return {all}
    return {all, picked: all.filter((manifest) => packages.some((filter) => isSelected(manifest, filter, here ?? '')))}
  }
  if (here === undefined || !format.isPerFolder) return {all}
  const entry = withAncestors(here)
    .map((place) => entryAt(tree, format, place))
    .find(Boolean)
  return {all, picked: entry ? [manifestAt(tree, format, entry)] : undefined}
}
