import {driftedFiles, scopeDigest} from '../../levels/pages.js'
import {listed, quote, shellWord} from '../../support/text.js'
import {describeMoment} from '../references/evidence.js'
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
    'Commit order decides, not the clock, and uncommitted changes come last. Editing the page clears it, and so does `cloture verify`.',
  bad: {files, then: retries},
  good: {files, then: {...retries, 'docs/mail.md': `${page()}\nA failed mail is retried.\n`}},
  adoptedOnly: true,
  exception: 'fiche',
  needsHistory: 'all',
  roles: ['page'],
  *document(doc) {
    const {path, facts, repo} = doc
    const changed = facts.page?.status === 'obsolete' ? [] : driftedFiles(doc)
    // The digest shows when the code is back to what was verified, as after a revert.
    if (changed.length === 0 || (facts.page?.digest && facts.page.digest === scopeDigest(doc))) return
    const last = changed
      .flatMap((file) => repo.history.lastChange(file) ?? [])
      .reduce((latest, next) => (next.order > latest.order ? next : latest))
    const remedy = `Update the page, or run \`cloture verify ${shellWord(path)}\` if it still holds.`
    const message = `${listed(changed.map(quote), 2)} changed after this page, ${changed.length > 1 ? 'last ' : ''}${describeMoment(last)}. ${remedy}`
    // Drift after a later `verify` is another fault, which a baseline must not excuse.
    const subject = facts.page?.digest ? `scope ${facts.page.digest}` : 'scope'
    yield {line: facts.page?.scope[0]?.line, column: 1, subject, message}
  }
}
