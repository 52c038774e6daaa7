import type {Doc, Repo} from '../../repo/repo.js'
import type {Tree} from '../../snapshot/tree.js'
import {weakMemoize} from '../../support/collections.js'
import type {ContentCache} from '../../support/content-cache.js'
import {digest} from '../../support/hash.js'
import {limits} from '../../support/limits.js'
import {noteRead, recorded} from '../../support/reads.js'
import {type Claim, type ClaimKind, isAsWeakAs} from '../claim.js'
import {sourceOf} from '../source.js'
import {isCode, isProductCode, namesDefinedIn, spellingsOf, wordsIn} from './code.js'

const maxFileBytes = 500_000
const batchSize = 500

const codeOf = weakMemoize((tree: Tree) =>
  tree.paths.all.filter((path) => isCode(path) && !tree.snapshot.special.has(path))
)
const productOf = weakMemoize((tree: Tree) => codeOf(tree).filter(isProductCode))
const stateOf = weakMemoize((tree: Tree) => digest(codeOf(tree).map(tree.snapshot.idOf).join()))
/** By content, so that an old tree costs only the files in which it differs. */
const knownWords = weakMemoize((_: ContentCache) => new Map<string, Set<string>>())

/** Those of the files that have a name, comments aside. */
function holdersOf(name: string, {snapshot, memo}: Tree, files: string[]): string[] {
  const known = knownWords(memo)
  const ids = files.map(snapshot.idOf)
  const unread = files.flatMap((path, index) => (known.has(ids[index] as string) ? [] : path))
  for (let start = 0; start < unread.length; start += batchSize) {
    const batch = unread.slice(start, start + batchSize)
    snapshot.read(batch).forEach((content, index) => {
      if (!Buffer.isBuffer(content)) return
      // Names are ASCII, so the encoding does not matter.
      const text = content.length < maxFileBytes ? content.toString('latin1') : ''
      known.set(snapshot.idOf(batch[index] as string), wordsIn(text))
    })
  }
  const spellings = spellingsOf(name)
  return files.filter((_, index) => spellings.some((each) => known.get(ids[index] as string)?.has(each)))
}

/** A name holds where this repository defines it. One that the code merely uses is a library's, and claims nothing. */
export const nameKind: ClaimKind<Claim> = {
  id: 'name',
  check({text}, tree) {
    const [isUsed, target] = tree.memo.remember(`name ${stateOf(tree)} ${text}`, () => {
      const holders = holdersOf(text, tree, productOf(tree))
      const definer = holders.find((path) => namesDefinedIn(tree.text(path) ?? '').has(text))
      return [holders.length > 0, definer ?? ''] as const
    })
    if (target) return {holds: true, target}
    return isUsed ? undefined : {holds: false, certainty: 'doubtful'}
  },
  // It may live on in tests or settings, or as the name of a file.
  isExempt: ({text}, _, {repo: {tree}}) =>
    codeOf(tree).some((path) => path.split(/[/.]/).includes(text)) ||
    tree.memo.remember(`used ${stateOf(tree)} ${text}`, () => holdersOf(text, tree, codeOf(tree)).length > 0),
  maxSeverity: () => 'warning'
}

const maxFilesChanged = 500

/** What the files that a change touches defined before it, and no longer mention. */
export const namesLostBy = weakMemoize(({tree, history}: Pick<Repo, 'tree' | 'history'>): Set<string> => {
  const {base, old} = history
  const changes = history
    .changesSinceBase()
    .filter(({id, oldId}) => id !== oldId)
    .slice(0, maxFilesChanged)
  const before = changes.flatMap(({path, from = path, status}) =>
    status !== 'added' && isProductCode(from) ? from : []
  )
  const defined =
    base && before.length ? (old?.textsAt(base, before) ?? []).flatMap((text) => [...namesDefinedIn(text ?? '')]) : []
  const after = defined.length
    ? changes.filter(({path}) => isCode(path)).map(({path}) => wordsIn(tree.text(path) ?? ''))
    : []
  return new Set(defined.filter((name) => !spellingsOf(name).some((each) => after.some((words) => words.has(each)))))
})

/** Searching all the code is costly. A change is asked only about what it removes, and a very large repository not at all. */
export function namesToCheck(doc: Doc): Claim[] {
  const {repo, facts} = doc
  const names = (facts.claims?.names ?? []).filter((claim) => !isAsWeakAs(claim, 'prohibited'))
  if (names.length === 0 || sourceOf(doc).reach || !repo.history.old) return []
  if (repo.history.base === undefined) return codeOf(repo.tree).length > limits.filesSearched ? [] : names
  noteRead('lost name')
  for (const {text} of names) noteRead('lost name', text)
  const lost = recorded(namesLostBy, repo).value
  return names.filter(({text}) => lost.has(text))
}
