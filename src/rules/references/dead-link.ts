import {labelKind, startOf} from '../../claims/link/check.js'
import {provedLinks} from '../../claims/link/verdicts.js'
import {fixLink} from '../../claims/link/fix.js'
import {failuresOf} from '../../claims/prove.js'
import {sourceOf} from '../../claims/source.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import {type Rule, forProof, presentTense} from '../rule.js'
import {describeRevision, placed} from './evidence.js'
import {describeMissing} from './missing-path.js'

export const deadLink: Rule = {
  id: 'dead-link',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: 'a relative link or image has no target; a warning when the definition of a link was removed',
  details:
    'Links are followed as GitHub follows them, letter case included. Web addresses are not checked. `--fix` follows renames of the target and of the document.',
  bad: {files: {'AGENTS.md': 'See [the sender](src/mail/sender.ts).\n'}},
  good: {files: {'AGENTS.md': 'See [the sender](src/mail/send.ts).\n'}},
  exception: 'lien',
  needsHistory: forProof,
  roles: presentTense,
  *document(doc) {
    for (const {link, file, verdict} of provedLinks(doc)) {
      if (!verdict || verdict.holds || !verdict.severity) continue
      const fix = fixLink(doc, link, verdict)
      const message = describeMissing(doc, file, verdict, Boolean(fix), startOf(link, sourceOf(doc)))
      yield {...placed(link, verdict), subject: file, fix, message}
    }
    for (const [label, failure] of failuresOf(doc, labelKind, doc.facts.claims?.labels)) {
      const [subject, when] = [
        `[${label.text}]`,
        describeRevision(failure.proof?.brokenIn ?? doc.repo.history.uncommitted)
      ]
      const message = say({
        en: `The link ${quote(subject)} lost its definition ${when}. Define it again, or remove the link.`,
        fr: `Le lien ${quote(subject)} a perdu sa définition ${when}. Redéfinissez-le, ou retirez le lien.`
      })
      yield {...placed(label, failure), subject, message}
    }
  }
}
