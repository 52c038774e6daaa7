import {driftHints, driftOf} from '../../review/drift.js'
import {say} from '../../support/locale.js'
import {listed, quote, shellWord} from '../../support/text.js'
import {describeRevision} from '../references/evidence.js'
import type {Rule} from '../rule.js'
import {docsIndex, page} from '../samples.js'

const files = {'docs/mail.md': page(), ...docsIndex}
const retries = {'src/mail/retry.ts': 'export const retries = 3\n'}

export const docDrift: Rule = {
  id: 'doc-drift',
  family: 'Docs',
  severity: 'warning',
  summary: "a file in a page's scope changed later than the page did",
  details:
    'Commit order decides, not the clock, and uncommitted changes come last. `cloture verify` clears it. So does any edit, though not a rename, on a page whose stamp has no digest. It names the lines that the change bears most on; `cloture review` does that for each later change too.',
  bad: {files, then: retries},
  good: {files, then: {...retries, 'docs/mail.md': `${page()}\nA failed mail is retried.\n`}},
  adoptedOnly: true,
  exception: 'fiche',
  needsHistory: 'all',
  roles: ['page'],
  *document(doc) {
    const {path, facts, repo} = doc
    const drift = facts.page?.status === 'obsolete' ? undefined : driftOf(doc)
    if (!drift) return
    const last = drift.files
      .flatMap((file) => repo.history.lastChange(file) ?? [])
      .reduce((latest, next) => (next.order > latest.order ? next : latest))
    const [changed, when, hints] = [listed(drift.files.map(quote), 2), describeRevision(last), driftHints(doc, drift)]
    const [isSeveral, verify] = [drift.files.length > 1, `\`cloture verify ${shellWord(path)}\``]
    const message = say({
      en: `${changed} changed after this page${facts.page?.digest ? ' was verified' : ''}, ${isSeveral ? 'last ' : ''}${when}. ${hints} Correct what no longer holds, then run ${verify}.`,
      fr: `${changed} ${isSeveral ? 'ont' : 'a'} changé après ${facts.page?.digest ? 'la vérification de ' : ''}cette fiche, ${isSeveral ? 'en dernier lieu ' : ''}${when}. ${hints} Corrigez ce qui n’est plus vrai, puis lancez ${verify}.`
    })
    // Drift after a later `verify` is another fault, which a baseline must not excuse.
    const subject = facts.page?.digest ? `scope ${facts.page.digest}` : 'scope'
    yield {line: facts.page?.scope[0]?.line, column: 1, subject, message}
  }
}
