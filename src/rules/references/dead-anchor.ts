import {anchorOf, lacksAnchor, writtenSlugs} from '../../claims/link/anchors.js'
import {pageAt} from '../../claims/link/check.js'
import {provedAnchor, provedLinks} from '../../claims/link/verdicts.js'
import {linesOf} from '../../repo/docs.js'
import {memoized} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {didYouMean, fold, quote} from '../../support/text.js'
import {type Rule, presentTense} from '../rule.js'
import {placed} from './evidence.js'

// Each costs a comparison with every heading of the page.
const maxSuggestions = 50

export const deadAnchor: Rule = {
  id: 'dead-anchor',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: "a link's target has no such heading, as GitHub slugs it, and no such HTML anchor",
  details:
    'Renaming a heading breaks every link to it, in files that nobody opened. A page that includes others is left alone.',
  bad: {files: {'AGENTS.md': 'See [testing](#tests).\n\n## Testing\n'}},
  good: {files: {'AGENTS.md': 'See [testing](#testing).\n\n## Testing\n'}},
  exception: 'lien',
  roles: presentTense,
  *document(doc) {
    const {repo} = doc
    const slugsIn = memoized((page: string) => writtenSlugs(repo.tree.text(page) ?? ''))
    let found = 0
    for (const {link, file, fragment, verdict} of provedLinks(doc)) {
      const page = fragment && verdict?.holds ? pageAt(repo.tree, verdict.target) : undefined
      const anchors = page === undefined ? undefined : repo.anchorsOf(page)
      // A partial's anchors are those of the pages that import it.
      if (!page || !anchors || !lacksAnchor(link, anchors) || /(?:^|\/)_[^/]*\.mdx$/.test(page)) continue
      const wanted = anchorOf(link)
      // A page that nobody asked to check may hold generated HTML, or be built by a site that has its own anchors.
      const isHtml = (): boolean => /["']/.test(linesOf(doc)[link.line - 1]?.[link.column - 2] ?? '')
      const isOfSite = (): boolean => anchors.some((anchor) => fold(anchor) === fold(wanted))
      if (doc.advisory && (isHtml() || isOfSite())) continue
      const failure = provedAnchor(doc, link, page)
      if (!failure.severity) continue
      const where = page === doc.path ? say({en: 'This file', fr: 'Ce fichier'}) : quote(page)
      const known = (found += 1) > maxSuggestions ? [] : anchors.map((anchor) => `#${anchor}`)
      const [anchor, hint] = [quote(`#${fragment}`), didYouMean(`#${wanted}`, known)]
      // A fence that was left open swallows the headings below it.
      const hidden = known.length ? slugsIn(page).indexOf(wanted) + 1 : 0
      yield {
        ...placed(link, failure),
        subject: `${file}#${fragment}`,
        message: hidden
          ? say({
              en: `${where} has the heading for ${anchor} on line ${hidden}, inside a block of code or HTML. Close that block above it, or correct the link.`,
              fr: `${where} a le titre de ${anchor} à la ligne ${hidden}, dans un bloc de code ou de HTML. Fermez ce bloc avant, ou corrigez le lien.`
            })
          : say({
              en: `${where} has no heading or anchor ${anchor}.${hint} Correct the link.`,
              fr: `${where} n’a ni titre ni ancre ${anchor}.${hint} Corrigez le lien.`
            })
      }
    }
  }
}
