import type {Token} from 'markdown-it'
import type {Point} from '../model.js'
import {locator} from '../support/text.js'
import type {Inline, Piece} from './outline.js'
import type {PlacedToken} from './tokens.js'

/** Where in the source the next inline content is looked for. Both count from 0. */
export interface Cursor {
  line: number
  column: number
}

export function readInline(token: Token, lines: string[], cursor: Cursor, isCell: boolean): Inline {
  const raw = token.content
  const firstLine = cursor.line
  // Content lines are source lines without their container marks, so each is found again in its own line.
  const shifts = raw.split('\n').map((content, index) => {
    const trimmed = content.trimStart()
    const [untilPipe = ''] = trimmed.split('|', 1)
    const found = (lines[firstLine + index] ?? '').indexOf(untilPipe, index ? 0 : cursor.column)
    cursor.column = Math.max(found, 0) + trimmed.length
    return Math.max(found, 0) - (content.length - trimmed.length)
  })
  // A cell's content has lost the backslash before each of its pipes.
  const escapesBefore = (offset: number): number =>
    isCell && raw.includes('|') ? raw.slice(0, offset).split('|').length - 1 : 0
  let inContent: ((offset: number) => Point) | undefined
  return {
    raw,
    pieces: readPieces(token.children ?? [], raw),
    locate(offset) {
      const {line, column} = (inContent ??= locator(raw))(offset)
      return {line: firstLine + line, column: Math.max(1, column + (shifts[line - 1] ?? 0) + escapesBefore(offset))}
    }
  }
}

function readPieces(tokens: PlacedToken[], raw: string): Piece[] {
  const pieces: Piece[] = []
  let struck = false
  let link: Token | undefined
  const addLink = (token: Token, attribute: string, labelEnd: number): void => {
    const target = String(token.attrGet(attribute) ?? '')
    const opening = /^\]\(\s*<?/.exec(raw.slice(labelEnd, labelEnd + 20))
    // A reference link is checked at its definition.
    if (opening)
      pieces.push({kind: 'link', target, offset: labelEnd + opening[0].length, image: attribute === 'src', struck})
  }

  for (const token of tokens) {
    const {type, content, offset = 0} = token
    if (type === 'text') pieces.push({kind: 'text', text: content, struck})
    else if (type === 'softbreak' || type === 'hardbreak') pieces.push({kind: 'text', text: '\n', struck})
    else if (type === 's_open' || type === 's_close') struck = type === 's_open'
    else if (type === 'html_inline') pieces.push({kind: 'html', text: content, offset})
    else if (type === 'image') addLink(token, 'src', offset + 2 + content.length)
    else if (type === 'link_open') link = token
    else if (type === 'link_close') {
      if (link) addLink(link, 'href', offset)
      link = undefined
    } else if (type === 'code_inline') {
      const start = offset + token.markup.length
      const padded = raw[start] === ' ' && !content.startsWith(' ')
      pieces.push({kind: 'code', text: content, offset: padded ? start + 1 : start, struck, inLink: link !== undefined})
    }
  }
  return pieces
}
