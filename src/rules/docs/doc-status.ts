import {say} from '../../support/locale.js'
import {shellWord} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {docsIndex, page} from '../samples.js'

export const docStatus: Rule = {
  id: 'doc-status',
  family: 'Docs',
  severity: 'error',
  summary: 'a page is marked obsolete; a warning when it is marked to verify',
  details: '`docs/` holds only what is true. An obsolete page goes to the archives.',
  bad: {files: {'docs/mail.md': page('🔴 obsolete, checked on 2026-03-02'), ...docsIndex}},
  good: {files: {'docs/mail.md': page(), ...docsIndex}},
  adoptedOnly: true,
  exception: 'fiche',
  roles: ['page'],
  *document({facts: {page: header}, path}) {
    const at = {line: header?.statusField?.line, column: 1, subject: 'status'}
    if (header?.status === 'obsolete') {
      yield {
        ...at,
        message: say({
          en: `This page is marked obsolete. Correct it, or run \`cloture archive ${shellWord(path)} --reason "…"\`.`,
          fr: `Cette fiche est marquée obsolète. Corrigez-la, ou lancez \`cloture archive ${shellWord(path)} --reason "…"\`.`
        })
      }
    } else if (header?.status === 'to-verify') {
      yield {
        ...at,
        severity: 'warning',
        message: say({
          en: `This page is marked to verify. Check it against the code, then run \`cloture verify ${shellWord(path)}\`.`,
          fr: `Cette fiche est marquée à vérifier. Relisez-la au regard du code, puis lancez \`cloture verify ${shellWord(path)}\`.`
        })
      }
    }
  }
}
