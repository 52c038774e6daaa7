import type {PathClaim} from '../../facts/claims/claims.js'
import type {Revision, Removal} from '../../history/history.js'
import {writtenAt} from '../../history/written.js'
import type {Point} from '../../model.js'
import {isFileName} from '../../support/file-kinds.js'
import {isWithin} from '../../support/paths.js'
import type {Doc} from '../repo.js'

/** `base` is the folder that the written path was read from. */
export type Resolution =
  | {kind: 'found'; path: string; ambiguous?: boolean}
  | {kind: 'gone'; removal: Removal; base: string; ambiguous?: boolean}
  | {kind: 'miscased'; path: string; base: string}
  /** It never existed, yet is clearly meant to be here. */
  | {kind: 'missing'; path: string}
  /** It proves nothing: not a path, or not one of this repository. */
  | {kind: 'unknown'}

export const unknown: Resolution = {kind: 'unknown'}

/** Where a reference leads, or will once it has followed its file's move. */
export function pathToday(resolution: Resolution): string | undefined {
  if (resolution.kind === 'found') return resolution.path
  return resolution.kind === 'gone' ? resolution.removal.move?.to : undefined
}

export interface PathReference {
  claim: PathClaim
  resolution: Resolution
}

/** A written path, made ready for looking up. */
export interface Query {
  doc: Doc
  claim: PathClaim
  /** Without its prefix or trailing slash. */
  path: string
  bases: string[]
  /** It names its own starting point, so it is no suffix of anything. */
  anchored: boolean
}

/** Where a written path leads from one base. */
export interface Place {
  base: string
  path: string
}

/** Whether the document already had this text while the path existed. If so, the text meant that very path. */
export function citedWhileAlive(doc: Doc, text: string, path: string, gone: Revision): boolean {
  const {history} = doc.repo
  const written = writtenAt(history, doc.path, text)
  if (written.id === undefined) return gone.id === undefined
  return written.order < gone.order || (history.old?.existedAt(written.id, path) ?? false)
}

/** Git-ignored output, and what lies in a submodule or behind a link that leaves the repository. */
export function isOutOfSight({repo}: Doc, path: string): boolean {
  const {tree} = repo
  return (
    tree.realPath(path) === undefined ||
    tree.isIgnored(path) ||
    tree.isIgnored(`${path}/`) ||
    (!isFileName(path) && tree.isIgnored(`${path}/any`)) ||
    repo.isLeftOut(path)
  )
}

/** A skill mostly speaks of its user's project. Only the skill's own folder is certainly ours. */
export function isForeign({skill}: Doc, path: string): boolean {
  return skill !== undefined && !isWithin(path, skill)
}

/** Of the task list only the resume block is in the present tense, and a changelog's entries never are. */
export function isPresentTense({roles, facts}: Doc, {line}: Point): boolean {
  const holds = (span: {line: number; endLine: number}): boolean => span.line <= line && line <= span.endLine
  if (roles.includes('changelog') && facts.pillar?.entries.some(holds)) return false
  if (!roles.includes('todos') || roles.includes('map')) return true
  return facts.pillar?.resumes.some(holds) ?? false
}

/** The next step may well be to write the very file or script that it names. */
export function isNextStep({facts}: Doc, {line}: Point): boolean {
  const next = facts.pillar?.resumes[0]?.fields.next
  return next !== undefined && next.line <= line && line <= next.endLine
}

const standIn =
  /(?:^|[/._-])(?:foo|bar|baz|xx+|yyyy|nn+|example|some|something|your|my|name|path\/to|(?:feature|module|component|file)-?name|[xyz])(?:[/._-]|$)/i
const standInPrefix =
  /(?:^|\/)(?:[Mm]y|[Yy]our|Foo|New|Example|Xxx)[A-Z]|(?:^|\/)new[-_]|\[[^/]*\][^/]*$|[a-z_-]N(?![A-Za-z])|YYYY|NNN/

export function looksInvented(path: string): boolean {
  return standIn.test(path) || standInPrefix.test(path)
}
