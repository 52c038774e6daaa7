import {archiveIndexOf, archiveRows, archivedFiles, fromLevel, rowFor} from '../../levels/archives.js'
import {docsIn, isArchived} from '../../repo/docs.js'
import {type Level, type Repo} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {nameOf} from '../../support/paths.js'
import {shellWord} from '../../support/text.js'
import type {Change, Rule} from '../rule.js'
import {archiveIndex, archived, archivedPath, page} from '../samples.js'

const living = {'docs/ftp.md': page(), 'docs/README.md': '- [FTP](ftp.md)\n'}
const removed = {'docs/ftp.md': null, 'docs/README.md': '# Documentation\n'}

/** How many archived files and rows give this origin. A page retired once before does not excuse a second deletion. */
function records(repo: Repo, path: string): number {
  const level = repo.levelOf(path)
  const index = archiveIndexOf(repo, level)
  const headers = docsIn(repo, level, 'archive').filter(
    ({facts}) => fromLevel(level, facts.archive?.header?.origin ?? '') === path
  )
  return headers.length + (index ? archiveRows(index).filter(({origin}) => origin === path).length : 0)
}

/** Git misses a move when the file was also rewritten, but one commit of the change may show it, or a new document of the same name. */
function reappears({base, head}: Change, path: string): boolean {
  return (
    head.history.removalOf(path)?.move !== undefined ||
    head.tree.paths
      .endingWith(nameOf(path))
      .some((found) => !base.tree.paths.hasFile(found) && (head.doc(found) !== undefined || isArchived(head, found)))
  )
}

/** A rotation that is undone. */
function isBackInChangelog({base, head}: Change, path: string): boolean {
  const {header, entryDigests} = base.doc(path)?.facts.archive ?? {}
  if (!header?.rotation || !entryDigests) return false
  const entries = new Set(head.doc(head.levelOf(path).changelog)?.facts.pillar?.entries.map(({digest}) => digest))
  return entryDigests.every((digest) => entries.has(digest))
}

function remedyFor({base, follow}: Change, level: Level, path: string): string {
  if (follow(level.root) === undefined)
    return say({
      en: 'its level is gone, so move it to the docs of the level above and archive it there',
      fr: 'son niveau a disparu, déplacez-la donc dans la documentation du niveau supérieur pour l’y archiver'
    })
  if (base.doc(path)?.roles.includes('adr'))
    return say({
      en: 'an ADR is marked superseded, never removed',
      fr: 'un ADR se marque comme remplacé, et ne se supprime jamais'
    })
  return say({
    en: `run \`cloture archive ${shellWord(path)} --reason "…"\``,
    fr: `lancez ensuite \`cloture archive ${shellWord(path)} --reason "…"\``
  })
}

export const silentDeletion: Rule = {
  id: 'silent-deletion',
  family: 'Archives',
  severity: 'error',
  summary: 'a change deletes a doc page or an archived file with no move, archive or purge row',
  details:
    'What was true once stays findable, with the reason why it went. With `archives: none` pages may be deleted.',
  bad: {files: living, then: removed},
  good: {files: living, then: {...removed, [archivedPath]: archived(), ...archiveIndex()}},
  adoptedOnly: true,
  exception: 'archive',
  *change(change) {
    const {base, head, follow} = change
    const isDeleted = (path: string): boolean =>
      follow(path) === undefined && head.levelOf(path).archives !== undefined && !reappears(change, path)
    for (const level of base.levels.filter(({adopted}) => adopted)) {
      for (const doc of docsIn(base, level, 'page', 'adr')) {
        const {path} = doc
        if (!isDeleted(path) || doc.facts.blank || records(head, path) > records(base, path)) continue
        const remedy = remedyFor(change, level, path)
        yield {
          path,
          subject: 'page',
          message: say({
            en: `This page is deleted without a trace. Restore it: ${remedy}.`,
            fr: `Cette fiche est supprimée sans laisser de trace. Restaurez-la : ${remedy}.`
          })
        }
      }
      for (const path of archivedFiles(base, level).filter(isDeleted)) {
        const index = archiveIndexOf(head, head.levelOf(path))
        if ((index && rowFor(index, path)?.purged) || isBackInChangelog(change, path)) continue
        yield {
          path,
          subject: 'archive',
          message: say({
            en: 'This archived file is deleted without a trace. Restore it, or keep its index row and mark it `deleted on YYYY-MM-DD`.',
            fr: 'Ce fichier archivé est supprimé sans laisser de trace. Restaurez-le, ou gardez sa ligne dans l’index en la marquant `supprimé le AAAA-MM-JJ`.'
          })
        }
      }
    }
  }
}
