import type {Token} from 'markdown-it'
import type {Point} from '../model.js'
import {locator} from '../support/text.js'
import type {Inline, Piece} from './outline.js'
import type {PlacedToken} from './tokens.js'

/** What the cells of a document share. */
export interface Page {
  lines: string[]
  tokensOf(raw: string): Token[]
}

/** Content is source without its container marks, so it is found again in its own line. */
export function startIn(line: string, content: string, from: number): number {
  const pipe = content.indexOf('|')
  return Math.max(0, line.indexOf((pipe < 0 ? content : content.slice(0, pipe)).trimStart(), from))
}

export class Cell implements Inline {
  private parsed: Piece[] | undefined
  private placed: {inContent: (offset: number) => Point; shifts: number[]} | undefined

  /** `firstLine` counts from 0. In a table, `start` is the offset of the cell in its row. */
  constructor(
    readonly raw: string,
    private readonly page: Page,
    private readonly firstLine: number,
    private readonly start?: number
  ) {}

  get pieces(): Piece[] {
    const {raw} = this
    return (this.parsed ??= onlyCode.test(raw) ? splitPieces(raw) : readPieces(this.page.tokensOf(raw), raw))
  }

  locate(offset: number): Point {
    const {raw, firstLine, start} = this
    if (start !== undefined) {
      // A cell's content has lost the backslash before each of its pipes.
      const escapes = raw.includes('|') ? raw.slice(0, offset).split('|').length - 1 : 0
      return {line: firstLine + 1, column: start + offset + escapes + 1}
    }
    const shiftOf = (content: string, index: number): number =>
      startIn(this.page.lines[firstLine + index] ?? '', content, 0) - (content.length - content.trimStart().length)
    const {inContent, shifts} = (this.placed ??= {inContent: locator(raw), shifts: raw.split('\n').map(shiftOf)})
    const {line, column} = inContent(offset)
    return {line: firstLine + line, column: Math.max(1, column + (shifts[line - 1] ?? 0))}
  }
}

/** Most text has no markup but simple code spans, and needs no parser. */
const onlyCode = /^[^\n\\`*_~[<&]*(?:`(?! )[^\n`]+`(?!`)[^\n\\`*_~[<&]*){0,20}$/

function splitPieces(raw: string): Piece[] {
  let offset = 0
  return raw.split('`').map((text, index): Piece => {
    offset += text.length + 1
    return index % 2
      ? {kind: 'code', text, offset: offset - text.length - 1, struck: false, inLink: false}
      : {kind: 'text', text, struck: false}
  })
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
    if (type === 'text' || type === 'text_special') pieces.push({kind: 'text', text: content, struck})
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
