import {failuresOf} from '../../claims/prove.js'
import {symbolKind} from '../../claims/symbol/check.js'
import {say} from '../../support/locale.js'
import {nearest, quote, suggest} from '../../support/text.js'
import {type Rule, presentTense} from '../rule.js'
import {describeRevision, placed} from './evidence.js'

const files = {'AGENTS.md': 'Call `sendReceipt()` in `src/mail/send.ts`.\n'}
const renamed = {'src/mail/send.ts': 'export function sendInvoice() {}\n'}

export const deadSymbol: Rule = {
  id: 'dead-symbol',
  family: 'References',
  checksClaims: true,
  severity: 'warning',
  summary: 'an identifier cited with a file was in that file when the text was written, and no longer is',
  details: "A name that was never in the file, such as another library's, is left alone.",
  bad: {files, then: renamed},
  good: {files, then: {...renamed, 'AGENTS.md': 'Call `sendInvoice()` in `src/mail/send.ts`.\n'}},
  exception: 'verite',
  needsHistory: {part: {en: 'proving that a name was there', fr: 'prouver qu’un nom a existé'}},
  roles: presentTense,
  *document(doc) {
    for (const [claim, failure] of failuresOf(doc, symbolKind, doc.facts.claims?.symbols)) {
      const {target = '', proof} = failure
      const [name, file, when] = [
        quote(claim.name),
        quote(target),
        describeRevision(proof?.brokenIn ?? doc.repo.history.uncommitted)
      ]
      // Only a plain identifier is suggested: the file was not searched for secrets.
      const near = nearest(claim.name, doc.repo.tree.text(target)?.match(/\b[A-Za-z_]{3,60}\b/g) ?? [])
      const hint = near ? suggest(near) : ''
      const message = say({
        en: `${name} left ${file} ${when}.${hint} Name what replaced it, or where it went.`,
        fr: `${name} a quitté ${file} ${when}.${hint} Citez ce qui le remplace, ou son nouvel emplacement.`
      })
      yield {...placed(claim, failure), subject: claim.name, message}
    }
  }
}
