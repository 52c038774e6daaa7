import {gathered} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {matchesIn} from '../../support/text.js'
import type {Claim} from '../claim.js'
import {isShellLanguage} from '../command/shell.js'
import {type Passage, claimsAt, claimsInFence} from '../text/passages.js'

// One word alone, such as `Session` or `--force`, is too common to be told from another, unless it is called.
const identifier =
  /^((?:await |new |\$\{?|[@<])?(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*)(?=\w*(?:[a-z\d][A-Z]|[^\W_]_[^\W_]|\(\)$))([A-Za-z_]\w{4,})(?:[(<=].*|[?!}]|\[\]| ?\/?>)?$/
const dottedKey = /^([a-z][\w-]*(?:\.[a-z][\w-]*)+)(?:\.[{<*]\S*)?$/
const flagOrVariable = /(?<![\w-])(?:--[a-z]+(?:-[a-z\d]+)+(?![\w-])|[A-Z]+(?:_[A-Z\d]+)+(?==))/g

/** Functions, types, constants, environment variables, settings keys and flags. */
export function extractNames(passage: Passage): Claim[] {
  const {block, lines, spans} = passage
  if (block.kind === 'fence')
    return gathered(isShellLanguage(block.language) ? lines : [], (content, index) =>
      gathered(matchesIn(content, flagOrVariable), (found) =>
        claimsInFence(passage, {line: index + 1, column: found.index + 1}, found[0])
      )
    )
  return gathered(spans, (span) => {
    const {piece, text} = span
    if (piece.kind !== 'code' || text.length > 200 || isFileName(text)) return []
    const named = identifier.exec(text)
    if (named) return claimsAt(span, named[1]?.length, named[2])
    const key = dottedKey.exec(text)?.[1]
    if (key) return claimsAt(span, 0, key)
    return gathered(matchesIn(text, flagOrVariable), (found) => claimsAt(span, found.index, found[0]))
  })
}
