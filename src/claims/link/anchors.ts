import {slug} from 'github-slugger'
import {weakMemoize} from '../../support/collections.js'
import {digest} from '../../support/hash.js'
import type {Claim, ClaimKind} from '../claim.js'
import {pageOf, targetOf} from './check.js'

// `#top` needs no target, `#L12` is a line, `#todo` is a stand-in, and GitHub names footnotes and repository tabs itself.
const alwaysThere = /^(?:|top|readme|todo|tbd|l\d[\dlc-]*|fn(?:ref)?[-:].*|.*[{}<>$].*|:~:.*)$/

// Browsers and editors disagree on whether an emoji leaves its variation selector in the slug.
const plain = (anchor: string): string => anchor.replace(/\uFE0F|\u200D/g, '')
const slugsOf = weakMemoize((anchors: string[]) => new Set(anchors.map(plain)))

export const anchorOf = (link: Claim): string =>
  targetOf(link)
    .fragment.toLowerCase()
    .replace(/^user-content-/, '')

/** Whether a link asks for an anchor that is surely not among those of its page. */
export function lacksAnchor(link: Claim, anchors: string[]): boolean {
  const wanted = anchorOf(link)
  return !slugsOf(anchors).has('*') && !slugsOf(anchors).has(plain(wanted)) && !alwaysThere.test(wanted)
}

/** By line, and whether or not a fence holds them. One `#` there is more often a comment. */
export const writtenSlugs = (text: string): (string | undefined)[] =>
  text.split('\n').map((line) => (/^#{2,6} /.test(line) ? slug(line.replace(/^#+/, '').trim()) : undefined))

/** An old page is not parsed, so only a plain heading is proof that an anchor held. */
export const anchorKind: ClaimKind<Claim> = {
  id: 'anchor',
  check(link, tree, source) {
    const target = pageOf(link, tree, source)
    if (target === undefined) return undefined
    const slugs = tree.derive(target, 'headings', (text) =>
      writtenSlugs(text).flatMap((each) => (each ? digest(each) : []))
    )
    return slugs?.includes(digest(anchorOf(link)))
      ? {holds: true, target}
      : {holds: false, certainty: 'explicit', target, places: [target]}
  }
}
