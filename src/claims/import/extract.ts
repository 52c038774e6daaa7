import {gathered} from '../../support/collections.js'
import {matchesIn} from '../../support/text.js'
import type {Claim} from '../claim.js'
import type {Passage} from '../text/passages.js'

const mention = /(?<=(?:^|\s)\*{0,2})@([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./-]{0,300})/gu

/** An agent imports whatever the sentence says, so the sentence's wording plays no part. */
export function extractImports({prose, wording}: Passage): Claim[] {
  return gathered(wording() === 'absent' ? [] : prose, ({text, pointAt}) =>
    matchesIn(text, mention).map(({1: word = '', index}) => ({
      ...pointAt(index + 1),
      text: word.replace(/\.+$|(?<=\.md)[\u3040-\ud7af].*/, '')
    }))
  )
}
