import {findDate} from '../../convention/dates.js'
import {cellOf} from '../../convention/indexes.js'
import {type PageHeader, statusIn, statusMark} from '../../convention/page-header.js'
import {type IndexRow, addPageRow, docsIndexOf, rowsOf} from '../../levels/docs-index.js'
import {followScope} from '../../levels/scope.js'
import {say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import {type Rule, fixAdvice} from '../rule.js'
import {docsIndex, page} from '../samples.js'

const against = (field: string, inRow: string, inHeader: string): string =>
  say({en: `${field} ${inRow} against ${inHeader}`, fr: `${field} ${inRow} contre ${inHeader}`})

function disagreements({table, row}: IndexRow, header: PageHeader): string[] {
  const status = statusIn(cellOf(table, row, 'status')?.text ?? '')
  const date = findDate(cellOf(table, row, 'checkedOn')?.text ?? '')?.iso
  const scope = header.scope.map(({glob}) => glob)
  // A row may shorten a long scope, but not name what the page does not.
  const foreign = scope.length
    ? cellOf(table, row, 'scope')?.paths.find(
        (glob) => ![...scope, ...(header.excluded ?? [])].includes(glob.normalize('NFC').replace(/^!/, ''))
      )
    : undefined
  return [
    status && header.status && status !== header.status
      ? against(say({en: 'status', fr: 'statut'}), statusMark(status), statusMark(header.status))
      : [],
    date && header.checked?.iso && date !== header.checked.iso ? against('date', date, header.checked.iso) : [],
    foreign ? against(say({en: 'scope', fr: 'portée'}), quote(foreign), listed(scope.map(quote))) : []
  ].flat()
}

export const docIndex: Rule = {
  id: 'doc-index',
  family: 'Docs',
  severity: 'warning',
  summary: "the docs index does not reach a page, or a row disagrees with its page's header",
  details: "A page that is not in `docs/README.md`, or in a subfolder's index that it links to, is never found.",
  bad: {files: {'docs/mail.md': page(), 'docs/README.md': '# Documentation\n'}},
  good: {files: {'docs/mail.md': page(), ...docsIndex}},
  adoptedOnly: true,
  exception: 'fiche',
  roles: ['page', 'docs-index'],
  *document(doc) {
    const {repo, level, path} = doc
    if (doc.roles.includes('page')) {
      const {top, indexes, reached} = docsIndexOf(repo, level)
      if (reached.has(path) || indexes.some(({facts}) => facts.refusal)) return
      const fix = addPageRow(doc)
      const remedy = fix
        ? fixAdvice()
        : say({
            en: 'Create that index; `cloture init` drafts it.',
            fr: 'Créez cet index ; `cloture init` en fait l’ébauche.'
          })
      const index = quote(top?.path ?? `${level.docs}/README.md`)
      yield {
        subject: 'unlisted',
        fix,
        message: say({
          en: `This page cannot be reached from ${index}. ${remedy}`,
          fr: `Cette fiche n’est pas accessible depuis ${index}. ${remedy}`
        })
      }
      return
    }
    for (const row of rowsOf(doc)) {
      const header = repo.doc(row.page)?.facts.page
      const found = header ? disagreements(row, header) : []
      if (found.length === 0) continue
      // A rename that the page's scope has followed.
      const fix = cellOf(row.table, row.row, 'scope')
        ?.paths.map((glob) => followScope(doc, row.row.line, glob))
        .find((edit) => header?.scope.some(({glob}) => glob === edit?.insert))
      const remedy = fix
        ? fixAdvice()
        : say({en: 'Correct the one that is wrong.', fr: 'Corrigez celui des deux qui a tort.'})
      const message = say({
        en: `This row disagrees with the header of ${quote(row.page)}: ${listed(found)}. ${remedy}`,
        fr: `Cette ligne contredit l’en-tête de ${quote(row.page)} : ${listed(found)}. ${remedy}`
      })
      yield {line: row.row.line, column: 1, subject: row.page, target: row.page, fix, message}
    }
  }
}
