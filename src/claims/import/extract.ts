import {gathered} from '../../support/collections.js'
import {matchesIn} from '../../support/text.js'
import type {Claim} from '../claim.js'
import type {Passage} from '../text/passages.js'

const mention = /(?<=(?:^|\s)\*{0,2})@([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./-]{0,300})/gu

/** An agent imports whatever the sentence says, so the wording plays no part. */
export function extractImports({prose}: Passage): Claim[] {
  return gathered(prose, ({text, pointAt}) =>
    (text.includes('@') ? matchesIn(text, mention) : []).map(({1: word = '', index}) => ({
      ...pointAt(index + 1),
      text: word.replace(/\.+$|(?<=\.md)[\u3040-\ud7af].*/, '')
    }))
  )
}
