import {memoized, weakMemoize, unique} from '../../support/collections.js'
import {isWithin, parentOf, resolveFrom} from '../../support/paths.js'
import type {Doc} from '../repo.js'

const ownBases = weakMemoize(({path, skill, level}: Doc): string[] => {
  const zones = level.zones.filter((zone) => isWithin(path, zone)).reverse()
  // Instructions kept in a tool's folder speak of the project that holds that folder.
  const project = /^(.*?)(?:^|\/)\.(?:claude|github|agents|codex|hermes)\//.exec(path)?.[1]
  return unique([parentOf(path), skill, ...zones, project, level.root, ''].filter((base) => base !== undefined))
})

const headedBases = weakMemoize((doc: Doc) =>
  memoized((key: string): string[] => {
    const {tree, history} = doc.repo
    const named: string[] = []
    // Outermost first, since an inner heading may be relative to an outer one.
    for (const written of key.split('\0').reverse()) {
      const places = [...named, ...ownBases(doc)].flatMap((base) => resolveFrom(base, written) ?? [])
      const bySuffix = (): string[] => tree.paths.endingWith(written)
      const place =
        places.find((path) => tree.exists(path)) ??
        places.find((path) => history.goneAt(path)) ??
        (bySuffix().length === 1 ? bySuffix()[0] : undefined)
      if (place !== undefined && !tree.paths.hasFile(place)) named.unshift(place)
    }
    return unique([...ownBases(doc), ...named])
  })
)

/** The folders that a path is looked up from, in order. `under` is what its headings name. */
export function basesOf(doc: Doc, under?: readonly string[]): string[] {
  return under ? headedBases(doc)(under.join('\0')) : ownBases(doc)
}
