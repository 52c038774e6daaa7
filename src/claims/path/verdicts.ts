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

/** A proven path blocks, unless its sentence may be right without it. */
function maxSeverity(claim: PathClaim, {target, removal, secondMatch}: Failure, doc: Doc): Severity {
  const {form, text} = claim
  if (form === 'tree' || form === 'script') return 'error'
  // Prose for people often gives only the end of a path, and that is still right for a file that went deeper.
  const isProse = form ? form === 'text' : doc.advisory
  if (isProse && removal?.move?.to.endsWith(`/${pathOf(claim)}`)) return 'notice'
  if (form) return 'warning'
  // A bare name still finds a file that only changed folders.
  if (removal?.move && nameOf(removal.move.to) === text) return 'warning'
  // What the root had may now be each package's.
  const isEachOnes = text.includes('/') ? secondMatch?.ambiguous : secondMatch && /\.(?:ya?ml|toml|ini)$/.test(text)
  const severity = isEachOnes && target === pathOf(claim) ? 'warning' : 'error'
  if (removal?.move) return removal.move.to.endsWith(`/${target}`) ? severity : 'error'
  // Data that left git may be written at run time, and a note that was given as an example was not meant to stay.
  if (isMarkdown(text) ? isAsWeakAs(claim, 'example') : dataFile.test(text) && !isInMostProjects(text)) return 'notice'
  // An example makes its point without the file, and so does the ban on a folder.
  return isAsWeakAs(claim, isFileName(text) ? 'example' : 'prohibited') ? 'warning' : severity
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
