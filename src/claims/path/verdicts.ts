import type {Severity} from '../../model.js'
import type {Doc} from '../../repo/repo.js'
import {weakMemoize} from '../../support/collections.js'
import {isFileName, isInMostProjects} from '../../support/file-kinds.js'
import {isMarkdown, nameOf} from '../../support/paths.js'
import {type ClaimKind, type Failure, type Verdict, isAsWeakAs} from '../claim.js'
import {prove} from '../prove.js'
import {isPresentTense} from '../source.js'
import {type PathClaim, checkPath, pathOf, pathsIn} from './check.js'
import {isExempt} from './exemptions.js'

const dataFile = /^[^/]+\.(?:jsonl?|txt|[ct]sv|log|db|sqlite3?)$/

/** Its file went, and its words may be right all the same, as the end of another path. */
function mayBeShorthand(claim: PathClaim, {target, removal, secondMatch}: Failure, doc: Doc): boolean {
  const {form, text} = claim
  const wentDeeper = removal?.move?.to.endsWith(`/${pathOf(claim)}`) ?? false
  // Prose for people leaves out the first folders. A name alone is more often taken for a neighbour.
  if (wentDeeper && pathOf(claim).includes('/') && (form ? form === 'text' : doc.advisory)) return true
  if (form) return false
  // What the root had may now be each package's.
  const isEachOnes = text.includes('/') ? secondMatch?.ambiguous : secondMatch && /\.(?:ya?ml|toml|ini)$/.test(text)
  return Boolean(isEachOnes) && target === pathOf(claim) && (wentDeeper || !removal?.move)
}

/** A proven path blocks, unless its sentence may be right without it. */
function maxSeverity(claim: PathClaim, failure: Failure, doc: Doc): Severity {
  const {form, text} = claim
  if (mayBeShorthand(claim, failure, doc)) return 'notice'
  if (form && form !== 'tree') return form === 'script' ? 'error' : 'warning'
  // A bare name still finds a file that only changed folders.
  if (failure.removal?.move) return !form && nameOf(failure.removal.move.to) === text ? 'warning' : 'error'
  // Data that left git may be written at run time, and a note that was given as an example was not meant to stay.
  const isPassing = isMarkdown(text) ? isAsWeakAs(claim, 'example') : dataFile.test(text) && !isInMostProjects(text)
  if (isPassing && !form) return 'notice'
  // An example makes its point without the file, and so does the ban on a folder.
  return isAsWeakAs(claim, isFileName(text) ? 'example' : 'prohibited') ? 'warning' : 'error'
}

const pathKind: ClaimKind<PathClaim> = {id: 'path', check: checkPath, isExempt, maxSeverity}

export interface ProvedPath {
  claim: PathClaim
  verdict: Verdict
}

/** The one look-up of a document's paths that every rule shares. */
export const provedPaths = weakMemoize((doc: Doc): ProvedPath[] => {
  // Below a dead folder of a drawing there is nothing more to say.
  const deadEntries = new Set<number | undefined>()
  return pathsIn(doc).flatMap((claim) => {
    if (!(claim.form === 'task' ? doc.roles.includes('todos') : isPresentTense(doc, claim))) return []
    const verdict = deadEntries.has(claim.parent) ? undefined : prove(doc, pathKind, claim)
    // The top of a drawing may be named unlike its folder, so only history speaks against it.
    const isDead = claim.isRoot ? (verdict ? !verdict.holds && verdict.severity : claim.path) : !verdict?.holds
    if (claim.form === 'tree' && isDead) deadEntries.add(claim.line)
    return {claim, verdict}
  })
})
