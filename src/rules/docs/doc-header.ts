import {dateFault} from '../../convention/dates.js'
import type {PageHeader} from '../../convention/page-header.js'
import {say} from '../../support/locale.js'
import {quote, shellWord} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {docsIndex, page} from '../samples.js'

function faultOf({statusField, status, checked}: PageHeader): string | undefined {
  if (!statusField) return say({en: 'This page has no status line.', fr: 'Cette fiche n’a pas de ligne de statut.'})
  if (!status)
    return say({
      en: `The status ${quote(statusField.value)} is none of up to date, to verify and obsolete.`,
      fr: `Le statut ${quote(statusField.value)} n’est ni « à jour », ni « à vérifier », ni « obsolète ».`
    })
  if (!checked)
    return say({
      en: 'The status does not say when the page was checked.',
      fr: 'Le statut ne dit pas quand la fiche a été vérifiée.'
    })
  return checked.iso
    ? undefined
    : say({
        en: `The check date ${quote(checked.written)} ${dateFault(checked)}. Write it as YYYY-MM-DD.`,
        fr: `La date de vérification ${quote(checked.written)} ${dateFault(checked)}. Écrivez-la au format AAAA-MM-JJ.`
      })
}

export const docHeader: Rule = {
  id: 'doc-header',
  family: 'Docs',
  severity: 'warning',
  summary: 'a page has no status, or no readable check date',
  details:
    'The header tells a reader how far to trust the page. `docs: none` in the convention block frees a published site from it.',
  bad: {files: {'docs/mail.md': '# Mail\n', ...docsIndex}},
  good: {files: {'docs/mail.md': page(), ...docsIndex}},
  adoptedOnly: true,
  exception: 'fiche',
  checksEmpty: true,
  roles: ['page'],
  *document({facts: {page: header}, path}) {
    const fault = header && faultOf(header)
    if (!fault) return
    const line = header.checkedLine ?? header.statusField?.line ?? 1
    yield {
      line,
      column: 1,
      subject: 'header',
      message: say({
        en: `${fault} Check it against the code, then run \`cloture verify ${shellWord(path)}\`.`,
        fr: `${fault} Relisez la fiche au regard du code, puis lancez \`cloture verify ${shellWord(path)}\`.`
      })
    }
  }
}
