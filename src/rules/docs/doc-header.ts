import {dateFault} from '../../convention/dates.js'
import type {PageHeader} from '../../convention/headers.js'
import {quote, shellWord} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {docsIndex, page} from '../samples.js'

function faultOf({statusField, status, checked}: PageHeader): string | undefined {
  if (!statusField) return 'This page has no status line.'
  if (!status) return `The status ${quote(statusField.value)} is none of up to date, to verify and obsolete.`
  if (!checked) return 'The status does not say when the page was checked.'
  return checked.iso
    ? undefined
    : `The check date ${quote(checked.written)} ${dateFault(checked)}. Write it as YYYY-MM-DD.`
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
      message: `${fault} Check it against the code, then run \`cloture verify ${shellWord(path)}\`.`
    }
  }
}
