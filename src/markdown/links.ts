import type {Point} from '../model.js'
import {locator} from '../support/text.js'
import type {Block} from './outline.js'

export interface Link extends Point {
  /** As written, with its fragment. */
  target: string
}

const withoutComments = (html: string): string =>
  html.replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\n]/g, ' '))

export function* attributesIn(html: string, pattern: RegExp): Generator<{value: string; offset: number}> {
  for (const tag of withoutComments(html).matchAll(/<[a-z][^<>]*>/gi)) {
    for (const match of tag[0].matchAll(pattern)) {
      const value = match[1] ?? match[2] ?? match[3] ?? ''
      yield {value, offset: tag.index + match.index + match[0].lastIndexOf(value)}
    }
  }
}

const targetAttribute = /\s(?:href|src)\s*=\s*(?:"([^"]*)"|'([^']*)')|\ssrcset="([^"\s,]*)"/gi

/** Every link, image and definition in a block, in Markdown or HTML. */
export function linksIn(block: Block, lines: readonly string[]): Link[] {
  const links: Link[] = []
  // `[Note]: important` has the form of a definition, and is prose.
  if (block.kind === 'definition' && /[./#]/.test(block.text)) {
    const source = lines.slice(block.line - 1, block.endLine).join('\n')
    const {line, column} = locator(source)(/^[^]*?\]:[\s>]*<?/.exec(source)?.[0].length ?? 0)
    links.push({target: block.text, line: block.line + line - 1, column})
  } else if (block.kind === 'html') {
    const html = lines.slice(block.line - 1, block.endLine).join('\n')
    const locate = locator(html)
    for (const {value, offset} of attributesIn(html, targetAttribute)) {
      const {line, column} = locate(offset)
      links.push({target: value, line: block.line + line - 1, column})
    }
  }
  for (const cell of block.cells) {
    for (const piece of /\]\(|</.test(cell.raw) ? cell.pieces : []) {
      if (piece.kind === 'link') links.push({target: piece.target, ...cell.locate(piece.offset)})
      if (piece.kind !== 'html') continue
      for (const {value, offset} of attributesIn(piece.text, targetAttribute)) {
        links.push({target: value, ...cell.locate(piece.offset + offset)})
      }
    }
  }
  return links
}
