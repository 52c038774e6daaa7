import {isArchived} from '../../repo/docs.js'
import {referencesOf} from '../../claims/references.js'
import {isIndex} from '../../documents/roles.js'
import {say} from '../../support/locale.js'
import {parentOf} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {archiveIndex, archived, archivedPath} from '../samples.js'

const archives = {[archivedPath]: archived(), ...archiveIndex()}

export const archiveCited: Rule = {
  id: 'archive-cited',
  family: 'Archives',
  severity: 'warning',
  summary: 'a living page or the map points to an archived file',
  details: 'Archived text is false by construction. Pointing to the archive index is fine.',
  bad: {files: {'CODEMAP.md': `# CODEMAP\n\nUploads follow [this page](${archivedPath}).\n`, ...archives}},
  good: {files: {'CODEMAP.md': '# CODEMAP\n\nRetired pages are [listed here](archives/README.md).\n', ...archives}},
  adoptedOnly: true,
  exception: 'archive',
  roles: ['map', 'zone-map', 'page', 'docs-index'],
  *document(doc) {
    const {repo} = doc
    for (const {verdict, form, line, column} of referencesOf(doc)) {
      if (form === 'tree' || !verdict?.holds || verdict.ambiguous) continue
      const path = verdict.target
      if (
        !isArchived(repo, path) ||
        !repo.tree.paths.hasFile(path) ||
        (isIndex(path) && parentOf(path) === repo.levelOf(path).archives)
      )
        continue
      // Old changelog entries were moved, not found false.
      if (repo.doc(path)?.facts.archive?.header?.rotation) continue
      yield {
        line,
        column,
        subject: path,
        target: path,
        message: say({
          en: `${quote(path)} is archived, so it is no source of truth. Point to its replacement, or to the archive index.`,
          fr: `${quote(path)} est archivé, et ne fait donc plus foi. Renvoyez à son remplaçant, ou à l’index des archives.`
        })
      }
    }
  }
}
