import {gathered} from '../../support/collections.js'
import {matchesIn} from '../../support/text.js'
import type {Claim} from '../claim.js'
import {type Passage, claimsAt} from '../text/passages.js'

const name = '[a-z][a-z\\d_]*(?:[-:][a-z\\d_]+)*'
const noun = '(?:skill|command|commande|(?:sub-?|sous-)?agent)'
const called = new RegExp(`^[/$](${name})(?: |$)`)
const bare = new RegExp(`^${name}$`)
const nounAfter = new RegExp(`^\`\\**\\s+(?:slash )?${noun}\\b`, 'i')
const nounBefore = new RegExp(`\\b${noun}\\**:?\\s+\\**\`$`, 'i')
// Outside backticks, only a name with a hyphen is told from an ordinary word.
const inProse = new RegExp(
  `(?<=(?:^|[\\s(*])/)(?=[a-z\\d]+[-:])${name}(?![\\w/]|\\.\\w)|(?<![\\w/.-])(?=[a-z\\d]+-)${name}(?=\\** skill\\b)`,
  'g'
)

/** "`/release`" and "the `release-notes` skill". */
export function extractSkillNames({spans, prose, source}: Passage): Claim[] {
  const quoted = gathered(spans, (span) => {
    if (span.piece.kind !== 'code' || span.text.length > 200) return []
    const call = called.exec(span.text)?.[1]
    if (call) return claimsAt(span, 1, call)
    if (!bare.test(span.text)) return []
    const {line, column} = span.pointAt(0)
    const before = source[line - 1]?.slice(Math.max(0, column - 30), column - 1) ?? ''
    return nounAfter.test(span.rest()) || nounBefore.test(before) ? claimsAt(span) : []
  })
  const plain = gathered(prose, (span) =>
    /\/[a-z]| skill/.test(span.text)
      ? matchesIn(span.text, inProse).flatMap(({0: text, index}) => claimsAt(span, index, text))
      : []
  )
  return [...quoted, ...plain]
}
