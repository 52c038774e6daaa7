import {type FileChange, committedChanges} from '../git/changes.js'
import type {GitRepository} from '../git/repository.js'
import type {Repo} from '../repo/repo.js'
import {type ChangedFile, readChange} from '../review/change.js'
import {explain} from '../review/explain.js'
import type {ChangedLine, Passage, Review} from '../review/model.js'
import {pageOf} from '../review/passages.js'
import {type Match, rank} from '../review/rank.js'
import {scanSecrets} from '../secrets/scan.js'
import {memoized} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {isWithin} from '../support/paths.js'
import {listed, quote, shorten} from '../support/text.js'
import {redact} from './redact.js'
import type {Session} from './session.js'

/**
 * The passages that a session's change may have made false. With no base, the change is the uncommitted work. `isOwn`
 * narrows it to some files.
 */
export async function review(session: Session, limit = 5, isOwn?: (path: string) => boolean): Promise<Review> {
  const {workspace} = session
  const repository = workspace.repository
  if (!repository) {
    const root = quote(workspace.root)
    throw new UserError(
      say({
        en: `A review compares with a commit, and ${root} is not in a git repository. Run it in one.`,
        fr: `Une relecture compare avec un commit, et ${root} n’est pas dans un dépôt git. Lancez-la dans un dépôt.`
      })
    )
  }
  const repo = await session.repo()
  const {pending, bases} = await session.change()
  const base = bases?.[0] ?? repository.head
  const changed = changedSince(repository, base, pending).filter(
    ({path}) => !repo.isLeftOut(path) && (isOwn?.(path) ?? true)
  )
  const {files, unread} = readChange(repo, base, changed)
  const pages = files.length
    ? repo.docs.flatMap((doc) => (isWithin(doc.path, workspace.scope) && pageOf(doc)) || [])
    : []
  const matches = rank(pages, files, repo.tree.paths).slice(0, limit)
  const names = listed(unread.map(quote))
  const note = say({
    en: `Not compared, being generated, past the limits or absent from this clone: ${names}.`,
    fr: `Seul le nom de ces fichiers a été lu, car ils sont générés, au-delà des limites ou absents de ce clone : ${names}.`
  })
  return {
    version: 1,
    passages: await Promise.all(matches.map((match) => present(repo, match))),
    notes: unread.length ? [await redact(repo, note)] : []
  }
}

/** The commits since the base and the uncommitted work, as one change. */
function changedSince({git, head}: GitRepository, base: string | undefined, pending: FileChange[]): ChangedFile[] {
  const committed = base && head && base !== head ? committedChanges(git, base, head).changes : []
  const files = new Map<string, ChangedFile>()
  for (const changes of [committed, pending]) {
    const earlier = new Map(files)
    for (const {from} of changes) if (from !== undefined) files.delete(from)
    for (const {path, from, status} of changes) {
      const first = earlier.get(from ?? path)
      const isNew = first ? first.isNew : status === 'added'
      if (isNew && status === 'deleted') files.delete(path)
      else files.set(path, {path, isNew, from: isNew ? undefined : (first?.from ?? from)})
    }
  }
  return [...files.values()]
}

const maxLineLength = 160

async function present(repo: Repo, match: Match): Promise<Passage> {
  const {why, file, lines} = explain(match)
  const {path, line, endLine, text} = match.passage
  // The whole file is searched, because one line of a key does not look like a key.
  const maskedLines = memoized(async (source: string) => (await scanSecrets(source)).masked.split('\n'))
  const changes = lines.map(async (shown): Promise<ChangedLine> => {
    const isRemoved = file.removed.includes(shown)
    const masked = (await maskedLines((isRemoved ? file.before : file.after) ?? ''))[shown.line - 1] ?? ''
    return {
      path: await redact(repo, isRemoved ? (file.from ?? file.path) : file.path),
      line: shown.line,
      change: isRemoved ? 'removed' : 'added',
      text: shorten(await redact(repo, masked), maxLineLength)
    }
  })
  return {
    path: await redact(repo, path),
    line,
    endLine,
    focus: match.focus,
    text: await redact(repo, text),
    why: await redact(repo, why),
    changes: await Promise.all(changes)
  }
}
