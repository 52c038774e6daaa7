import {distance} from 'fastest-levenshtein'
import type {Failure} from '../../claims/claim.js'
import {isArchived} from '../../repo/docs.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {extensionOf, nameOf, parentOf, relativeTo} from '../../support/paths.js'
import {quote, suggest} from '../../support/text.js'
import {fixAdvice} from '../rule.js'
import {describeRemoval, describeRevision} from './evidence.js'

const stemOf = (path: string): string =>
  nameOf(path)
    .replace(/(?<=.)\.[^.]*$/, '')
    .toLowerCase()

/** A neighbour with nearly that name, or the one file of that name in the same part of the repository. */
function suggestion(repo: Repo, path: string, from: string): string {
  const {tree} = repo
  const stem = stemOf(path)
  const neighbours = Object.values(tree.paths.children(parentOf(path))).flat()
  const isTypo = (other: string): boolean =>
    stem.length > 3 && distance(stem, stemOf(other)) <= (stem.length > 6 ? 2 : 1)
  const extended = neighbours.filter(
    (other) =>
      extensionOf(other) === extensionOf(path) &&
      stemOf(other).split(/[-_]/).includes(stem) &&
      !/test|spec/.test(nameOf(other))
  )
  const sameNames = tree.paths
    .endingWith(nameOf(path))
    .filter(
      (other) =>
        other.endsWith(`/${path}`) || path.endsWith(`/${other}`) || other.split('/', 1)[0] === path.split('/', 1)[0]
    )
  const only = (paths: string[]): string | undefined => (paths.length === 1 ? paths[0] : undefined)
  // A link or an import that was written from the root.
  const fromRoot = from && tree.exists(relativeTo(from, path)) ? relativeTo(from, path) : undefined
  // Backticks around a link's target are a part of it.
  const unquoted = path.replace(/\/`$|`/g, '')
  const best =
    (unquoted !== path && tree.exists(unquoted) ? unquoted : fromRoot) ??
    neighbours.find((other) => stemOf(other) === stem) ??
    only(extended) ??
    only(sameNames) ??
    neighbours.find(isTypo)
  return best === undefined || best === from || isArchived(repo, best) ? '' : suggest(relativeTo(from, best))
}

/** What to say of a path that fails. `written` is how the document gives it, and `from` where a link starts. */
export function describeMissing(doc: Doc, written: string, failure: Failure, isFixable: boolean, from = ''): string {
  const {repo} = doc
  const {target = '', miscased, removal, proof} = failure
  const [name, path] = [quote(written), quote(target)]
  const shown = written.includes(target) ? name : `${name} (${path})`
  const update = isFixable ? fixAdvice() : say({en: 'Update the reference.', fr: 'Mettez la référence à jour.'})
  if (removal) {
    const isMoved = removal.move && !isArchived(repo, removal.move.to)
    const remove = say({en: 'Remove it, or name what took its place.', fr: 'Retirez-le, ou citez ce qui le remplace.'})
    const hint = removal.move ? '' : suggestion(repo, target, from)
    return `${shown} ${describeRemoval(repo, removal)}.${hint} ${isMoved ? update : remove}`
  }
  if (miscased)
    return say({
      en: `${name} differs by letter case from ${quote(miscased)}. ${update}`,
      fr: `${name} diffère de ${quote(miscased)} par la casse. ${update}`
    })
  if (proof && proof.heldIn.path !== doc.path)
    return say({
      en: `${name} led to ${path} until this file moved from ${quote(proof.heldIn.path)}. ${update}`,
      fr: `${name} menait à ${path} avant que ce fichier ne quitte ${quote(proof.heldIn.path)}. ${update}`
    })
  if (proof)
    return say({
      en: `${shown} lost its last match ${describeRevision(proof.brokenIn)}. ${update}`,
      fr: `${shown} a perdu sa dernière correspondance ${describeRevision(proof.brokenIn)}. ${update}`
    })
  const never = repo.history.gap
    ? ''
    : say({en: ', and was never committed on this branch', fr: ', et n’a jamais été commité sur cette branche'})
  const hint = suggestion(repo, target, from)
  return say({
    en: `${shown} does not exist${never}.${hint} Correct it, or remove it.`,
    fr: `${shown} n’existe pas${never}.${hint} Corrigez-le ou retirez-le.`
  })
}
