import type {Doc, Repo} from '../../repo/repo.js'
import type {Tree} from '../../snapshot/tree.js'
import {weakMemoize} from '../../support/collections.js'
import type {ContentCache} from '../../support/content-cache.js'
import {digest} from '../../support/hash.js'
import {limits} from '../../support/limits.js'
import {noteRead, recorded} from '../../support/reads.js'
import {type Claim, type ClaimKind, isAsWeakAs} from '../claim.js'
import {sourceOf} from '../source.js'
import {isSearched, isProductCode, namesDefinedIn, spellingsOf, wordsIn} from './code.js'
import {type Files, NameSearch} from './search.js'

const searchIn = weakMemoize((_: ContentCache) => new NameSearch())
const codeOf = weakMemoize((tree: Tree) =>
  tree.paths.all.filter((path) => isSearched(path) && !tree.snapshot.special.has(path))
)
const withIds = (tree: Tree, paths: string[]): Files => ({paths, ids: paths.map(tree.snapshot.idOf)})
const productFiles = weakMemoize((tree: Tree) => withIds(tree, codeOf(tree).filter(isProductCode)))
const stateOf = weakMemoize((tree: Tree) => digest(productFiles(tree).ids.join()))

/** A name holds where this repository defines it. One that the code merely uses is a library's, and claims nothing. */
export const nameKind: ClaimKind<Claim> = {
  id: 'name',
  check({text}, tree) {
    const target = tree.contentCache.remember(
      `name ${stateOf(tree)} ${text}`,
      () => searchIn(tree.contentCache).definerOf(text, tree.snapshot, productFiles(tree)) ?? ''
    )
    return target ? {holds: true, target} : {holds: false, certainty: 'doubtful'}
  },
  maxSeverity: () => 'warning'
}

/** A name may live on in tests or settings, or as the name of a file. Only the others are worth a look at history. */
function unusedAmong(tree: Tree, names: Iterable<string>): Set<string> {
  const search = searchIn(tree.contentCache)
  const files = withIds(tree, codeOf(tree))
  const fileNames = new Set(files.paths.join('/').split(/[/.]/))
  const sought = [...names].filter((name) => !fileNames.has(name))
  const unused = tree.contentCache.remember(`unused ${digest([...files.ids, ...sought].join())}`, () =>
    search.unusedIn(tree.snapshot, files, sought)
  )
  search.seek(unused)
  return new Set(unused)
}

const editsIn = weakMemoize(({history}: Pick<Repo, 'history'>) =>
  history.changesSinceBase().filter(({id, oldId}) => id !== oldId)
)

/** The old paths of the files of code that a change edits or deletes. */
const editedCodeOf = (repo: Pick<Repo, 'history'>): string[] =>
  editsIn(repo).flatMap(({path, from = path, status}) => (status !== 'added' && isProductCode(from) ? from : []))

/** What the files that a change touches defined before it, and no longer mention. */
export const namesLostBy = weakMemoize((repo: Pick<Repo, 'tree' | 'history'>): Set<string> => {
  const {tree} = repo
  const {base, old} = repo.history
  const before = editedCodeOf(repo).slice(0, limits.filesChanged)
  const defined =
    base && before.length ? (old?.textsAt(base, before) ?? []).flatMap((text) => [...namesDefinedIn(text ?? '')]) : []
  const after = defined.length
    ? editsIn(repo)
        .filter(({path}) => isSearched(path))
        .slice(0, limits.filesChanged)
        .map(({path}) => wordsIn(tree.text(path) ?? ''))
    : []
  return new Set(defined.filter((name) => !spellingsOf(name).some((each) => after.some((words) => words.has(each)))))
})

/** A README or a design page also speaks of its dependencies and of the past, where a name alone proves too little. */
function namesIn(doc: Doc): Claim[] {
  const names = doc.advisory ? [] : (doc.facts.claims?.names ?? [])
  return names.length === 0 || sourceOf(doc).reach ? [] : names.filter((claim) => !isAsWeakAs(claim, 'prohibited'))
}

const namesCitedIn = weakMemoize(({docs}: Repo) => new Set(docs.flatMap((doc) => namesIn(doc).map(({text}) => text))))

const namesAsked = (repo: Repo): Set<string> =>
  repo.history.base === undefined ? namesCitedIn(repo) : namesLostBy(repo)
const unusedIn = weakMemoize((repo: Repo) => unusedAmong(repo.tree, recorded(namesAsked, repo).value))

/** The limit that keeps some names from being checked, if one does. */
export function limitOnNames(repo: Repo): number | undefined {
  const {history, tree} = repo
  if (!history.old) return undefined
  if (history.base !== undefined)
    return editedCodeOf(repo).length > limits.filesChanged ? limits.filesChanged : undefined
  return namesCitedIn(repo).size && codeOf(tree).length > limits.filesSearched ? limits.filesSearched : undefined
}

/** Searching all the code is costly. A change is asked only about what it removes, and a very large repository not at all. */
export function namesToCheck(doc: Doc): Claim[] {
  const {repo} = doc
  const names = namesIn(doc)
  if (names.length === 0 || !repo.history.old) return []
  const isWhole = repo.history.base === undefined
  if (isWhole && codeOf(repo.tree).length > limits.filesSearched) return []
  if (!isWhole) for (const name of ['', ...names.map(({text}) => text)]) noteRead('lost name', name)
  const asked = recorded(namesAsked, repo).value
  return names.filter(({text}) => asked.has(text) && unusedIn(repo).has(text))
}
