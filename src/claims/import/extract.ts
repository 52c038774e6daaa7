import {gathered} from '../../support/collections.js'
import {matchesIn} from '../../support/text.js'
import type {Claim} from '../claim.js'
import type {Passage} from '../text/passages.js'

const mention = /(?<=(?:^|\s)\*{0,2})@([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./-]{0,300})/gu

/** An agent imports whatever the sentence says, so even one that says "it is gone" makes the claim. */
export function extractImports({prose, wording}: Passage): Claim[] {
  return gathered(wording() === 'absent' ? [] : prose, (span) =>
    matchesIn(span.text, mention).map(({1: word = '', index}) => ({
      ...span.pointAt(index + 1),
      wording: span.wording(index, index + 1 + word.length) === 'example' ? ('example' as const) : undefined,
      text: word.replace(/\.+$|(?<=\.md)[\u3040-\ud7af].*/, '')
    }))
  )
}
