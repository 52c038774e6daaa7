import {splitAgentTarget} from '../../markdown/link-target.js'
import {linksIn} from '../../markdown/links.js'
import {gathered} from '../../support/collections.js'
import {matchesIn} from '../../support/text.js'
import {type Claim, worded} from '../claim.js'
import {type Passage, claimsAt} from '../text/passages.js'

export function extractLinks({block, source, spans, wording: ofBlock}: Passage): Claim[] {
  const links = linksIn(block, source)
  if (links.length === 0) return []
  const byTarget = new Map(spans.filter(({piece}) => piece.kind === 'link').map((span) => [span.text, span]))
  return gathered(links, ({target, line, column}) => {
    // `handlers[name](value)` is code that its author left outside backticks.
    const isCall =
      /^\w+$/.test(target) && /\w\[\w+\]\($/.test(source[line - 1]?.slice(Math.max(0, column - 50), column - 1) ?? '')
    const wording = !isCall && splitAgentTarget(target) ? (byTarget.get(target)?.wording() ?? ofBlock()) : 'absent'
    return wording === 'absent' ? [] : [{line, column, text: target, wording: worded(wording)}]
  })
}

const label = /(?<=\]\[)[^[\]\n]{1,200}(?=\])|(?<=(?<![\w\]\\])\[)[^[\]\n]{1,200}(?=\](?:\[\]|(?![[(:\uFFFC])))/g

/** The label in `[text][label]`, `[label][]` or `[label]`, which needs a definition. */
export function extractLabels({block, prose}: Passage): Claim[] {
  return gathered(prose, (span, column) =>
    gathered(matchesIn(span.text, label), ({0: {length}, index}) =>
      claimsAt(span, index, block.cells[column]?.raw.slice(index, index + length))
    )
  )
}
