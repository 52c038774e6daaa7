import {isInDemoFolder} from '../documents/set-aside.js'
import type {History, Removal} from '../history/history.js'
import type {Commit} from '../history/timeline.js'
import {exactly, wordsAt} from '../history/words.js'
import {type Witness, hasOneVersion, recentWitnesses, wasRenamed, writtenAt} from '../history/written.js'
import type {Point} from '../model.js'
import {isArchived} from '../repo/docs.js'
import type {Doc, Repo} from '../repo/repo.js'
import {weakMemoize} from '../support/collections.js'
import {isGlob} from '../support/globs.js'
import {digest} from '../support/hash.js'
import {isWithin} from '../support/paths.js'
import {spansLine} from '../support/text.js'
import type {Claim, ClaimKind, Fails, Failure, Holds, Proof, Verdict} from './claim.js'
import {borrowedSkills} from './path/origins.js'
import {isIgnoredOrExternal, isOutOfReach, isPresentTense, sourceOf} from './source.js'

/**
 * The only code that grants a severity to a claim. It blocks when its syntax makes it one, or when the same words,
 * checked by the same code, held at a commit where they stood and fail now.
 */
export function prove<Data extends Claim>(doc: Doc, kind: ClaimKind<Data>, claim: Data): Verdict {
  const now = kind.check(claim, doc.repo.tree, sourceOf(doc))
  const proof = now && mayHaveHeld(doc, now) ? findProof(doc, kind, claim, now) : undefined
  if (!now || (now.holds && !proof)) return now
  const failure = weigh(doc, claim, now.holds ? {holds: false, certainty: 'doubtful', secondMatch: now} : now, proof)
  if (!failure.severity) return failure
  if (isOutput(doc.repo, failure) || kind.isExempt?.(claim, failure, doc)) return failure.secondMatch
  if (isOthersText(doc, failure) || isLogged(doc, claim, failure))
    return {...failure, severity: 'notice', movedTo: undefined}
  return proof && kind.maxSeverity ? {...failure, severity: kind.maxSeverity(claim, failure, doc)} : failure
}

/** What git now ignores is still there, as output. */
function isOutput(repo: Repo, {target = '', places = [], sought, proof, removal}: Failure): boolean {
  const wasGuessed = sought !== undefined && (!proof || (!removal?.move && (proof.held.loose ?? !sought.includes('/'))))
  const next = removal && !removal.move ? repo.history.nextNameOf(target) : undefined
  const paths = [...(proof ? [target, next ?? target] : []), ...(wasGuessed ? places : [])]
  return paths.some((path) => isIgnoredOrExternal(repo, path))
}

/** A skill that was copied in was written for another repository, where it may be right. */
function isOthersText(doc: Doc, {proof, certainty}: Failure): boolean {
  if (doc.skill === undefined || !proof || certainty === 'explicit') return false
  return !isWithin(proof.held.target, doc.skill) && borrowedSkills(doc.repo)(doc.skill)
}

/** An entry in a log was right on its day. In a pillar or a page of the docs, the convention says what is past. */
function isLogged({facts, roles}: Doc, {line}: Point, {certainty}: Failure): boolean {
  if (certainty === 'explicit' || facts.pillar || roles.includes('page')) return false
  return facts.logEntries?.some((entry) => spansLine(entry, line)) ?? false
}

/** Those of a document's claims of one kind that are findings. */
export function failuresOf<Data extends Claim>(
  doc: Doc,
  kind: ClaimKind<Data>,
  claims: Data[] = []
): [Data, Failure][] {
  return claims.flatMap((claim): [Data, Failure][] => {
    const verdict = isPresentTense(doc, claim) ? prove(doc, kind, claim) : undefined
    return verdict && !verdict.holds && verdict.severity ? [[claim, verdict]] : []
  })
}

/** What a failing claim is worth, and whether it may be rewritten. */
export function weigh(doc: Doc, claim: Claim, fails: Fails, proof?: Proof): Failure {
  const {tree, history} = doc.repo
  const former = fails.inventoried ? fails.places?.find((place) => history.goneAt(place)) : undefined
  const target = proof?.held.target ?? former ?? fails.miscased ?? fails.target
  const isSure = proof !== undefined || former !== undefined || fails.certainty === 'explicit'
  const isLikely = fails.certainty === 'likely' && !doc.advisory && !isInDemoFolder(doc.path) && !isNextStep(doc, claim)
  // A published skill speaks of its user's project, whatever this repository happens to hold.
  const isAway = isOutOfReach(sourceOf(doc), target)
  if (isAway ? fails.certainty !== 'explicit' : !isSure && !isLikely) return fails
  // What was broken when it was installed is its author's to mend, and the next update would undo a fix.
  if (sourceOf(doc).installed && (isAway || !proof)) return {...fails, severity: 'notice'}
  if (isAway) return {...fails, severity: 'warning'}
  const removal = target === undefined || tree.exists(target) ? undefined : history.removalOf(target)
  const leftBehind = proof && proof.heldIn.path !== doc.path ? target : undefined
  const movedTo = isSure ? (fails.miscased ?? (removal ? destinationOf(doc, removal) : leftBehind)) : undefined
  return {...fails, target, severity: isSure ? 'error' : 'warning', proof, removal, movedTo}
}

