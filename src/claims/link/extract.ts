import {splitTarget} from '../../markdown/link-target.js'
import {linksIn} from '../../markdown/links.js'
import {type Claim, worded} from '../claim.js'
import {type Passage, claimsAt} from '../text/passages.js'

export function extractLinks({block, source, sentences, wording: ofBlock}: Passage): Claim[] {
  const spans = new Map(sentences.flat().flatMap((span) => (span.piece.kind === 'link' ? [[span.text, span]] : [])))
  return linksIn(block, source).flatMap(({target, ...point}) => {
    const wording = splitTarget(target.replace(/^mdc:/, '')) ? (spans.get(target)?.wording() ?? ofBlock) : 'absent'
    return wording === 'absent' ? [] : {...point, text: target, ...worded(wording)}
  })
}

/** The label in `[text][label]` or `[label][]`, which needs a definition. */
export function extractLabels({prose}: Passage): Claim[] {
  return prose.flatMap((span) =>
    [...span.text.matchAll(/(?<=\]\[)[^[\]\n]{1,200}(?=\])|(?<=\[)[^[\]\n]{1,200}(?=\]\[\])/g)].flatMap(
      ({0: label, index}) => claimsAt(span, index, label)
    )
  )
}
