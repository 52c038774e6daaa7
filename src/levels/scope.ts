import type {Revision} from '../history/history.js'
import type {Edit} from '../model.js'
import {isArchived, linesOf, replacement} from '../repo/docs.js'
import type {Doc} from '../repo/repo.js'
import {unique, weakMemoize} from '../support/collections.js'
import {isFileName} from '../support/file-kinds.js'
import {globBase, globMatcher, isGlob, matching, settingMatcher} from '../support/globs.js'
import {digest} from '../support/hash.js'
import {isWithin, relativeTo, resolveFrom} from '../support/paths.js'

export interface ScopeGlob {
  written: string
  line: number
  /** From the repository's root. */
  glob: string
  files: readonly string[]
}

/** The globs of a page's scope. Other code spans there are a procedure's prose. */
export const scopeOf = weakMemoize((doc: Doc): ScopeGlob[] => {
  const {tree} = doc.repo
  const isProcedure = /^proc/i.test(doc.facts.page?.type ?? '')
  return (doc.facts.page?.scope ?? []).flatMap(({glob: written, line}) => {
    const cleaned = written.replaceAll('\\', '/').replace(/:\d+(?:-\d+)?$/, '')
    const places = unique([doc.level.root, '']).flatMap((base) => resolveFrom(base, cleaned) ?? [])
    for (const glob of places) {
      const found = matching(tree.paths, isGlob(glob) ? glob : (tree.realPath(glob) ?? glob))
      if (found.length) return {written, line, glob, files: found}
    }
    const isPathLike = isGlob(cleaned) || isFileName(cleaned) || (cleaned.includes('/') && !isProcedure)
    const isOurs =
      !/[<>\s]|^[~/]|:\/\//.test(cleaned) && places.every((glob) => tree.realPath(globBase(glob)) !== undefined)
    return isPathLike && isOurs && places[0] !== undefined ? {written, line, glob: places[0], files: []} : []
  })
})

/** The convention's own files are left out of a scope: updating them must not make a page stale. */
function isSubject(doc: Doc, path: string): boolean {
  const {repo, level} = doc
  const isConventionFile = [level.map, level.todos, level.changelog, level.docs, level.archives].some(
    (own) => own !== undefined && isWithin(path, own)
  )
  return !isConventionFile && !repo.isLeftOut(path) && !exclusionsOf(doc)(path)
}

const exclusionsOf = weakMemoize(({facts, level}: Doc) => settingMatcher(facts.page?.excluded ?? [], level.root))

/** The files in a page's scope that changed or went after a revision. */
export function changedInScope(doc: Doc, since: Revision): string[] {
  const {history} = doc.repo
  const changed = scopeOf(doc).flatMap(({glob, files}) => {
    const later = files.length ? history.changedAfter(since, globBase(glob)) : []
    return later.length ? later.filter(globMatcher(glob)) : []
  })
  return unique(changed)
    .filter((path) => isSubject(doc, path))
    .sort()
}

/** Of the names and text in a page's scope, whatever their line ends. Undefined when it has no files. */
export function scopeDigest(doc: Doc): string | undefined {
  const {tree} = doc.repo
  const paths = unique(scopeOf(doc).flatMap((scope) => scope.files))
    .filter((path) => isSubject(doc, path))
    .sort()
  const contents = paths.map(
    (path) => `${relativeTo(doc.level.root, path)} ${tree.derive(path, 'digest', digest) ?? tree.snapshot.idOf(path)}`
  )
  return paths.length ? digest(contents.join('\n'), 12) : undefined
}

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
