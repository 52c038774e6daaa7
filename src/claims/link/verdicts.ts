import {hasOneVersion} from '../../history/written.js'
import type {LinkTarget} from '../../markdown/link-target.js'
import {docsUnder} from '../../repo/docs.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {memoized, weakMemoize} from '../../support/collections.js'
import type {Claim, Failure, Verdict} from '../claim.js'
import {prove, weigh} from '../prove.js'
import {isPresentTense, sourceOf} from '../source.js'
import {anchorKind, lacksAnchor} from './anchors.js'
import {isSampleLink, linkKind, pageOf, targetOf} from './check.js'

const maxSlips = 5
const linksIn = ({facts}: Doc): Claim[] => facts.claims?.links ?? []

function leadsNowhere(doc: Doc, link: Claim): boolean {
  const {repo} = doc
  const found = linkKind.check(link, repo.tree, sourceOf(doc))
  if (!found?.holds) return found?.certainty === 'explicit'
  const anchors = link.text.includes('#') ? repo.doc(found.target)?.facts.anchors : undefined
  return anchors !== undefined && lacksAnchor(link, anchors)
}

/** A few dead links in a skill's pages are slips. Many came with the pages, which were copied from a site or a project. */
const carriesCopies = weakMemoize((repo: Repo) =>
  memoized((skill: string): boolean => {
    const own = docsUnder(repo, skill).filter((page) => page.skill === skill && page.roles.includes('skill-page'))
    return own.flatMap((page) => linksIn(page).filter((link) => leadsNowhere(page, link))).length > maxSlips
  })
)

function unlessCopied({repo, skill, roles}: Doc, failure: Failure): Failure {
  const mayBeCopy = failure.severity && !failure.proof && skill !== undefined && roles.includes('skill-page')
  return mayBeCopy && carriesCopies(repo)(skill) ? {...failure, severity: 'notice', movedTo: undefined} : failure
}

export interface ProvedLink extends LinkTarget {
  link: Claim
  verdict: Verdict
}

export const provedLinks = weakMemoize((doc: Doc): ProvedLink[] =>
  linksIn(doc).flatMap((link) => {
    if (!isPresentTense(doc, link)) return []
    const verdict = prove(doc, linkKind, link)
    return {link, ...targetOf(link), verdict: verdict && !verdict.holds ? unlessCopied(doc, verdict) : verdict}
  })
)

/** For a link whose page lacks its anchor. What the page held under a former name is no proof. */
export function provedAnchor(doc: Doc, link: Claim, page: string): Failure {
  const verdict = hasOneVersion(doc.repo.history, page) ? undefined : prove(doc, anchorKind, link)
  if (verdict?.holds === false && verdict.proof?.held.target === page) return verdict
  const certainty = !doc.advisory && isSampleLink(link, sourceOf(doc)) ? 'doubtful' : 'explicit'
  return unlessCopied(doc, weigh(doc, link, {holds: false, certainty, target: page}))
}

/** The Markdown files into whose headings a document links. */
export function pagesWithAnchors(doc: Doc): string[] {
  return linksIn(doc).flatMap(
    (link) => (link.text.indexOf('#') > 0 && pageOf(link, doc.repo.tree, sourceOf(doc))) || []
  )
}
