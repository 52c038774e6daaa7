import {memoized, oncePer, unique} from '../../support/collections.js'
import {isWithin, parentOf, resolveFrom} from '../../support/paths.js'
import type {Doc} from '../repo.js'

const ownBases = oncePer(({path, skill, level}: Doc): string[] => {
  const zones = level.zones.filter((zone) => isWithin(path, zone)).reverse()
  // Instructions kept in a tool's folder speak of the project that holds that folder.
  const project = /^(.*?)(?:^|\/)\.(?:claude|github|agents|codex|hermes)\//.exec(path)?.[1]
  return unique([parentOf(path), skill, ...zones, project, level.root, ''].filter((base) => base !== undefined))
})

const headedBases = oncePer((doc: Doc) =>
  memoized((key: string): string[] => {
    const {files, past} = doc.repo
    const named: string[] = []
    // Outermost first, since an inner heading may be relative to an outer one.
    for (const written of key.split('\0').reverse()) {
      const places = [...named, ...ownBases(doc)].flatMap((base) => resolveFrom(base, written) ?? [])
      const bySuffix = (): string[] => files.paths.endingWith(written)
      const place =
        places.find((path) => files.exists(path)) ??
        places.find((path) => past.goneAt(path)) ??
        (bySuffix().length === 1 ? bySuffix()[0] : undefined)
      if (place !== undefined && !files.paths.hasFile(place)) named.unshift(place)
    }
    return unique([...ownBases(doc), ...named])
  })
)

/** The folders that a path is looked up from, in order. `under` is what its headings name. */
export function basesOf(doc: Doc, under?: readonly string[]): string[] {
  return under ? headedBases(doc)(under.join('\0')) : ownBases(doc)
}
