import type {Doc} from '../../repo/repo.js'
import {countLines} from '../../support/text.js'
import {type Claim, type ClaimKind, isAsWeakAs} from '../claim.js'
import {provedLinks} from '../link/verdicts.js'
import {provedPaths} from '../path/verdicts.js'
import {citedLines} from './follow.js'

export interface LineClaim extends Claim {
  /** What follows the text to cite lines, such as `:12-30`. */
  suffix: string
  file: string
  /** The file was found only by the end of its path. */
  loose?: boolean
  isLink?: boolean
}

export const lineKind: ClaimKind<LineClaim> = {
  id: 'line',
  check(claim, tree, {portable, skill}) {
    const target = tree.fileAt(claim.file)
    const length = target === undefined ? undefined : tree.derive(target, 'lines', countLines)
    if (target === undefined || length === undefined) return undefined
    if (Math.max(...citedLines(claim.suffix)) <= length) return {holds: true, target}
    const isElsewhere = portable && !target.startsWith(`${skill}/`)
    // A number that stands apart from its file, as `:8080` does, may be no line.
    const isApart = Math.max(...citedLines(claim.suffix.split('`', 1).join())) <= length
    const isSure = claim.isLink || !(claim.loose || isElsewhere || isApart || isAsWeakAs(claim, 'conditional'))
    return {holds: false, certainty: isSure ? 'explicit' : 'doubtful', target, places: [target]}
  }
}

/** The paths and links that hold, and cite lines. */
export function lineClaimsOf(doc: Doc): LineClaim[] {
  const ofPaths = provedPaths(doc).flatMap(({claim: {text, line, column, wording, lines, form}, verdict}) =>
    lines && !form && verdict?.holds && !verdict.ambiguous
      ? {text, line, column, wording, suffix: lines, file: verdict.target, loose: verdict.loose}
      : []
  )
  const ofLinks = provedLinks(doc).flatMap(({link, fragment, verdict}) =>
    verdict?.holds && /^L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?$/.test(fragment)
      ? {...link, text: link.text.split('#', 1).join(), suffix: `#${fragment}`, file: verdict.target, isLink: true}
      : []
  )
  return [...ofPaths, ...ofLinks]
}
