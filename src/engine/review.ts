import {readBlobs} from '../git/blobs.js'
import {type FileChange, committedChanges} from '../git/changes.js'
import type {GitRepository} from '../git/repository.js'
import type {Repo} from '../repo/repo.js'
import {type FileDiff, diffOf} from '../review/diff.js'
import type {ChangedLine, Passage, Review} from '../review/model.js'
import {candidatesOf, isPresentTense} from '../review/passages.js'
import {type Match, rank} from '../review/rank.js'
import {scanSecrets} from '../secrets/scan.js'
import {readableText} from '../support/encoding.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {say} from '../support/locale.js'
import {quote, shorten} from '../support/text.js'
import {redact} from './redact.js'
import type {Session} from './session.js'

const maxFiles = 200

/** The passages that a session's change may have made false. With no base, the change is the uncommitted work. */
export async function review(session: Session, limit = 5): Promise<Review> {
  const repository = session.workspace.requireGit('`cloture review`')
  const repo = await session.repo()
  const {pending, bases} = await session.change()
  const files = diffsOf(repository, repo, bases?.[0] ?? repository.head, pending)
  const matches = files.length ? rank(repo.docs.filter(isPresentTense).flatMap(candidatesOf), files) : []
  return {
    version: 1,
    passages: await Promise.all(matches.slice(0, limit).map((match) => present(repo, match))),
    notes: []
  }
}

function diffsOf(
  {git, head}: GitRepository,
  {tree}: Repo,
  base: string | undefined,
  pending: FileChange[]
): FileDiff[] {
  const committed = base && head && base !== head ? committedChanges(git, base, head).changes : []
  const changes = [...new Map([...pending, ...committed].map((change) => [change.path, change])).values()]
    .filter(({path}) => !isBinaryAsset(path))
    .slice(0, maxFiles)
  const old = base
    ? readBlobs(
        git,
        changes.map(({from, path}) => `${base}:${from ?? path}`)
      )
    : []
  return changes.map(({path, from}, index) => {
    const blob = old[index]
    return diffOf({path, from, before: Buffer.isBuffer(blob) ? readableText(blob) : undefined, after: tree.text(path)})
  })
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
