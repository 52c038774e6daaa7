import {detectJournal} from '../convention/changelog.js'
import type {Journal} from '../convention/block.js'
import type {Language} from '../convention/labels.js'
import type {Edit, Point} from '../model.js'
import {mask} from '../secrets/mask.js'
import {groupBy, weakMemoize} from '../support/collections.js'
import {isWithin} from '../support/paths.js'
import type {Doc, Level, Repo, Role} from './repo.js'

/** A document's lines with its secrets blanked out, so any part may be quoted. */
export const linesOf = weakMemoize(({repo, path, facts}: Doc): string[] =>
  mask(repo.tree.text(path) ?? '', facts.secretSpans ?? []).split('\n')
)

/** An empty or unreadable file has one finding for that, and no other. */
export function isReadable({facts}: Doc): boolean {
  return !facts.blank && !facts.refusal
}

export function readableDoc(repo: Repo, path: string): Doc | undefined {
  const doc = repo.doc(path)
  return doc && isReadable(doc) ? doc : undefined
}

const byLevel = weakMemoize((repo: Repo) => groupBy(repo.docs, ({level}) => level))

export function docsIn(repo: Repo, level: Level, ...roles: Role[]): Doc[] {
  return (byLevel(repo).get(level) ?? []).filter((doc) => doc.roles.some((role) => roles.includes(role)))
}

/** Unlike a filter on `repo.docs`, it does not depend on the documents elsewhere. */
export function docsUnder(repo: Repo, folder: string): Doc[] {
  return repo.tree.paths.under(folder).flatMap((path) => repo.doc(path) ?? [])
}

export function languageOf(repo: Repo, level: Level): Language {
  const ofPillars = [level.todos, level.map, level.changelog]
    .map((path) => repo.doc(path)?.facts.pillar?.language)
    .find(Boolean)
  return level.block?.language ?? ofPillars ?? (level.parent ? languageOf(repo, level.parent) : 'fr')
}

export function journalOf(repo: Repo, level: Level): Journal {
  return level.block?.journal ?? detectJournal(repo.doc(level.changelog)?.facts.pillar?.entries ?? [])
}

export function isArchived(repo: Repo, path: string): boolean {
  const {archives, adopted} = repo.levelOf(path)
  return adopted && archives !== undefined && isWithin(path, archives)
}

/** Undefined unless the document really has that text there. */
export function replacement(doc: Doc, {line, column}: Point, remove: string, insert: string): Edit | undefined {
  const isThere = linesOf(doc)[line - 1]?.startsWith(remove, column - 1)
  return isThere && remove !== insert ? {path: doc.path, line, column, remove, insert} : undefined
}

/** Adds text after the document's last filled line. */
export function appendix(doc: Doc, insert: string): Edit {
  const lines = linesOf(doc)
  const last = Math.max(
    0,
    lines.findLastIndex((line) => line.trim() !== '')
  )
  return {path: doc.path, line: last + 1, column: (lines[last]?.length ?? 0) + 1, remove: '', insert}
}