/** The next step may well be to write the very file or script that it names. */
export function isNextStep({facts}: Doc, {line}: Point): boolean {
  const next = facts.pillar?.resumes[0]?.fields.next
  return next !== undefined && spansLine(next, line)
}

const attic = /(?:^|\/)[._]?(?:archived?|deprecated|obsolete|attic|trash)\//i

/** A file that was put away, in a folder or under a further extension such as `.bak`, is not to be cited at all. */
function destinationOf({repo}: Doc, {path, move}: Removal): string | undefined {
  if (!move?.certain || move.to.startsWith(`${path}.`)) return undefined
  return isArchived(repo, move.to) || (attic.test(move.to) && !attic.test(path)) ? undefined : move.to
}

/** Asks only the timeline, so that a clean repository never pays for dating. */
function mayHaveHeld(doc: Doc, now: Holds | Fails): boolean {
  const {history} = doc.repo
  const isInReach = (path: string | undefined): boolean => !isOutOfReach(sourceOf(doc), path)
  if (now.holds) return now.places?.some((place) => isInReach(place) && history.goneAt(place)) ?? false
  const ends = now.sought === undefined ? now.places : [now.sought]
  const isKnown = (end: string): boolean =>
    history.endingWith(end).some(isInReach) || (history.pendingChange(end) !== undefined && isInReach(end))
  return ends?.some(isKnown) ?? isInReach(undefined)
}

const textOf = weakMemoize(({repo, path}: Doc) => (repo.tree.text(path) ?? '').split('\n'))

/** Since when the document has had the claim's words. Undefined for words that are not committed. */
export function dateOf(doc: Doc, claim: Claim, stem?: string): Witness | undefined {
  return writtenAt(doc.repo.history, doc, wordsAt(textOf(doc), claim, stem))
}

/** Text often comes before its code. So it is tried again where a name came in, or right before a path went. */
function secondChance(history: History, now: Holds | Fails, written: Witness): Commit | undefined {
  const {places = []} = now
  if (!now.holds && now.sought === undefined)
    return now.needle === undefined ? undefined : history.firstMention(written.id, places, now.needle)
  const removal = places.map((place) => history.goneAt(place)).find((gone) => gone && gone.order > written.order)
  return removal?.id ? history.parentOf(removal.id) : undefined
}

/** Dating reads every version of a document, so what cannot have held is ruled out first. */
function isWorthDating<Data extends Claim>(
  doc: Doc,
  {ownText}: ClaimKind<Data>,
  {text}: Data,
  now: Holds | Fails
): boolean {
  const {history, tree} = doc.repo
  if (ownText) return writtenAt(history, doc, {...exactly(ownText), recurs: false}) !== undefined
  if (now.holds || now.sought === undefined || isGlob(text)) return true
  // A path breaks when something of its name goes, or when its document moves.
  return history.endingWith(now.sought).some((path) => !tree.exists(path)) || wasRenamed(history, doc.path)
}

function findProof<Data extends Claim>(
  doc: Doc,
  kind: ClaimKind<Data>,
  claim: Data,
  now: Holds | Fails
): Proof | undefined {
  const {history} = doc.repo
  if (kind.ownText && hasOneVersion(history, doc.path)) return undefined
  const checkAt = (id: string, path: string): Holds | undefined => {
    const source = sourceOf(doc, path)
    const question = `${kind.id} ${digest(JSON.stringify([{...claim, line: 0, column: 0}, source]))}`
    const then = history.old?.ask(
      id,
      question,
      (tree) => kind.check(claim, tree, source),
      kind.ownText ? path : undefined
    )
    return then?.holds ? then : undefined
  }
  // A claim that still holds is broken only if it was about a nearer file, for which another now stands in.
  const heldAt = ({id, path}: Witness, mayBeLoose = false): Holds | undefined => {
    const held = checkAt(id, path)
    const counts = now.holds ? held && now.places?.includes(held.target) : held && (mayBeLoose || !held.loose)
    return counts ? held : undefined
  }

  for (const heldIn of recentWitnesses(history, doc.path, () => wordsAt(textOf(doc), claim))) {
    // The base of a shallow clone is the oldest commit that is known to have the words.
    const held = heldAt(heldIn, heldIn.order === 0)
    if (held) return {held, heldIn, brokenIn: history.uncommitted}
  }
  const written = isWorthDating(doc, kind, claim, now) ? dateOf(doc, claim) : undefined
  if (!written) return undefined
  const hasChanged = (end: string): boolean =>
    history.endingWith(end).some((path) => history.mayHaveChangedSince(path, written))
  if (!now.holds && now.sought === undefined && now.places && !now.places.some(hasChanged)) return undefined

  let [heldIn, held] = [written, heldAt(written, true)]
  const later = held ? undefined : secondChance(history, now, written)
  if (later) held = heldAt((heldIn = {...later, path: written.path}))
  if (!held) return undefined
  const {target} = held
  const brokenIn =
    (doc.repo.tree.exists(target) ? undefined : history.goneAt(target)) ??
    history.firstChange(heldIn.id, [target, doc.path], (id) => !checkAt(id, doc.path))
  return {held, heldIn, brokenIn}
}
