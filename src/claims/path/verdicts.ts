import type {Doc} from '../../repo/repo.js'
import {weakMemoize} from '../../support/collections.js'
import {isInMostProjects} from '../../support/file-kinds.js'
import {nameOf} from '../../support/paths.js'
import type {ClaimKind, Failure, Verdict} from '../claim.js'
import {prove} from '../prove.js'
import {isPresentTense} from '../source.js'
import {type PathClaim, checkPath} from './check.js'
import {isExempt} from './exemptions.js'

/** A bare name still finds a file that only changed folders, and a data file that left git may be written at run time. */
function mayStillBeFound(name: string, {target, removal, secondMatch}: Failure): boolean {
  if (removal?.move) return nameOf(removal.move.to) === name
  // The root's settings file went, and another of that name is there.
  if (secondMatch && target === name && /^[^/]+\.(?:ya?ml|toml|ini)$/.test(name)) return true
  return /^[^/]+\.(?:jsonl?|txt|[ct]sv|log|db|sqlite3?)$/.test(name) && !isInMostProjects(name)
}

const pathKind: ClaimKind<PathClaim> = {
  id: 'path',
  check: checkPath,
  isExempt,
  maxSeverity({form, text}, failure) {
    const blocks = form ? form === 'tree' || form === 'script' : !mayStillBeFound(text, failure)
    return blocks ? 'error' : 'warning'
  }
}

export interface ProvedPath {
  claim: PathClaim
  verdict: Verdict
}

/** The one look-up of a document's paths that every rule shares. */
export const provedPaths = weakMemoize((doc: Doc): ProvedPath[] => {
  // Below a dead folder of a drawing there is nothing more to say.
  const deadEntries = new Set<number | undefined>()
  return (doc.facts.claims?.paths ?? []).flatMap((claim) => {
    if (!(claim.form === 'task' ? doc.roles.includes('todos') : isPresentTense(doc, claim))) return []
    const verdict = deadEntries.has(claim.parent) ? undefined : prove(doc, pathKind, claim)
    // The top of a drawing may be named unlike its folder, so only history speaks against it.
    const isDead = claim.isRoot ? (verdict ? !verdict.holds && verdict.severity : claim.path) : !verdict?.holds
    if (claim.form === 'tree' && isDead) deadEntries.add(claim.line)
    return {claim, verdict}
  })
})
