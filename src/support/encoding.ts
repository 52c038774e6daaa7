import {getBOMEncoding, legacyHookDecode} from '@exodus/bytes/encoding-lite.js'
import {windows1252fromString} from '@exodus/bytes/single-byte.js'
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

/** Version 1.0 read UTF-16 and Windows-1252 with no byte-order mark, which the standard's decoder has to be told of. */
function unmarkedEncoding(bytes: Buffer): Encoding | undefined {
  if (/^(?:[^\0]\0)+$|^(?:\0[^\0])+$/.test(bytes.toString('latin1', 0, 16))) return bytes[0] ? 'utf-16le' : 'utf-16be'
  if (bytes.includes(0)) return undefined
  // A stray byte does not make a UTF-8 file a Windows one, which would garble every other accent.
  const accents = isUtf8(bytes) ? '' : bytes.toString().replace(/[\0-\x7f]+/g, '')
  return accents.replaceAll('\uFFFD', '').length * 2 < accents.length ? 'windows-1252' : 'utf-8'
}

/** Undefined for binary content. Bytes that mean nothing in the encoding become U+FFFD. */
export function decode(bytes: Buffer): Decoded | undefined {
  const marked = getBOMEncoding(bytes)
  const encoding = marked ?? unmarkedEncoding(bytes)
  if (!encoding) return undefined
  const text = legacyHookDecode(bytes, encoding)
  return text.includes('\0') ? undefined : {encoding, bom: marked !== null, text}
}

export function encode(text: string, {encoding, bom}: TextFormat): Buffer {
  if (encoding === 'windows-1252') {
    const known = legacyHookDecode(Uint8Array.from(Array(256).keys()), encoding)
    // Markdown reads a character reference as the character, so nothing is lost.
    const spelt = (char: string): string => (known.includes(char) ? char : `&#x${char.codePointAt(0)?.toString(16)};`)
    return Buffer.from(windows1252fromString(text.replace(/\P{ASCII}/gu, spelt)))
  }
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le')
  return encoding === 'utf-16be' ? bytes.swap16() : bytes
}

/** The text with `\n` line ends, which is how everything that only reads wants it. */
export function readableText(bytes: Buffer): string | undefined {
  const text = decode(bytes)?.text
  return text?.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
}
