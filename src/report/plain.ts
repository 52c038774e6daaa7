// Control characters move a terminal's cursor, and the invisible ones reorder or hide what is shown.
// eslint-disable-next-line no-control-regex
const unsafe = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu

export function visible(text: string): string {
  return text.replace(unsafe, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)
}

/** One line for a terminal or a CI log. A runner obeys `##[` anywhere, and `::` at the start of a line. */
export function plainLine(text: string): string {
  return visible(text)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*):(?=:)/, '$1\\:')
}

export function plainLines(lines: readonly string[]): string {
  return lines.map((line) => `${plainLine(line)}\n`).join('')
}
