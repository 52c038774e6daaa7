import {isGenerated} from '../../secrets/randomness.js'
import type {Tree} from '../../snapshot/tree.js'
import {memoized, weakMemoize} from '../../support/collections.js'
import {byDepth, childOf, parentOf, resolveFrom} from '../../support/paths.js'
import type {Format, Tasks} from './runner.js'

/** A manifest with all that it includes. */
export interface Manifest extends Omit<Tasks, 'includes'> {
  path: string
  /** The file that defines each name. */
  origins: Map<string, string>
  /** The files that it was read from, and those that it looked for. */
  parts: string[]
}

function readEach(tree: Tree, format: Format, paths: string[]): (Tasks | undefined)[] {
  return tree.deriveEach(paths, `tasks ${format.entries[0]}`, (text, path) => {
    const tasks = format.read(text, path)
    // The names are cached and suggested, and a manifest is not searched for secrets.
    const isPlain = (name: string): boolean => name.length < 16 || !isGenerated(name)
    const names = tasks.names.filter(isPlain)
    return {
      ...tasks,
      names,
      programs: tasks.programs?.filter(isPlain),
      open: tasks.open || names.length < tasks.names.length
    }
  })
}

/** The manifest at a path, or the one that a runner takes in that folder. */
export function entryAt(tree: Tree, format: Format, place: string): string | undefined {
  return [place, ...format.entries.map((entry) => childOf(place, entry))].find((path) => tree.fileAt(path))
}

const maxParts = 200

function load(tree: Tree, format: Format, path: string): Manifest {
  const read = (part: string): Tasks => readEach(tree, format, [part])[0] ?? {names: [], open: true}
  const manifest: Manifest = {...read(path), path, takeArguments: [], origins: new Map(), parts: []}
  const queue = [{part: path, prefix: ''}]
  for (const {part, prefix} of queue) {
    const {names, open, includes = [], takeArguments = []} = read(part)
    manifest.open ||= open
    manifest.parts.push(part)
    manifest.takeArguments?.push(...takeArguments)
    for (const name of names) manifest.origins.set(prefix + name, part)
    for (const included of includes) {
      // make starts from the folder that it runs in, and the others from the file that includes.
      const places = [part, path].flatMap((from) => resolveFrom(parentOf(from), included.path) ?? [])
      const found = places.map((place) => entryAt(tree, format, place)).find(Boolean)
      const next = {part: found ?? '', prefix: prefix + (included.prefix ?? '')}
      if (!found) manifest.parts.push(...places)
      if (found ? queue.length >= maxParts : !included.isOptional) manifest.open = true
      else if (found && !queue.some((each) => each.part === found && each.prefix === next.prefix)) queue.push(next)
    }
  }
  return {...manifest, names: [...manifest.origins.keys()]}
}

const manifestsIn = weakMemoize((tree: Tree) =>
  weakMemoize((format: Format) => memoized((path: string) => load(tree, format, path)))
)

export const manifestAt = (tree: Tree, format: Format, path: string): Manifest => manifestsIn(tree)(format)(path)

const allIn = weakMemoize((tree: Tree) =>
  weakMemoize((format: Format) => {
    const paths = tree.paths.matching(format.files).filter((path) => !path.includes('node_modules/'))
    // One batch fills the cache for the reads below.
    readEach(tree, format, paths)
    return paths.sort(byDepth).map((path) => manifestAt(tree, format, path))
  })
)

/** Every manifest of a format in the repository, the shallowest first. */
export const manifestsOf = (tree: Tree, format: Format): Manifest[] => allIn(tree)(format)

function fits(pattern: string, name: string): boolean {
  const [head = '', ...rest] = pattern.split('%')
  return (
    rest.length > 0 &&
    name.startsWith(head) &&
    name.endsWith(rest.at(-1) ?? '') &&
    rest.every((part) => name.includes(part))
  )
}

/** The file that defines a name. */
export function definitionOf(name: string, manifests: Manifest[]): string | undefined {
  for (const {origins, names} of manifests) {
    const origin = origins.get(name) ?? origins.get(names.find((known) => fits(known, name)) ?? name)
    if (origin) return origin
  }
  return undefined
}

export function liesBeside(files: string[], manifests: Manifest[], tree: Tree): boolean {
  return manifests.some(({path}) => files.some((file) => tree.paths.hasFile(childOf(parentOf(path), file))))
}
