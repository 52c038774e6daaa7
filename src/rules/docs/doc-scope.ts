import {followScope, scopeOf} from '../../levels/scope.js'
import {globBase} from '../../support/globs.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import {describeRemoval} from '../references/evidence.js'
import {type Rule, fixAdvice} from '../rule.js'
import {docsIndex, page} from '../samples.js'

export const docScope: Rule = {
  id: 'doc-scope',
  family: 'Docs',
  severity: 'error',
  summary: "a glob in a page's scope matches no file",
  details:
    'The scope ties a page to its code. When it matches nothing, the page either describes what is gone or can never be seen to drift. `--fix` follows renames.',
  bad: {files: {'docs/mail.md': page(undefined, 'src/post/**'), ...docsIndex}},
  good: {files: {'docs/mail.md': page(), ...docsIndex}},
  adoptedOnly: true,
  exception: 'fiche',
  roles: ['page'],
  *document(doc) {
    const {tree, history} = doc.repo
    for (const {written, glob, line, files: matched} of scopeOf(doc)) {
      if (matched.length) continue
      const base = globBase(glob)
      const isInSubmodule = tree.realPath(`${base}/any`) === undefined
      if (isInSubmodule || tree.isIgnored(base) || tree.isIgnored(`${base}/`)) continue
      const removal = tree.exists(base) ? undefined : history.removalOf(base)
      const evidence = removal ? `${say({en: ':', fr: ' :'})} ${quote(base)} ${describeRemoval(doc.repo, removal)}` : ''
      const fix = followScope(doc, line, written)
      const remedy = fix
        ? fixAdvice()
        : say({en: 'Correct it, or archive the page.', fr: 'Corrigez-la, ou archivez la fiche.'})
      yield {
        fix,
        line,
        column: 1,
        subject: written,
        message: say({
          en: `The scope ${quote(written)} matches no file${evidence}. ${remedy}`,
          fr: `La portée ${quote(written)} ne correspond à aucun fichier${evidence}. ${remedy}`
        })
      }
    }
  }
}
