import {failuresOf} from '../../claims/prove.js'
import {successorsOf, versionKind} from '../../claims/version/check.js'
import {replacement} from '../../repo/docs.js'
import {unique} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import {type Rule, forProof, fixAdvice, presentTense} from '../rule.js'
import {describeRevision, placed} from './evidence.js'

const files = {'AGENTS.md': 'We build with Go 1.24.\n', 'go.mod': 'module shop\n\ngo 1.24.2\n'}
const bumped = {'go.mod': 'module shop\n\ngo 1.25.0\n'}

export const staleVersion: Rule = {
  id: 'stale-version',
  family: 'References',
  checksClaims: true,
  severity: 'warning',
  summary: 'the version of a tool or a dependency matched a manifest when it was written, and no longer does',
  details:
    'It is compared only as precisely as it was written, and "3.10+" only with a declared floor. ' +
    "A version that never matched, and the project's own, are left alone. `--fix` writes the new number.",
  bad: {files, then: bumped},
  good: {files, then: {...bumped, 'AGENTS.md': 'We build with Go 1.25.\n'}},
  exception: 'verite',
  needsHistory: forProof,
  roles: presentTense,
  *document(doc) {
    for (const [claim, failure] of failuresOf(doc, versionKind, doc.facts.claims?.versions)) {
      const declared = successorsOf(claim, failure, doc)
      const [now = '', ...others] = unique(declared.map(({version}) => version))
      const isSure = others.length === 0 && !claim.isSeries && failure.severity !== 'notice'
      const fix = isSure ? replacement(doc, claim, claim.text, now) : undefined
      const subject = `${declared[0]?.name} ${claim.text}`
      const [file, was, is] = [quote(declared[0]?.file ?? ''), quote(subject), listed([now, ...others].map(quote))]
      const when = describeRevision(failure.proof?.brokenIn ?? doc.repo.history.uncommitted)
      const remedy = fix ? fixAdvice() : say({en: 'Update the number.', fr: 'Mettez le numéro à jour.'})
      const message = say({
        en: `${was} stopped being true ${when}: ${file} now says ${is}. ${remedy}`,
        fr: `${was} a cessé d’être vrai ${when} : ${file} indique maintenant ${is}. ${remedy}`
      })
      yield {...placed(claim, failure), subject, fix, message}
    }
  }
}
