// Each of these is a way for a text to be right although its path fails, whether or not git shows that it once held.
import {namesRecord} from '../../documents/roles.js'
import {isInDemoFolder} from '../../documents/set-aside.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {groupBy, memoized, weakMemoize} from '../../support/collections.js'
import {isFileName, isInMostProjects, isManifest} from '../../support/file-kinds.js'
import {isGlob} from '../../support/globs.js'
import {ancestorsOf, isMarkdown, isWithin, nameOf, parentOf} from '../../support/paths.js'
import {type Failure, isAsWeakAs} from '../claim.js'
import {isIgnoredOrExternal, sourceOf} from '../source.js'
import {type PathClaim, checkPath, pathOf} from './check.js'
import {originOf, tally} from './origins.js'

interface Candidate extends Failure {
  doc: Doc
  claim: PathClaim
  /** As written, without a leading `./`. */
  name: string
  target: string
  isRenamed: boolean
}

const claimsOf = (doc: Doc): PathClaim[] => doc.facts.claims?.paths ?? []
const groupsOf = weakMemoize((doc: Doc) => groupBy(claimsOf(doc), ({group, line}) => group ?? line))
const createdIn = weakMemoize(
  (doc: Doc) => new Set(claimsOf(doc).flatMap(({text, wording}) => (wording === 'toBeCreated' ? text : [])))
)
const check = (doc: Doc, claim: PathClaim): ReturnType<typeof checkPath> =>
  checkPath(claim, doc.repo.tree, sourceOf(doc))

const isBare = ({text, form}: PathClaim): boolean => form !== 'tree' && !/\/./.test(text)

/** What git now ignores is still there as output. */
function isOutput({doc, claim, target, proof, places = [], isRenamed}: Candidate): boolean {
  const wasGuessed = isBare(claim) || proof?.held.loose
  const elsewhere = isRenamed ? [] : [doc.repo.history.nextNameOf(target) ?? target, ...(wasGuessed ? places : [])]
  const names = proof ? [target, ...elsewhere] : places
  return names.some((path) => isIgnoredOrExternal(doc.repo, path))
}

/** `src/db` for `src/db.ts`. */
function isModuleName({doc, claim, target}: Candidate): boolean {
  if (isFileName(target) || claim.text.endsWith('/')) return false
  return doc.repo.tree.paths.children(parentOf(target)).files.some((file) => file.startsWith(`${target}.`))
}

/** A file that the document says to create comes and goes. Only its renaming makes the text wrong. */
function isToBeCreated({doc, claim, isRenamed}: Candidate): boolean {
  return !isRenamed && createdIn(doc).has(claim.text)
}

/** A text that gives the right name beside the wrong one tells of the difference, in whatever language. */
function givesBothNames({doc, claim, target, proof, removal, miscased}: Candidate): boolean {
  // A module that was split is now a folder of its name.
  const right = miscased ?? (removal && (removal.move?.to ?? target.replace(/\.\w+$/, '')))
  const reach = proof || !removal ? 0 : 2
  const leadsThere = (other: PathClaim): boolean => {
    const found =
      Math.abs(other.line - claim.line) <= reach && other.text !== claim.text ? check(doc, other) : undefined
    return found?.holds === true && found.target === right
  }
  return right !== undefined && claimsOf(doc).some(leadsThere)
}

/** A bare name is no place. It survives a move, unless it is a file's and the text knows nothing of its new folder. */
function isStillAName({doc, claim, name, target, proof, removal}: Candidate): boolean {
  if (!proof || !isBare(claim)) return false
  const to = removal?.move?.to
  const folder = parentOf(target)
  // A heading makes it a place. With no move to show, it need only be somewhere in that folder.
  if (!ancestorsOf(doc.path).includes(folder))
    return to === undefined && doc.repo.tree.paths.endingWith(name).some((path) => isWithin(path, folder))
  if (nameOf(to ?? name) !== name || doc.repo.tree.paths.endingWith(name).length === 0) return false
  if (!isFileName(name) || isAsWeakAs(claim, 'conditional')) return true
  return to ? linesOf(doc).some((line) => line.includes(`${nameOf(parentOf(to))}/`)) : isManifest(name)
}

/** A path from the root that several packages now have has become a pattern that each of them follows. */
function isInEveryPackage({doc, name, target, removal}: Candidate): boolean {
  const isSameName = removal?.move?.to.endsWith(`/${name}`) ?? true
  return target === name && isSameName && name.includes('/') && doc.repo.tree.paths.endingWith(name).length > 1
}

/** A skill names another's file by that skill's name, in whichever category it is kept. */
function isInAnotherSkill({doc, name, target, removal}: Candidate): boolean {
  const to = removal?.move?.to ?? ''
  const skill = to.slice(0, -name.length) + name.split('/', 1).join()
  return name !== target && to.endsWith(`/${name}`) && doc.repo.tree.exists(`${skill}/SKILL.md`)
}

