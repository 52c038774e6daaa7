import {archiveColumns, formatTableHead} from '../convention/indexes.js'
import {formatRow} from '../markdown/tables.js'
import {type RowValues, addArchiveRow, archiveIndexOf, archiveRowCells} from '../levels/archives.js'
import {languageOf} from '../repo/docs.js'
import type {Level, Repo} from '../repo/repo.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {shownFolder} from '../support/paths.js'
import {quote} from '../support/text.js'
import type {Draft} from '../write/draft.js'
import type {Language} from '../convention/labels.js'
import {requireCommittable, requireReadable} from './requirements.js'

const introductions = {
  en: 'Nothing here is a source of truth. Each file was true once, and is kept with the reason why it went.',
  fr: 'Rien ici ne fait foi. Chaque fichier a été vrai un jour, et reste avec la raison de son retrait.'
}

export function emptyArchiveIndex(language: Language): string {
  return `# Archives\n\n${introductions[language]}\n\n${formatTableHead(archiveColumns, language)}\n`
}

export function requireArchives({archives, root}: Level): string {
  if (archives !== undefined) return archives
  throw new UserError(
    say({
      en: `Archives are switched off in ${quote(shownFolder(root))}. Give \`archives\` a folder in the convention block.`,
      fr: `Les archives sont désactivées dans ${quote(shownFolder(root))}. Donnez un dossier à \`archives\` dans le bloc de convention.`
    })
  )
}

/** Adds rows to the level's archive index, which is created when there is none. */
export function indexArchived(draft: Draft, repo: Repo, level: Level, rows: RowValues[]): void {
  const index = archiveIndexOf(repo, level)
  // Opened first, so that an index that is not checked out is named for that.
  if (index) draft.open(index.path)
  requireReadable(index)
  requireCommittable(repo, index?.path ?? `${requireArchives(level)}/README.md`)
  if (index) draft.apply(rows.map((row) => addArchiveRow(index, row)))
  else {
    const lines = rows.map((row) => `${formatRow(Object.values(archiveRowCells(level, row)))}\n`)
    draft.create(`${requireArchives(level)}/README.md`, emptyArchiveIndex(languageOf(repo, level)) + lines.join(''))
  }
}
