import type {Point} from '../model.js'
import {digest} from '../support/hash.js'

/** A claim's words, as a test of one version of its document. `key` names all that the test depends on. */
export interface Words {
  key: string
  /** What every version that has them holds, and in lower case what stands near it there. */
  sought: string
  near: string[]
  standIn(version: string): boolean
  /** They may come back with another meaning, as a line number does, so only their latest run counts. */
  recurs: boolean
}

interface Occurrence {
  token: string
  context: string
}

const wordsEachSide = 4
const reach = 600
const marker = '\0'
const word = /[\u3040-\u9fff]|[^\P{L}\u3040-\u9fff]+/gu
const blockBreak = /\n(?=[ \t>]*(?:\n|[#|]|[-*+] |\d+[.)] |```))/
const sentenceBreak = /[.!?;]\s|[。！？；]/
// Fixing one reference must not change the date of its neighbours.
const otherReference = /(`[^`]*`)|\]\([^()\s]*\)/g
const lineNumbers = /^(?::L?|#L)\d[\w,:–-]*(?:`[^`\d]{0,30}`:L?\d[\dL–-]*)*/

function occurrenceAt(text: string, start: number, end: number, fenced: boolean, isNumbered: boolean): Occurrence {
  const lastOf = (parts: string[]): string => parts.at(-1) ?? ''
  const boundary = fenced ? '\n' : blockBreak
  const before = lastOf(text.slice(Math.max(0, start - reach), start).split(boundary))
  const after = text.slice(end, end + reach).split(boundary, 1)[0] ?? ''
  // The whole token, so that `tsconfig.json` does not date `config.json`.
  const head = /(?<![\w./-])[\w./-]*$/.exec(before)?.[0] ?? ''
  const tail = (isNumbered ? lineNumbers : /^[\w./-]*[\w/]/).exec(after)?.[0] ?? ''
  const around = before.slice(0, before.length - head.length) + marker + after.slice(tail.length)
  const [left = '', right = ''] = around
    .replace(otherReference, (found) => (found.includes(marker) ? found : ' '))
    .split(marker)
  const wordsIn = (part = ''): string[] => part.normalize('NFC').toLowerCase().match(word) ?? []
  const [lead, rest] = [wordsIn(lastOf(left.split(sentenceBreak))), wordsIn(right.split(sentenceBreak, 1)[0])]
  return {
    token: head + text.slice(start, end).normalize('NFC') + tail,
    context: [...lead.slice(-wordsEachSide), marker, ...rest.slice(0, wordsEachSide)].join(' ')
  }
}

const maxOccurrences = 500

/**
 * A claim with a few words on each side, within its sentence and whatever its line breaks.
 * For one that cites lines, `stem` is its text without them.
 */
export function wordsAt(
  lines: readonly string[],
  claim: Point & {text: string; fenced?: boolean},
  stem?: string
): Words {
  const {line, column, text, fenced = false} = claim
  const isNumbered = stem !== undefined
  // Quotes or escapes may stand between the parts of its text, so the line says what to look for.
  const written = lines[line - 1]?.slice(column - 1, column - 1 + (stem ?? text).length) || text
  const sought = written.normalize('NFC')
  const read = (content: string, start: number, length = sought.length): Occurrence =>
    occurrenceAt(content, start, start + length, fenced, isNumbered)
  const above = lines
    .slice(Math.max(0, line - 40), line - 1)
    .map((content) => `${content}\n`)
    .join('')
  const own = read(above + lines.slice(line - 1, line + 40).join('\n'), above.length + column - 1, written.length)

  const tokensIn = (saved: string): string[] => {
    const version = /[^ -~]/.test(sought) ? saved.normalize('NFC') : saved
    const tokens: string[] = []
    let start = version.indexOf(sought)
    for (let seen = 0; start >= 0 && seen < maxOccurrences; seen += 1, start = version.indexOf(sought, start + 1)) {
      const {token, context} = read(version, start)
      if (context === own.context) tokens.push(token)
    }
    return tokens
  }
  // Once `a.ts:3` and `a.ts:5` have become `a.ts:5` and `a.ts:7`, the old `a.ts:5` is not this one.
  const today = isNumbered ? tokensIn(lines.join('\n')) : undefined
  return {
    key: digest(JSON.stringify([own, today])),
    sought,
    near: own.context.split(' ').filter((each) => /^[a-z]+$/.test(each)),
    recurs: isNumbered,
    standIn(version) {
      const tokens = tokensIn(version)
      return tokens.includes(own.token) && (!today || tokens.every((token) => today.includes(token)))
    }
  }
}

/** A value that dates itself wherever it stands, such as a stamp's digest. */
export function exactly(value: string): Words {
  return {key: digest(value), sought: value, near: [], recurs: true, standIn: (version) => version.includes(value)}
}

const maxBytesPerCharacter = 4

/** Rules most versions out without decoding them. Only UTF-16, which has NULs, spells ASCII otherwise. */
export function mayStandIn(content: Buffer, {sought, near}: Words): boolean {
  if (/[^ -~]/.test(sought) || content.includes(0)) return true
  const span = reach * maxBytesPerCharacter
  for (let start = content.indexOf(sought); start >= 0; start = content.indexOf(sought, start + span)) {
    const around = content.toString('latin1', Math.max(0, start - span), start + sought.length + 2 * span).toLowerCase()
    if (near.every((each) => around.includes(each))) return true
  }
  return false
}
