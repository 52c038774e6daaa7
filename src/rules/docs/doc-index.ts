import {findDate} from '../../convention/dates.js'
import {type PageHeader, statusIn, statusMark} from '../../convention/headers.js'
import {cellOf} from '../../convention/indexes.js'
import {followScope} from '../../levels/follow-scope.js'
import {type IndexRow, addPageRow, docsIndexOf, rowsOf} from '../../levels/pages.js'
import {listed, quote} from '../../support/text.js'
import {type Rule, fixAdvice} from '../rule.js'
import {docsIndex, page} from '../samples.js'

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
      ? `status ${statusMark(status)} against ${statusMark(header.status)}`
      : [],
    date && header.checked?.iso && date !== header.checked.iso ? `date ${date} against ${header.checked.iso}` : [],
    foreign ? `scope ${quote(foreign)} against ${listed(scope.map(quote))}` : []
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
      const remedy = fix ? fixAdvice() : 'Create that index; `cloture init` drafts it.'
      yield {
        subject: 'unlisted',
        fix,
        message: `This page cannot be reached from ${quote(top?.path ?? `${level.docs}/README.md`)}. ${remedy}`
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
      const message = `This row disagrees with the header of ${quote(row.page)}: ${listed(found)}. ${fix ? fixAdvice() : 'Correct the one that is wrong.'}`
      yield {line: row.row.line, column: 1, subject: row.page, target: row.page, fix, message}
    }
  }
}
