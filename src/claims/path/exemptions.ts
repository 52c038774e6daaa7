// Each of these is a way for a text to be right although its path fails, whether or not git shows that it once held.
import {namesRecord} from '../../documents/roles.js'
import {isInDemoFolder} from '../../documents/set-aside.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {weakMemoize} from '../../support/collections.js'
import {isFileName, isInMostProjects, isManifest} from '../../support/file-kinds.js'
import {ancestorsOf, isMarkdown, isWithin, nameOf, parentOf} from '../../support/paths.js'
import {type Failure, isAsWeakAs} from '../claim.js'
import {sourceOf} from '../source.js'
import {type PathClaim, checkPath, pathOf, pathsIn} from './check.js'
import {isAmongUnknownNames} from './origins.js'

interface Candidate extends Failure {
  doc: Doc
  claim: PathClaim
  /** As written, without a leading `./`. */
  name: string
  target: string
  /** Where git saw it go. */
  to: string | undefined
}

const createdIn = weakMemoize(
  (doc: Doc) => new Set(pathsIn(doc).flatMap(({text, wording}) => (wording === 'toBeCreated' ? text : [])))
)
const isBare = ({text, form}: PathClaim): boolean => form !== 'tree' && !/\/./.test(text)
const placeholder = /\/(?:\.(?:git)?keep|\.gitignore|README)$/

/** Whether it was a folder, and all that git ever kept there passes the test. */
function heldOnly({doc: {repo}, target}: Candidate, test: (path: string) => boolean): boolean {
  const hadFile = (filter: typeof test): boolean => Boolean(repo.history.latestChange(target, filter))
  return hadFile((path) => path !== target) && !hadFile((path) => !test(path))
}

/** It is there only at times, so nothing but its renaming makes the text wrong. */
function comesAndGoes(candidate: Candidate): boolean {
  const {doc, claim, target, proof, to} = candidate
  if (to !== undefined) return false
  if (createdIn(doc).has(claim.text)) return true
  // What a glob matches may have left git, and be each person's own now.
  const pattern = /\/[^/]*[*?].*/.exec(pathOf(claim))?.[0] ?? ''
  if (pattern && doc.repo.tree.isIgnored(target + pattern.replace(/[*?]+/g, 'any'))) return true
  if (!proof || (isFileName(target) && !isMarkdown(target))) return false
  // Git keeps no empty folder. This one had its real files on disk alone, or has run empty before.
  if (heldOnly(candidate, (path) => placeholder.test(path) || doc.repo.tree.isIgnored(path))) return true
  return doc.repo.history.wasEmptied(target + pattern, proof.brokenIn)
}

/** A skill or a prompt runs in any project, where it finds the usual files and writes notes of its own. */
function isReadersFile(candidate: Candidate): boolean {
  const {doc, claim, name, target, proof, to} = candidate
  if (!sourceOf(doc).portable || isWithin(target, doc.skill ?? '\0')) return false
  const isUsual = isInMostProjects(name) || !/[./]/.test(name)
  if (doc.advisory) return isUsual && claim.form !== 'tree'
  // Its `research.md` lies in the project's folder, and is not the prompt of that name beside it.
  const isNeighbour = target.includes('/') && parentOf(target) === parentOf(proof?.heldIn.path ?? '')
  const isNote = /^[\w-]+\.md$/.test(name) && (isNeighbour || /^[A-Z_-]+\./.test(name) || namesRecord(name))
  return isUsual || isNote || (proof !== undefined && to === undefined && heldOnly(candidate, isMarkdown))
}

/** A name that says what sort of file it is, and nothing about which. */
function isSortOfFile({doc, claim, name, target, proof, to}: Candidate): boolean {
  const {history} = doc.repo
  if (isBare(claim) && isAsWeakAs(claim, 'example') && (!to || sourceOf(doc).portable)) return true
  if (!proof?.held.loose) return false
  // What only an example had is a file that users write.
  if (proof.held.ambiguous || (isBare(claim) && isInDemoFolder(target) && !isInDemoFolder(doc.path))) return true
  const since = history.endingWith(name).filter((path) => (history.goneAt(path)?.order ?? 0) > proof.heldIn.order)
  return since.length > 4 || since.filter((path) => !since.includes(history.nextNameOf(path) ?? '')).length > 1
}

/** Its words still lead to a file that they may well mean. */
function isStillFound({doc, claim, name, target, proof, secondMatch, to}: Candidate): boolean {
  const [found, folder] = [proof ? doc.repo.tree.paths.endingWith(name) : [], parentOf(target)]
  // Of two exact places, only a file in backticks, one that is run or one that went to a third surely meant the nearer.
  const meantNearer = to ? to !== secondMatch?.target : isFileName(target) && (claim.form ?? 'script') === 'script'
  if (secondMatch && !secondMatch.loose && !meantNearer) return true
  // A skill cites what lies outside it by the end of its path.
  if (name !== target && !isWithin(target, doc.skill ?? '') && found.includes(to ?? target)) return true
  if (!isBare(claim) || found.length === 0 || nameOf(to ?? name) !== name) return false
  // A bare name is no place, unless a heading makes it one.
  if (!ancestorsOf(doc.path).includes(folder)) return !to && found.some((path) => isWithin(path, folder))
  if (!isFileName(name) || isAsWeakAs(claim, 'conditional')) return true
  return to ? linesOf(doc).some((line) => line.includes(`${nameOf(parentOf(to))}/`)) : isManifest(name)
}

/** A text that gives the right name beside the wrong one tells of the difference, in whatever language. */
function givesBothNames({doc, claim, target, proof, removal, miscased, to}: Candidate): boolean {
  // A module that was split is now a folder of its name.
  const right = miscased ?? to ?? (removal && target.replace(/\.\w+$/, ''))
  const reach = proof || !removal ? 0 : 2
  const isNear = ({line, group}: PathClaim): boolean =>
    Math.abs(line - claim.line) <= reach || (!claim.fenced && group !== undefined && group === claim.group)
  const leadsThere = (other: PathClaim): boolean => {
    const found =
      isNear(other) && other.text !== claim.text ? checkPath(other, doc.repo.tree, sourceOf(doc)) : undefined
    return found?.holds === true && found.target === right
  }
  return right !== undefined && pathsIn(doc).some(leadsThere)
}

const exemptions = [isStillFound, givesBothNames, isReadersFile, isSortOfFile, comesAndGoes]

export function isExempt(claim: PathClaim, failure: Failure, doc: Doc): boolean {
  const {target = '', removal} = failure
  const candidate = {...failure, doc, claim, name: pathOf(claim).replace(/^\.\//, ''), target, to: removal?.move?.to}
  return exemptions.some((holds) => holds(candidate)) || isAmongUnknownNames(doc, claim, failure)
}
