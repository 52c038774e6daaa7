import type {Doc, Repo} from '../../repo/repo.js'
import type {Tree} from '../../snapshot/tree.js'
import {weakMemoize} from '../../support/collections.js'
import type {ContentCache} from '../../support/content-cache.js'
import {readableText} from '../../support/encoding.js'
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
const stateOf = weakMemoize((tree: Tree) => digest(codeOf(tree).map(tree.snapshot.idOf).join()))
/** By content, so that an old tree costs only the files in which it differs. */
const knownWords = weakMemoize((_: ContentCache) => new Map<string, Set<string>>())

const wordsByFile = weakMemoize((tree: Tree): [string, Set<string> | undefined][] => {
  const {snapshot} = tree
  const known = knownWords(tree.memo)
  const unread = codeOf(tree).filter((path) => !known.has(snapshot.idOf(path)))
  for (let start = 0; start < unread.length; start += batchSize) {
    const batch = unread.slice(start, start + batchSize)
    snapshot.read(batch).forEach((content, index) => {
      const path = batch[index] as string
      const text = Buffer.isBuffer(content) && content.length < maxFileBytes ? readableText(content) : undefined
      if (Buffer.isBuffer(content)) known.set(snapshot.idOf(path), wordsIn(text ?? ''))
    })
  }
  return codeOf(tree).map((path) => [path, known.get(snapshot.idOf(path))])
})

/** The files of code that have a name. */
function holdersOf(tree: Tree, name: string): string[] {
  const spellings = spellingsOf(name)
  return wordsByFile(tree).flatMap(([path, words]) => (spellings.some((each) => words?.has(each)) ? path : []))
}

/** A name holds where this repository defines it. One that the code merely uses is a library's, and claims nothing. */
export const nameKind: ClaimKind<Claim> = {
  id: 'name',
  check({text}, tree) {
    const [isUsed, target] = tree.memo.remember(`name ${stateOf(tree)} ${text}`, () => {
      const holders = holdersOf(tree, text)
      const definer = holders.filter(isProductCode).find((path) => namesDefinedIn(tree.text(path) ?? '').has(text))
      return [holders.length > 0, definer ?? ''] as const
    })
    if (target) return {holds: true, target}
    return isUsed ? undefined : {holds: false, certainty: 'doubtful'}
  },
  // A component or a module may go by the name of its file.
  isExempt: ({text}, _, {repo}) =>
    codeOf(repo.tree).some((path) => `/${path}`.includes(`/${text}.`) || `/${path}`.includes(`/${text}/`)),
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
