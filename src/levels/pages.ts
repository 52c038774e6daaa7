import {statusMark} from '../convention/headers.js'
import {cellOf, cellsFor, docsTables} from '../convention/indexes.js'
import type {Revision} from '../history/history.js'
import {splitTarget} from '../markdown/link-target.js'
import {type Row, type Table, insertRow} from '../markdown/tables.js'
import type {Edit} from '../model.js'
import {memoized, unique, weakMemoize} from '../support/collections.js'
import {isFileName} from '../support/file-kinds.js'
import {globBase, globMatcher, isGlob, matching, settingMatcher} from '../support/globs.js'
import {digest} from '../support/hash.js'
import {isWithin, linkTarget, nameOf, parentOf, relativeTo, resolveFrom} from '../support/paths.js'
import {appendix, docsIn} from '../repo/docs.js'
import {pathToday, referencesOf} from '../claims/references.js'
import type {Doc, Level, Repo} from '../repo/repo.js'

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

export interface IndexRow {
  index: Doc
  table: Table
  row: Row
}

export interface DocsIndex {
  top?: Doc
  /** The indexes that the top one leads to, itself included. */
  indexes: Doc[]
  reached: Set<string>
  rows: Map<string, IndexRow>
}

export function rowsOf(index: Doc): (IndexRow & {page: string})[] {
  return docsTables(index.facts.tables ?? []).flatMap((table) =>
    table.rows.flatMap((row) => {
      const cell = cellOf(table, row, 'page')
      const file = splitTarget(cell?.paths[0] ?? cell?.text.trim() ?? '')?.file
      const page =
        file &&
        [parentOf(index.path), index.level.root, '']
          .map((base) => resolveFrom(base, file))
          .find((path) => path && index.repo.doc(path))
      return page ? {index, table, row, page} : []
    })
  )
}

const indexes = weakMemoize((repo: Repo) => memoized((level: Level) => readIndex(repo, level)))

export function docsIndexOf(repo: Repo, level: Level): DocsIndex {
  return indexes(repo)(level)
}

function readIndex(repo: Repo, level: Level): DocsIndex {
  const all = docsIn(repo, level, 'docs-index')
  const tops = all.filter(({path}) => parentOf(path) === level.docs)
  const found: DocsIndex = {top: tops[0], indexes: tops, reached: new Set(), rows: new Map()}
  for (const index of found.indexes) {
    for (const row of rowsOf(index)) found.rows.set(row.page, row)
    // A link to a page that moved is mended where it stands, and must not get a second row.
    const linked = referencesOf(index).flatMap(({verdict}) => pathToday(verdict) ?? [])
    for (const path of [...linked, ...found.rows.keys()]) found.reached.add(repo.tree.realPath(path) ?? path)
    const isReached = ({path}: Doc): boolean => found.reached.has(path) || found.reached.has(parentOf(path))
    found.indexes.push(...all.filter((other) => !found.indexes.includes(other) && isReached(other)))
  }
  return found
}

/** Lists a page in the nearest index that is itself reached, with what the page's own header says. */
export function addPageRow(page: Doc): Edit | undefined {
  const candidates = docsIndexOf(page.repo, page.level).indexes.filter(({path}) => isWithin(page.path, parentOf(path)))
  const index = candidates.sort((left, right) => right.path.length - left.path.length)[0]
  if (!index || index.facts.refusal || !page.facts.page) return undefined
  const {type = '', scope, status, checked} = page.facts.page
  const name = nameOf(page.path)
    .replace(/\.\w+$/, '')
    .replace(/[[\]\\`*<]/g, '\\$&')
  const link = `[${name}](${linkTarget(relativeTo(parentOf(index.path), page.path))})`
  const table = docsTables(index.facts.tables ?? [])[0]
  if (!table) return appendix(index, `\n\n- ${link}`)
  const globs = scope.map(({glob}) => `\`${glob}\``).join(', ')
  return insertRow(
    index.path,
    table,
    cellsFor(table, {
      page: link,
      type,
      scope: globs,
      status: status ? statusMark(status) : '',
      checkedOn: checked?.iso ?? ''
    })
  )
}