/** A name that says what sort of file it is, and nothing about which. */
function isSortOfFile({doc, claim, name, target, proof, isRenamed}: Candidate): boolean {
  const {history} = doc.repo
  const {portable, skill} = sourceOf(doc)
  if (portable && !isWithin(target, skill ?? '\0') && (isInMostProjects(name) || !/[./]/.test(name))) return true
  if (isBare(claim) && (portable || !isRenamed) && isAsWeakAs(claim, 'example')) return true
  if (!proof?.held.loose) return false
  // What only an example had is a file that users write.
  if (isBare(claim) && isInDemoFolder(target) && !isInDemoFolder(doc.path)) return true
  const since = history.endingWith(name).filter((path) => (history.goneAt(path)?.order ?? 0) > proof.heldIn.order)
  const distinct = (): string[] => since.filter((path) => !since.includes(history.nextNameOf(path) ?? ''))
  return Boolean(proof.held.ambiguous) || since.length > 4 || (since.length > 1 && distinct().length > 1)
}

/** A skill or a prompt writes notes as well as reads them: a `REVIEW.md`, a `plan.md`, or a folder of nothing else. */
function isWorkingNote({doc, claim, name, target, proof, isRenamed}: Candidate): boolean {
  const {portable, skill} = sourceOf(doc)
  if (!portable || doc.advisory || isWithin(target, skill ?? '\0')) return false
  // A prompt runs in the project's folder, so its `research.md` is not the prompt of that name that lies beside it.
  const isNeighbour = target.includes('/') && parentOf(target) === parentOf(proof?.heldIn.path ?? '')
  if (/^[\w-]+\.md$/.test(name) && (isNeighbour || /^[A-Z_-]+\./.test(name) || namesRecord(name))) return true
  if (!proof || isRenamed) return false
  if (isFileName(target)) return isMarkdown(target) && isAsWeakAs(claim, 'example')
  return !doc.repo.history.latestChange(target, (path) => !isMarkdown(path))
}

/** A note that went before and came back will again. So will a folder, which git does not keep once it is cleared. */
function isRefilled({doc, claim, target, proof, isRenamed}: Candidate): boolean {
  if (!proof || isRenamed || (isFileName(target) && !isMarkdown(target))) return false
  const glob = target + (/\/[^/]*[*?].*/.exec(pathOf(claim))?.[0] ?? '')
  return doc.repo.history.wasEmptied(glob, proof.brokenIn)
}

/** Git held only what kept the folder from being empty, or what it now ignores. The real files are on disk. */
function isFilledOnDisk({doc: {repo}, target, proof, isRenamed}: Candidate): boolean {
  const hadFile = (test: (path: string) => boolean): boolean => Boolean(repo.history.latestChange(target, test))
  const isContent = (path: string): boolean =>
    !/\/(?:\.(?:git)?keep|\.gitignore|README)$/.test(path) && !repo.tree.isIgnored(path)
  return Boolean(proof) && !isRenamed && hadFile((path) => path !== target) && !hadFile(isContent)
}

const originsIn = weakMemoize((doc: Doc) =>
  memoized((group: number) => tally((groupsOf(doc).get(group) ?? []).map((claim) => originOf(doc, claim))))
)

/** Its sentence lists branches, say, or its drawing is an illustration. */
function isAmongUnknownNames({doc, claim, proof}: Candidate): boolean {
  const {here, elsewhere, never} = originsIn(doc)(claim.group ?? claim.line)
  return claim.form === 'tree' && !proof ? never * 2 > here + elsewhere : never > Math.max(1, here + elsewhere)
}

/** With no proof, only a neighbour that is there shows which folder an entry was drawn in. */
function isUnplacedEntry({doc, claim, target, certainty, proof, removal}: Candidate): boolean {
  if (claim.form !== 'tree' || proof || removal || certainty !== 'likely') return false
  return !groupsOf(doc)
    .get(claim.group ?? 0)
    ?.some((other) => {
      const found = other.parent === claim.parent ? check(doc, other) : undefined
      return found?.holds && !found.loose && parentOf(found.target) === parentOf(target)
    })
}

/** Its file is where it was, and its document has not moved away from it: only where it was read from is no longer known. */
function isStillThere({doc, name, target, proof}: Candidate): boolean {
  const hasStayed = proof?.heldIn.path === doc.path || proof?.held.loose === true
  return hasStayed && !isGlob(name) && doc.repo.tree.paths.hasFile(target)
}

/** It leads exactly to another place today. Only a file in backticks, or one that is run, surely meant the nearer one. */
function meansTheOther({claim: {form}, target, secondMatch, isRenamed}: Candidate): boolean {
  const isSure = isFileName(target) && (form === undefined || form === 'script')
  return secondMatch !== undefined && !secondMatch.loose && !isRenamed && !isSure
}

const exemptions = [
  isStillThere,
  meansTheOther,
  isOutput,
  isModuleName,
  isToBeCreated,
  givesBothNames,
  isStillAName,
  isInEveryPackage,
  isInAnotherSkill,
  isSortOfFile,
  isWorkingNote,
  isRefilled,
  isFilledOnDisk,
  isAmongUnknownNames,
  isUnplacedEntry
]

export function isExempt(claim: PathClaim, failure: Failure, doc: Doc): boolean {
  const {target = '', removal} = failure
  const name = pathOf(claim).replace(/^\.\//, '')
  const candidate = {...failure, doc, claim, name, target, isRenamed: removal?.move !== undefined}
  return exemptions.some((holds) => holds(candidate))
}
