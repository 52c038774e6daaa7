import {isUtf8} from 'node:buffer'

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252'

/** How a file was saved, so that it can be written back the same way. */
export interface TextFormat {
  encoding: Encoding
  bom: boolean
}

export interface Decoded extends TextFormat {
  /** Without its byte-order mark, with its own line ends. */
  text: string
}

// Bytes 0x80 to 0x9F. Node's own TextDecoder reads this encoding as Latin-1 in several releases.
const windowsHighRow = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

function utf16Of(bytes: Buffer): TextFormat | undefined {
  if (bytes.length < 2 || bytes.length % 2) return undefined
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return {encoding: 'utf-16le', bom: true}
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return {encoding: 'utf-16be', bom: true}
  const sample = bytes.subarray(0, 16)
  const zeroAt = (parity: number): boolean => sample.every((byte, index) => (byte === 0) === (index % 2 === parity))
  if (zeroAt(1)) return {encoding: 'utf-16le', bom: false}
  return zeroAt(0) ? {encoding: 'utf-16be', bom: false} : undefined
}

/** Undefined for binary content. */
export function decode(bytes: Buffer): Decoded | undefined {
  const wide = utf16Of(bytes)
  if (wide) {
    const text = (wide.encoding === 'utf-16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le')
    return text.includes('\0') ? undefined : {...wide, text: wide.bom ? text.slice(1) : text}
  }
  if (bytes.includes(0)) return undefined
  if (isUtf8(bytes)) {
    const text = bytes.toString('utf8')
    const bom = text.startsWith('\uFEFF')
    return {encoding: 'utf-8', bom, text: bom ? text.slice(1) : text}
  }
  const text = bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (char) => windowsHighRow.charAt(char.charCodeAt(0) - 0x80))
  return {encoding: 'windows-1252', bom: false, text}
}

function toWindows1252(char: string): string {
  const high = windowsHighRow.indexOf(char)
  if (high >= 0) return String.fromCharCode(0x80 + high)
  // Markdown reads a character reference as the character, so nothing is lost.
  return char.charCodeAt(0) <= 0xff ? char : `&#x${char.codePointAt(0)?.toString(16)};`
}

export function encode(text: string, {encoding, bom}: TextFormat): Buffer {
  if (encoding === 'windows-1252') return Buffer.from(text.replace(/[\x80-\u{10ffff}]/gu, toWindows1252), 'latin1')
  const marked = bom ? `\uFEFF${text}` : text
  if (encoding === 'utf-8') return Buffer.from(marked)
  const bytes = Buffer.from(marked, 'utf16le')
  return encoding === 'utf-16be' ? bytes.swap16() : bytes
}

/** The text with `\n` line ends, which is how everything that only reads wants it. */
export function readableText(bytes: Buffer): string | undefined {
  return decode(bytes)?.text.replace(/\r\n?/g, '\n')
}
