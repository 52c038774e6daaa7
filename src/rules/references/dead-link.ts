import {formerPathOf} from '../../history/written.js'
import {type LinkReference, linkReferences, placeLink} from '../../repo/references/links.js'
import {retarget, rewriteLink} from '../../repo/references/rewrite.js'
import type {Doc} from '../../repo/repo.js'
import {parentOf, resolveFrom} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import {type Problem, type Rule, fixAdvice, presentTense} from '../rule.js'
import {deadReference} from './evidence.js'

/** A link that still works from where its document used to be broke when the document moved. */
function leftBehind(doc: Doc, reference: LinkReference): Pick<Problem, 'message' | 'fix'> | undefined {
  const leadsNowhere = reference.resolution.kind === 'missing' || placeLink(doc, reference.file) === undefined
  const from = leadsNowhere ? formerPathOf(doc.repo.history, doc.path, reference.link.target) : undefined
  const meant = from === undefined ? undefined : resolveFrom(parentOf(from), reference.file)
  if (from === undefined || meant === undefined || !doc.repo.tree.exists(meant)) return undefined
  const fix = retarget(doc, reference, meant)
  return {
    fix,
    message: `The link ${quote(reference.file)} led to ${quote(meant)} until this file moved from ${quote(from)}. ${fix ? fixAdvice() : 'Update it.'}`
  }
}

export const deadLink: Rule = {
  id: 'dead-link',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: 'a relative link or image has no target',
  details:
    'Links are followed as GitHub follows them, letter case included. Web addresses are not checked. `--fix` follows renames of the target and of the document.',
  bad: {files: {'AGENTS.md': 'See [the sender](src/mail/sender.ts).\n'}},
  good: {files: {'AGENTS.md': 'See [the sender](src/mail/send.ts).\n'}},
  exception: 'lien',
  roles: presentTense,
  *document(doc) {
    for (const reference of linkReferences(doc)) {
      const {link, file, resolution} = reference
      if (resolution.kind === 'found') continue
      const verdict =
        leftBehind(doc, reference) ??
        deadReference(doc, file, resolution, () => rewriteLink(doc, reference), parentOf(doc.path))
      if (verdict) yield {...verdict, line: link.line, column: link.column, subject: file}
    }
  }
}
