import {isFileName} from '../../support/file-kinds.js'
import {type Claim, worded} from '../claim.js'
import {isShellLanguage} from '../command/shell.js'
import {type Passage, claimsAt} from '../text/passages.js'

// One word alone, such as `Session` or `--force`, is too common to be told from another.
const identifier =
  /^(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*(?=\w*(?:[a-z\d][A-Z]|[^\W_]_[^\W_]))([A-Za-z_]\w{4,})(?:\([^()]*\)|=\S*)?$/d
const dottedKey = /^([a-z][\w-]*(?:\.[a-z][\w-]*)+)(?:\.[{<*]\S*)?$/d
const flag = /(?<![\w-])--[a-z]+(?:-[a-z\d]+)+(?![\w-])/g

/** Functions, types, constants, environment variables, settings keys and flags. */
export function extractNames({block, lines, sentences, wording}: Passage): Claim[] {
  if (block.kind === 'fence')
    return (isShellLanguage(block.language) ? lines : []).flatMap((content, index) =>
      Array.from(content.matchAll(flag), ({0: text, index: offset}) => {
        return {text, line: block.line + 1 + index, column: offset + 1, fenced: true, ...worded(wording)}
      })
    )
  return sentences.flat().flatMap((span) => {
    const {piece, text} = span
    if (piece.kind !== 'code' || text.length > 200 || isFileName(text)) return []
    const [start, end] = (identifier.exec(text) ?? dottedKey.exec(text))?.indices?.[1] ?? []
    if (start !== undefined) return claimsAt(span, start, text.slice(start, end))
    return [...text.matchAll(flag)].flatMap((found) => claimsAt(span, found.index, found[0]))
  })
}
