import type {Edit} from '../model.js'
import {groupBy} from '../support/collections.js'
import {type TextFormat, decode, encode} from '../support/encoding.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'

/** A text that is edited by line and saved as it came: same encoding, same mark, each line with its own ending. */
export class TextFile {
  /** The last is empty when the text ends with a line break. */
  lines: string[] = []
  private endings: string[] = []
  readonly lineEnd: string

  constructor(
    text: string,
    readonly format: TextFormat = {encoding: 'utf-8', bom: false}
  ) {
    for (const [index, part] of text.split(/(\r\n|\r|\n)/).entries()) (index % 2 ? this.endings : this.lines).push(part)
    this.endings.push('')
    this.lineEnd = this.endings[0] || '\n'
  }

  /** Refuses, by its name, a file whose bytes would not survive being written back. */
  static from(bytes: Buffer, path: string): TextFile {
    const decoded = decode(bytes)
    const file = decoded && new TextFile(decoded.text, decoded)
    if (file?.bytes.equals(bytes)) return file
    const line = (file?.lines.findIndex((text) => text.includes('\uFFFD')) ?? 0) + 1
    const encoding = decoded?.encoding.toUpperCase()
    throw new UserError(
      file
        ? say({
            en: `Cannot edit ${quote(path)}: line ${line} has bytes that are not ${encoding}, unlike the rest, and writing would lose them. Retype them, and save the file in one encoding.`,
            fr: `Impossible de modifier ${quote(path)} : la ligne ${line} contient des octets qui ne sont pas en ${encoding}, contrairement au reste, et l’écriture les perdrait. Ressaisissez-les, puis enregistrez le fichier dans un seul encodage.`
          })
        : say({
            en: `Cannot edit ${quote(path)}: it is not text. Save it as UTF-8.`,
            fr: `Impossible de modifier ${quote(path)} : ce n’est pas du texte. Enregistrez-le en UTF-8.`
          })
    )
  }

  /** A new file in this one's encoding and line ends. */
  sibling(text: string): TextFile {
    return new TextFile(text.replaceAll('\n', this.lineEnd), this.format)
  }

  /** With `\n` line ends. */
  get text(): string {
    return this.lines.join('\n')
  }

  get bytes(): Buffer {
    return encode(this.lines.map((line, index) => line + this.endings[index]).join(''), this.format)
  }

  /** Replaces `count` lines from `line` on, which counts from 1. */
  splice(line: number, count: number, inserted: readonly string[]): void {
    const replace = (all: string[], added: readonly string[]): string[] =>
      all.slice(0, line - 1).concat(added, all.slice(line - 1 + count))
    const kept = inserted.map((_, index) => (index < count && this.endings[line - 1 + index]) || this.lineEnd)
    this.lines = replace(this.lines, inserted)
    this.endings = replace(this.endings, kept).map((ending, index) =>
      index === this.lines.length - 1 ? '' : ending || this.lineEnd
    )
  }

  /** Takes a whole new text. A line that stays keeps its ending, wherever it moves. */
  rewrite(text: string): void {
    const known = groupBy(this.lines.keys(), (index) => this.lines[index])
    const lines = text.split('\n')
    this.endings = lines.map((line, index) =>
      index === lines.length - 1 ? '' : this.endings[known.get(line)?.shift() ?? -1] || this.lineEnd
    )
    this.lines = lines
  }

  /** Puts a block before a line, with one blank line on each side. */
  insertBlock(before: number, block: string): void {
    const line = Math.min(before, this.lines.length + (this.lines.at(-1) === '' ? 0 : 1))
    const above = line > 1 && this.lines[line - 2]?.trim() ? [''] : []
    const below = this.lines[line - 1]?.trim() === '' ? [] : ['']
    this.splice(line, 0, [...above, ...block.split('\n'), ...below])
  }

  /** Applies those that still match and do not overlap, and returns them. Insertions at one point keep their order. */
  apply(edits: readonly Edit[]): Edit[] {
    const applied: Edit[] = []
    for (const edit of edits
      .toSorted((left, right) => left.line - right.line || left.column - right.column)
      .reverse()) {
      const {line, column, remove, insert} = edit
      const [content, later] = [this.lines[line - 1], applied.at(-1)]
      const overlaps = later?.line === line && column + remove.length > later.column
      if (content === undefined || overlaps || column - 1 > content.length || !content.startsWith(remove, column - 1))
        continue
      const changed = content.slice(0, column - 1) + insert + content.slice(column - 1 + remove.length)
      if (changed.includes('\n')) this.splice(line, 1, changed.split('\n'))
      else this.lines[line - 1] = changed
      applied.push(edit)
    }
    return applied
  }
}
