import type {Block, Inline, Outline} from '../markdown/outline.js'
import type {Point} from '../model.js'

/** An `@word`, or Kiro's `#[[file:…]]`, which some agent may take for an import. The point is the word's start. */
export interface Mention extends Point {
  /** Up to the next white space that no backslash escapes. */
  word: string
  /** The rest of its line, cut short. */
  after: string
  /** The character right before the `@`, unless that is white space. */
  before?: string
  /** It is all that its line says. */
  alone?: boolean
  /** Where it stands, unless in prose. `open-fence` is one that is never closed. */
  place?: 'code' | 'fence' | 'open-fence' | 'indented' | 'html' | 'comment' | 'table' | 'kiro'
}

const mention = /(?<![\p{L}\p{N}\\/@])@((?:\\ |[^\s\\]){1,300})|#\[\[file:([^\]\n]{1,300})\]\]/gu
const maxMentions = 2000

export function readMentions(outline: Outline): Mention[] {
  const found: Mention[] = []
  for (const block of outline.blocks) {
    const lines = outline.lines.slice(block.line - 1, block.endLine)
    if (!lines.some((content) => content.includes('@') || content.includes('#[['))) continue
    const placeAt = placesIn(block, lines)
    lines.forEach((content, index) => {
      for (const {0: whole, 1: word, 2: file = '', index: start} of content.matchAll(mention)) {
        const point = {line: block.line + index, column: start + (word ? 2 : 9)}
        const place = word ? placeAt(point) : 'kiro'
        // Decorators and handles are many, and name no file.
        if (found.length >= maxMentions || (place && word && !/[./]\w/.test(word))) continue
        const after = content.slice(start + whole.length, start + whole.length + 100)
        const before = content[start - 1]?.trim() || undefined
        const alone = !after.trim() && /^[\s>*+\-\d.`]*$/.test(content.slice(0, start))
        found.push({...point, word: word ?? file.trim(), after, before, alone: alone || undefined, place})
      }
    })
  }
  return found
}

function placesIn(block: Block, lines: string[]): (point: Point) => Mention['place'] {
  if (block.kind === 'other') return () => 'indented'
  if (block.kind === 'fence') {
    const isClosed = lines.length > block.text.split('\n').length
    return () => (isClosed ? 'fence' : 'open-fence')
  }
  if (block.kind === 'html') {
    const blanked = lines.join('\n').replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/./g, '\0'))
    const marks = blanked.split('\n')
    // What follows a comment on its line is read as prose.
    const rest = /^\s*<!--/.test(block.text) ? undefined : 'html'
    return ({line, column}) => (marks[line - block.line]?.[column - 1] === '\0' ? 'comment' : rest)
  }
  const spans = block.cells.flatMap(spansIn)
  const isBefore = (left: Point, right: Point): boolean => (left.line - right.line || left.column - right.column) <= 0
  return (point) =>
    spans.find(({start, end}) => isBefore(start, point) && isBefore(point, end))?.place ??
    (block.kind === 'row' ? 'table' : undefined)
}

function spansIn(cell: Inline): {start: Point; end: Point; place: Mention['place']}[] {
  return cell.pieces.flatMap((piece) => {
    if ((piece.kind !== 'code' && piece.kind !== 'html') || !piece.text.includes('@')) return []
    const place = piece.kind === 'code' ? 'code' : piece.text.startsWith('<!--') ? 'comment' : 'html'
    return {start: cell.locate(piece.offset), end: cell.locate(piece.offset + piece.text.length), place}
  })
}
