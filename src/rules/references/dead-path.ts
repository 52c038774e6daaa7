import type {PathClaim} from '../../claims/path/check.js'
import {fixPath} from '../../claims/path/fix.js'
import {provedPaths} from '../../claims/path/verdicts.js'
import {provedLinks} from '../../claims/link/verdicts.js'
import type {Failure} from '../../claims/claim.js'
import {cellOf} from '../../convention/indexes.js'
import {type IndexRow, rowsOf} from '../../levels/docs-index.js'
import {isArchived} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {type Rule, forProof, presentTense} from '../rule.js'
import {sampleCode} from '../samples.js'
import {placed} from './evidence.js'
import {describeMissing} from './missing-path.js'

const files = {'AGENTS.md': 'Receipts leave through `src/mail/send.ts`.\n'}
const renamed = {'src/mail/send.ts': null, 'src/mail/smtp.ts': sampleCode['src/mail/send.ts']}

export const deadPath: Rule = {
  id: 'dead-path',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary:
    'a path, glob or tree entry held when it was written and is gone, or differs only by letter case; ' +
    'a warning when it is clearly meant for a file of this repository or skill, and git has no proof',
  details:
    "Outside backticks, in a link's text, in a command's arguments and in an open task, only proof counts, as a warning. " +
    'A sentence that itself says the file is gone or still to come is left alone, and so is git-ignored output. `--fix` follows renames.',
  bad: {files, then: renamed},
  good: {files, then: {...renamed, 'AGENTS.md': 'Receipts leave through `src/mail/smtp.ts`.\n'}},
  exception: 'verite',
  needsHistory: forProof,
  severityIsEvidence: true,
  roles: presentTense,
  *document(doc) {
    let last: PathClaim | undefined
    for (const {claim, verdict} of provedPaths(doc)) {
      if (!verdict || verdict.holds || !verdict.severity || isLeftToAnother(doc, claim, verdict)) continue
      // The choices of `{a,b}` share one place.
      if (last?.line === claim.line && last.column === claim.column) continue
      last = claim
      const subject = claim.text.normalize('NFC')
      const fix = fixPath(doc, claim, verdict)
      yield {...placed(claim, verdict), subject, fix, message: describeMissing(doc, subject, verdict, Boolean(fix))}
    }
  }
}

/** A scope belongs to `doc-scope`, its copy in the index to `doc-index`, and the text of a dead link to `dead-link`. */
function isLeftToAnother(doc: Doc, {line, column, text, form}: PathClaim, {removal}: Failure): boolean {
  if (doc.facts.page?.scope.some((scope) => scope.line === line)) return true
  if (form === 'label') {
    const verdict = provedLinks(doc).find(({link}) => link.line === line && link.column > column)?.verdict
    return verdict?.holds === false && verdict.severity !== undefined
  }
  if (!doc.roles.includes('docs-index')) return false
  const isScope = ({table, row}: IndexRow): boolean =>
    row.line === line && (cellOf(table, row, 'scope')?.paths.includes(text) ?? false)
  // The index may explain the convention's folders, whether or not they hold a page today.
  const isEmptied = !removal?.move || isArchived(doc.repo, removal.move.to)
  return rowsOf(doc).some(isScope) || (isEmptied && /^(?:modules|features|ops|decisions)\/$/.test(text))
}
