import type {DrawnTree, TreeEntry} from '../../facts/claims/claims.js'
import {weakMemoize, unique} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf, parentOf, resolveFrom} from '../../support/paths.js'
import type {Doc} from '../repo.js'
import {basesOf} from './bases.js'
import {
  type Resolution,
  citedWhileAlive,
  isForeign,
  isOutOfSight,
  isPresentTense,
  looksInvented,
  unknown
} from './resolution.js'

export interface TreeReference {
  entry: TreeEntry
  resolution: Resolution
}

export const treeReferences = weakMemoize((doc: Doc): TreeReference[] =>
  (doc.facts.claims?.trees ?? []).flatMap((drawn) =>
    drawn.entries[0] && isPresentTense(doc, drawn.entries[0]) ? resolveTree(doc, drawn) : []
  )
)

const isLiteral = (text: string): boolean => !/[*?<>{}$~…]|\.\.\./.test(text)

/** Each entry's path when the tree's top is that folder. Undefined at and below a placeholder. */
function pathsFrom({entries, rooted}: DrawnTree, top: string): (string | undefined)[] {
  const paths: (string | undefined)[] = []
  for (const [index, {text, parent}] of entries.entries()) {
    const folder = parent === undefined ? top : paths[parent]
    if (rooted && index === 0) paths.push(top)
    else
      paths.push(
        folder !== undefined && isLiteral(text)
          ? resolveFrom(folder, text.normalize('NFC').replaceAll('\\', '/'))
          : undefined
      )
  }
  return paths
}

const maxTops = 40

/** The tree is laid over the folder where most of its entries are, or once were. */
function placeTree(doc: Doc, drawn: DrawnTree): {paths: (string | undefined)[]; share: number} | undefined {
  const {tree, history} = doc.repo
  const bases = basesOf(doc, drawn.under)
  const name = (drawn.entries[0]?.text ?? '').normalize('NFC').replace(/^\.?\/|\/$/g, '')
  const namesakes = name ? [tree.paths, ...history.formerPaths].flatMap((list) => list.endingWith(name)) : []
  const tops = drawn.rooted
    ? [...bases.flatMap((base) => resolveFrom(base, name) ?? []), ...bases, ...namesakes]
    : [...bases, ...namesakes.map((path) => path.slice(0, Math.max(0, path.length - name.length - 1)))]

  let best: {paths: (string | undefined)[]; judged: string[]; known: number} | undefined
  for (const top of unique(tops).slice(0, maxTops)) {
    const paths = pathsFrom(drawn, top)
    const judged = paths.slice(drawn.rooted ? 1 : 0).filter((path) => path !== undefined)
    const living = judged.filter((path) => tree.exists(path)).length
    const known = living + judged.filter((path) => !tree.exists(path) && history.goneAt(path)).length
    // Among equals the earlier base wins, so a tree whose folder moved is reported rather than laid over the new place.
    if (known > (best?.known ?? 0)) best = {paths, judged, known}
  }
  const open =
    best?.judged.filter((path) => tree.exists(path) || history.goneAt(path) || !isOutOfSight(doc, path)).length ?? 0
  return best && best.known * 2 >= open ? {paths: best.paths, share: best.known / open} : undefined
}

function resolveTree(doc: Doc, drawn: DrawnTree): TreeReference[] {
  const placed = placeTree(doc, drawn)
  if (!placed) return []
  const references: TreeReference[] = []
  for (const [index, entry] of drawn.entries.entries()) {
    const path = placed.paths[index]
    // Below a dead folder there is nothing more to say.
    const parentLives = entry.parent === undefined || references[entry.parent]?.resolution.kind === 'found'
    references.push({
      entry,
      resolution: path !== undefined && parentLives ? resolveEntry(doc, entry, path, placed.share) : unknown
    })
  }
  return references
}

function resolveEntry(doc: Doc, entry: TreeEntry, path: string, share: number): Resolution {
  const {tree, history} = doc.repo
  if (tree.exists(path)) return {kind: 'found', path}
  if (entry.excused || isOutOfSight(doc, path)) return unknown
  const depth = entry.text.replace(/^\.?\/|\/$/g, '').split('/').length
  const base = path.split('/').slice(0, -depth).join('/')
  const isSure = !entry.soft && !isForeign(doc, path)
  const when = history.goneAt(path)
  // In a skill, a tree whose very top is gone was an illustration.
  if (when && !(isForeign(doc, path) && entry.parent === undefined)) {
    const isProven =
      (isSure && share >= 0.8) ||
      (share >= (isForeign(doc, path) ? 0.8 : 0) && citedWhileAlive(doc, entry.text, path, when))
    const removal = isProven ? history.removalOf(path) : undefined
    return removal ? {kind: 'gone', removal, base} : unknown
  }
  if (!isSure) return unknown
  const actual = tree.paths.ignoringCase(path)
  if (actual !== undefined) return {kind: 'miscased', path: actual, base}
  const isNamed = isFileName(path) || entry.text.endsWith('/')
  // A tree often skips a folder or two, and names a file that lies deeper.
  const liesDeeper = tree.paths
    .endingWith(path.slice(base ? base.length + 1 : 0))
    .some((found) => found.startsWith(childOf(base, '')))
  const isMissing =
    isNamed &&
    !entry.hedged &&
    share >= 0.66 &&
    tree.exists(parentOf(path)) &&
    !liesDeeper &&
    !looksInvented(entry.text)
  return isMissing ? {kind: 'missing', path} : unknown
}
