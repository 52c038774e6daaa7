import {addArchiveRow, archiveIndexOf, archiveRows, archivedFiles, rowFor} from '../../levels/archives.js'
import {isReadable} from '../../repo/docs.js'
import type {Edit} from '../../model.js'
import type {Doc} from '../../repo/repo.js'
import {maskCharacter} from '../../secrets/mask.js'
import {say} from '../../support/locale.js'
import {isMarkdown} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import {type PlacedProblem, type Rule, fixAdvice} from '../rule.js'
import {archiveIndex as sampleIndex, archived, archivedPath} from '../samples.js'
import {headerFaults} from './archive-header.js'

/** The row that a sound header dictates. */
function rowFromHeader(index: Doc, {facts, path}: Doc): Edit | undefined {
  const header = facts.archive?.header
  if (!header?.date?.iso || !header.origin || headerFaults(header).length) return undefined
  const [reason, replacedBy] = header.rotation
    ? ['rotation', '-']
    : [header.reason?.value ?? '', header.replacedBy?.value ?? '']
  // A link in the header is relative to the archived file, and would break in the index.
  if (/\]\(/.test(reason + replacedBy) || (reason + replacedBy).includes(maskCharacter)) return undefined
  return addArchiveRow(index, {date: header.date.iso, origin: header.origin, location: path, reason, replacedBy})
}

function unlisted(path: string, index: Doc | undefined, doc: Doc | undefined, archives = ''): PlacedProblem[] {
  if (index && (index.facts.refusal || rowFor(index, path))) return []
  const fix = index && doc && rowFromHeader(index, doc)
  const name = quote(index?.path ?? `${archives}/README.md`)
  const remedy = fix
    ? fixAdvice()
    : index
      ? say({en: 'Add one.', fr: 'Ajoutez-en une.'})
      : say({
          en: 'Create that index; `cloture init` drafts it.',
          fr: 'Créez cet index ; `cloture init` en fait une ébauche.'
        })
  return [
    {
      path,
      subject: 'row',
      fix,
      message: say({
        en: `This archived file has no row in ${name}. ${remedy}`,
        fr: `Ce fichier archivé n’a pas de ligne dans ${name}. ${remedy}`
      })
    }
  ]
}

export const archiveIndex: Rule = {
  id: 'archive-index',
  family: 'Archives',
  severity: 'error',
  summary: "an archived file has no row in the index, or a row's file is gone and not marked as purged",
  details:
    'The index is the only part of the archives that anyone reads. After a purge the row stays, marked `deleted on YYYY-MM-DD`.',
  bad: {
    files: {[archivedPath]: archived(), 'archives/README.md': '| Archived on | Origin | Location |\n|---|---|---|\n'}
  },
  good: {files: {[archivedPath]: archived(), ...sampleIndex()}},
  adoptedOnly: true,
  exception: 'archive',
  roles: ['archive', 'archive-index'],
  *document(doc) {
    const {repo, level, path} = doc
    if (doc.roles.includes('archive')) {
      if (isMarkdown(path)) yield* unlisted(path, archiveIndexOf(repo, level), doc, level.archives)
      return
    }
    for (const {location, purged, line} of archiveRows(doc)) {
      if (location === undefined || purged || repo.tree.exists(location)) continue
      const message = say({
        en: `${quote(location)} is not in the archives. Restore it, correct the row, or mark the row \`deleted on YYYY-MM-DD\`.`,
        fr: `${quote(location)} n’est pas dans les archives. Restaurez-le, corrigez la ligne, ou marquez-la \`supprimé le AAAA-MM-JJ\`.`
      })
      yield {line, column: 1, subject: location, target: location, message}
    }
  },
  *repository(repo) {
    for (const level of repo.levels) {
      const index = archiveIndexOf(repo, level)
      // Outside the checked folder nothing was read, the index included.
      if (!index && repo.tree.paths.hasFile(`${level.archives}/README.md`)) continue
      for (const path of archivedFiles(repo, level)) {
        const doc = repo.doc(path)
        if (!isMarkdown(path) && (!doc || isReadable(doc))) yield* unlisted(path, index, undefined, level.archives)
      }
    }
  }
}
