import {linkReferences, pageAt} from '../../repo/references/links.js'
import {didYouMean, quote} from '../../support/text.js'
import {type Rule, presentTense} from '../rule.js'

// `#top` needs no target, `#L12` is a line, and GitHub names footnotes and repository tabs itself.
const alwaysThere = /^(?:top|readme|l\d[\dlc-]*|fn(?:ref)?[-:].*|.*[{}<>$].*|:~:.*)$/

export const deadAnchor: Rule = {
  id: 'dead-anchor',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: "a link's target has no such heading, as GitHub slugs it, and no such HTML anchor",
  details: 'Renaming a heading breaks every link to it, in files that nobody opened.',
  bad: {files: {'AGENTS.md': 'See [testing](#tests).\n\n## Testing\n'}},
  good: {files: {'AGENTS.md': 'See [testing](#testing).\n\n## Testing\n'}},
  exception: 'lien',
  roles: presentTense,
  *document(doc) {
    const {repo} = doc
    for (const {link, file, fragment, resolution} of linkReferences(doc)) {
      const page = fragment && resolution.kind === 'found' ? pageAt(repo.tree, resolution.path) : undefined
      const anchors = page === undefined ? undefined : repo.anchorsOf(page)
      const wanted = fragment.toLowerCase().replace(/^user-content-/, '')
      if (!anchors || anchors.includes(wanted) || alwaysThere.test(wanted)) continue
      // Browsers and editors disagree on whether an emoji leaves its variation selector in the slug.
      const plain = (anchor: string): string => anchor.replace(/\uFE0F|\u200D/g, '')
      if (anchors.some((anchor) => plain(anchor) === plain(wanted))) continue
      const where = page === doc.path ? 'This file' : quote(page ?? '')
      const message = `${where} has no heading or anchor ${quote(`#${fragment}`)}.${didYouMean(
        `#${wanted}`,
        anchors.map((anchor) => `#${anchor}`)
      )} Correct the link.`
      yield {line: link.line, column: link.column, subject: `${file}#${fragment}`, target: page, message}
    }
  }
}
