import {type FileChange, committedChanges} from '../git/changes.js'
import type {GitRepository} from '../git/repository.js'
import type {Repo} from '../repo/repo.js'
import {type ChangedFile, readChange} from '../review/change.js'
import type {ChangedLine, Passage, Review} from '../review/model.js'
import {isPresentTense} from '../review/passages.js'
import {type Match, rank} from '../review/rank.js'
import {scanSecrets} from '../secrets/scan.js'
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
  const docs = repo.docs.filter((doc) => isPresentTense(doc) && isWithin(doc.path, workspace.scope))
  const matches = files.length ? rank(docs, files).slice(0, limit) : []
  const names = listed(unread.map(quote))
  const note = say({
    en: `Read by name only, as generated, past the limits or not in this clone: ${names}.`,
    fr: `Lus par leur nom seulement, car générés, au-delà des limites ou absents de ce clone : ${names}.`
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

async function present(repo: Repo, {passage, reasons: [best]}: Match): Promise<Passage> {
  const {file, lines, word} = best as Match['reasons'][number]
  const changes: ChangedLine[] = []
  for (const shown of lines.slice(0, 4)) {
    const change = file.removed.includes(shown) ? 'removed' : 'added'
    const {masked} = await scanSecrets((change === 'removed' ? file.before : file.after) ?? '')
    changes.push({
      path: await redact(repo, file.path),
      line: shown.line,
      change,
      text: shorten(await redact(repo, masked.split('\n')[shown.line - 1] ?? ''), 160)
    })
  }
  const why = say({
    en: `The change touches ${quote(word)} in ${quote(file.path)}.`,
    fr: `Le changement touche ${quote(word)} dans ${quote(file.path)}.`
  })
  return {
    ...passage,
    path: await redact(repo, passage.path),
    text: await redact(repo, passage.text),
    why: await redact(repo, why),
    changes
  }
}
