import {unique} from '../support/collections.js'
import {digest} from '../support/hash.js'
import {locator} from '../support/text.js'
import {detectors, namingDetectors} from './detectors.js'
import {type Scan, type Secret, type Span, mask} from './mask.js'
import {type Hit, search} from './search.js'

/** The secrets in a text, and the text with each blanked out at equal length. Only the latter may travel further. */
export async function scanSecrets(text: string): Promise<Scan> {
  const hits = await search(text, detectors)
  const names = hits.length ? await search(text, namingDetectors) : []
  const locate = locator(text)
  const secrets: Secret[] = []
  let [covered, next] = [0, 0]
  for (const hit of hits) {
    const {span} = hit
    while ((names[next]?.span[1] ?? Infinity) <= span[0]) next += 1
    const name = names[next]
    const {kind, value} = name && name.span[0] < span[1] ? name : hit
    // Six digits tell two secrets apart, and are too few to recover a weak one.
    if (span[0] >= covered) secrets.push({...locate(span[0]), kind, tag: digest(value, 6)})
    covered = Math.max(covered, span[1])
  }
  const spans = [...hits.map(({span}) => span), ...repeats(text, hits)]
  return {secrets, spans, masked: mask(text, spans)}
}

const maxRepeatsSought = 200

/** The same value may stand again where no detector knows it for what it is. */
function repeats(text: string, hits: Hit[]): Span[] {
  const spans: Span[] = []
  for (const value of unique(hits.map((hit) => hit.value)).slice(0, maxRepeatsSought)) {
    if (value.length < 8) continue
    for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
      spans.push([at, at + value.length])
  }
  return spans
}
