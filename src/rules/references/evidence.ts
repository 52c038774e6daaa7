import type {Claim, Failure} from '../../claims/claim.js'
import type {Removal, Revision} from '../../history/history.js'
import {isArchived} from '../../repo/docs.js'
import type {Repo} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {relativeTo} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Problem} from '../rule.js'

/** Where a failed claim stands, what it is worth, and its proof. */
export function placed(
  {line, column, text}: Claim,
  {severity, target, proof}: Failure
): Omit<Problem, 'subject' | 'message'> {
  const evidence = proof && {heldIn: proof.heldIn.id, ...(proof.brokenIn.id && {brokenIn: proof.brokenIn.id})}
  return {line, column, endColumn: column + text.length, severity, target, evidence}
}

const places = {
  commit: {en: 'in this commit', fr: 'dans ce commit'},
  change: {en: 'in this change', fr: 'dans cette modification'},
  'working tree': {en: 'in the working tree', fr: 'dans la copie de travail'}
}

export function describeRevision({id, date, place = 'change'}: Revision): string {
  if (!id) return say(places[place])
  return say({en: `in ${id.slice(0, 7)}, ${date}`, fr: `dans ${id.slice(0, 7)}, le ${date}`})
}

export function describeRemoval(repo: Repo, {when, move, path}: Removal): string {
  const at = describeRevision(when)
  // The header can outweigh a short page, and git then sees no move.
  const copies = move ? [move.to] : repo.tree.paths.endingWith(relativeTo(repo.levelOf(path).root, path))
  if (copies.some((copy) => isArchived(repo, copy)) && !isArchived(repo, path))
    return say({en: `was archived ${at}`, fr: `a été archivé ${at}`})
  if (!move) return say({en: `was deleted ${at}`, fr: `a été supprimé ${at}`})
  const to = quote(move.to)
  return move.later
    ? say({en: `was renamed ${at}, and is now ${to}`, fr: `a été renommé ${at}, et s’appelle maintenant ${to}`})
    : say({en: `was renamed to ${to} ${at}`, fr: `a été renommé en ${to} ${at}`})
}
