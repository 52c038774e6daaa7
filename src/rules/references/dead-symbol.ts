import type {Claim} from '../../claims/claim.js'
import {limitOnNames, nameKind, namesToCheck} from '../../claims/name/check.js'
import {failuresOf} from '../../claims/prove.js'
import {symbolKind} from '../../claims/symbol/check.js'
import {say} from '../../support/locale.js'
import {nearest, quote, suggest, thousands} from '../../support/text.js'
import {type Rule, forProof, presentTense} from '../rule.js'
import {describeRevision, placed} from './evidence.js'

const files = {'AGENTS.md': 'Call `sendReceipt()` in `src/mail/send.ts`.\n'}
const renamed = {'src/mail/send.ts': 'export function sendInvoice() {}\n'}

export const deadSymbol: Rule = {
  id: 'dead-symbol',
  family: 'References',
  checksClaims: true,
  severity: 'warning',
  summary: 'a name has left the file that it is cited with, or this repository defined it and no code has it any more',
  details:
    'It covers functions, types, constants, environment variables, flags and settings keys, and only with proof that the ' +
    "name was there when the text was written. Another library's name is left alone.",
  bad: {files, then: renamed},
  good: {files, then: {...renamed, 'AGENTS.md': 'Call `sendInvoice()` in `src/mail/send.ts`.\n'}},
  exception: 'verite',
  needsHistory: forProof,
  leavesOut(repo) {
    const limit = limitOnNames(repo)
    if (!limit) return undefined
    const most = thousands(limit)
    const reason =
      repo.history.base === undefined
        ? {
            en: `past ${most} files of code, a name cited without its file is checked only against a change, with \`--staged\` or \`--base\``,
            fr: `au-delà de ${most} fichiers de code, un nom cité sans son fichier n’est vérifié que sur un changement, avec \`--staged\` ou \`--base\``
          }
        : {
            en: `names cited without their file were looked for in only the first ${most} files of code that this change edits`,
            fr: `les noms cités sans leur fichier n’ont été cherchés que dans les ${most} premiers fichiers de code modifiés`
          }
    return {reason: say(reason), limit}
  },
  roles: presentTense,
  *document(doc) {
    const {tree, history} = doc.repo
    const withFile = failuresOf(doc, symbolKind, doc.facts.claims?.symbols)
    const isTold = ({line, text}: Claim): boolean =>
      withFile.some(([other]) => other.line === line && other.name === text)
    const alone = failuresOf(
      doc,
      nameKind,
      namesToCheck(doc).filter((claim) => !isTold(claim))
    )
    const named = withFile.map(([claim, failure]) => ({claim, failure, subject: claim.name}))
    for (const {claim, failure, subject} of [
      ...named,
      ...alone.map(([claim, failure]) => ({claim, failure, subject: claim.text}))
    ]) {
      const {target = '', proof} = failure
      const [name, file, when] = [
        quote(subject),
        quote(target),
        describeRevision(proof?.brokenIn ?? history.uncommitted)
      ]
      // Only a plain identifier is suggested: the file was not searched for secrets.
      const words = tree.text(target)?.match(/\b[A-Za-z_]{3,60}\b/g) ?? []
      const near = nearest(
        subject,
        words.filter((word) => word !== subject)
      )
      const hint = near ? suggest(near) : ''
      const message =
        'name' in claim
          ? say({
              en: `${name} left ${file} ${when}.${hint} Name what replaced it, or where it went.`,
              fr: `${name} a disparu de ${file} ${when}.${hint} Citez ce qui le remplace, ou son nouvel emplacement.`
            })
          : say({
              en: `${name} left ${file} ${when}, and is nowhere in the code.${hint} Name what replaced it, or remove it.`,
              fr: `${name} a disparu de ${file} ${when}, et ne figure plus dans le code.${hint} Citez ce qui le remplace, ou retirez-le.`
            })
      yield {...placed(claim, failure), subject, message}
    }
  }
}
