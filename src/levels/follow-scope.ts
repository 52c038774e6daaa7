import type {Edit} from '../model.js'
import {isArchived, linesOf, replacement} from '../repo/docs.js'
import type {Doc} from '../repo/repo.js'
import {unique} from '../support/collections.js'
import {globBase, matching} from '../support/globs.js'
import {isWithin, relativeTo, resolveFrom} from '../support/paths.js'

/** The edit that makes a glob of a scope, written on this line, follow the certain rename of its file or folder. */
export function followScope(doc: Doc, line: number, written: string): Edit | undefined {
  const {repo, level} = doc
  const base = globBase(written).replace(/\/$/, '')
  for (const root of unique([level.root, ''])) {
    const from = resolveFrom(root, base)
    if (!from || repo.tree.exists(from)) continue
    const {move} = repo.history.removalOf(from) ?? {}
    if (!move?.certain || isArchived(repo, move.to) || /[`|*?{\s]/.test(move.to)) continue
    const rest = written.slice(base.length)
    if (matching(repo.tree.paths, (move.to + rest).replace(/\/$/, '')).length === 0) continue
    const column = (linesOf(doc)[line - 1] ?? '').indexOf(`\`${written}\``) + 2
    return replacement(
      doc,
      {line, column},
      written,
      (isWithin(move.to, root) ? relativeTo(root, move.to) : move.to) + rest
    )
  }
  return undefined
}
