import {distance} from 'fastest-levenshtein'
import type {Revision, Removal} from '../../history/history.js'
import {isArchived} from '../../repo/docs.js'
import type {Resolution} from '../../repo/references/resolution.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {nameOf, parentOf, relativeTo} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Edit} from '../../model.js'
import {type Problem, fixAdvice} from '../rule.js'

export function describeMoment({id, date, place}: Revision): string {
  return id ? `in ${id.slice(0, 7)}, ${date}` : (place ?? 'in this change')
}

export function describeRemoval(repo: Repo, {when, move, path}: Removal): string {
  // The header can outweigh a short page, and git then sees no move.
  const copies = move ? [move.to] : repo.tree.paths.endingWith(relativeTo(repo.levelOf(path).root, path))
  if (copies.some((copy) => isArchived(repo, copy)) && !isArchived(repo, path))
    return `was archived ${describeMoment(when)}`
  if (!move) return `was deleted ${describeMoment(when)}`
  if (move.later) return `was renamed ${describeMoment(when)}, and is now ${quote(move.to)}`
  return `was renamed to ${quote(move.to)} ${describeMoment(when)}`
}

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
    (other) => stemOf(other).split(/[-_]/).includes(stem) && !/test|spec/.test(nameOf(other))
  )
  const namesakes = tree.paths
    .endingWith(nameOf(path))
    .filter(
      (other) =>
        other.endsWith(`/${path}`) || path.endsWith(`/${other}`) || other.split('/', 1)[0] === path.split('/', 1)[0]
    )
  const only = (paths: string[]): string | undefined => (paths.length === 1 ? paths[0] : undefined)
  // A link or an import that was written from the root.
  const fromRoot = from && tree.exists(relativeTo(from, path)) ? relativeTo(from, path) : undefined
  const best =
    fromRoot ??
    neighbours.find((other) => stemOf(other) === stem) ??
    only(extended) ??
    only(namesakes) ??
    neighbours.find(isTypo)
  return best === undefined || isArchived(repo, best) ? '' : ` Did you mean ${quote(relativeTo(from, best))}?`
}

type Verdict = Pick<Problem, 'message' | 'fix' | 'target'>

/** What to say of a path that does not resolve. `written` is how the document gives it, and `from` where a link starts. */
export function deadReference(
  {repo}: Doc,
  written: string,
  resolution: Resolution,
  rewrite: () => Edit | undefined,
  from = ''
): Verdict | undefined {
  if (resolution.kind === 'found' || resolution.kind === 'unknown') return undefined
  const whole = resolution.kind === 'gone' ? resolution.removal.path : resolution.path
  const shown =
    resolution.kind === 'miscased' || written.includes(whole) ? quote(written) : `${quote(written)} (${quote(whole)})`
  if (resolution.kind === 'missing') {
    const proof = repo.history.gap ? 'does not exist' : 'does not exist, and was never committed on this branch'
    return {
      target: resolution.path,
      message: `${shown} ${proof}.${suggestion(repo, resolution.path, from)} Correct it, or remove it.`
    }
  }
  const fix = rewrite()
  if (resolution.kind === 'miscased') {
    return {
      fix,
      target: resolution.path,
      message: `${shown} differs by letter case from ${quote(resolution.path)}. ${fix ? fixAdvice() : 'Correct it.'}`
    }
  }
  const {removal} = resolution
  const isMoved = removal.move && !isArchived(repo, removal.move.to)
  const remedy = fix ? fixAdvice() : isMoved ? 'Update the reference.' : 'Remove it, or name what took its place.'
  return {
    fix,
    target: removal.path,
    message: `${shown} ${describeRemoval(repo, removal)}.${removal.move ? '' : suggestion(repo, removal.path, from)} ${remedy}`
  }
}
