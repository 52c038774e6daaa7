import {isFileName} from '../../support/file-kinds.js'
import type {DrawnTree, TreeEntry} from './claims.js'
import {type Tone, doubtsOf, toneOfRemark, weakest} from './tone.js'

const branch = /^[\s│┃|]*?(?:[├└┣┗╰][─━-]*|[|+`\\]-{1,4})[─━┬ \u00a0]*(?=[^\s>─━-])/
const comment = /\s(?:#|\/\/|<-|←|→|->|[-–—]{1,2}\s|[(（])|:\s|：|\s{2,}|\t/
const icons = /^(?:[\p{Extended_Pictographic}\uFE0F]+\s*)+/u
const name = /^[\p{L}\p{N}_.@$+*[({<][^\s|]*$|^\/\S*$/u

const isNamed = (word: string): boolean => word.endsWith('/') || isFileName(word) || /^\.\w/.test(word)

interface Line {
  names: {text: string; offset: number}[]
  remark: string
}

/** The names on a line: one, one with spaces, or several side by side. What is left is its comment. */
function readLine(content: string, start: number): Line {
  const rest = content.slice(start)
  const untilHash = rest.split(/\s(?:#|\/\/|<-|←)/, 1)[0] ?? ''
  const untilComment = rest.split(comment, 1)[0] ?? ''
  const wordsOf = (text: string): Line['names'] =>
    [...text.matchAll(/(?:\{[^{}]{0,200}\}|[^\s,])+/g)]
      .filter(([word]) => !/^[/+·|&]$/.test(word))
      .map((word) => ({text: word[0], offset: start + word.index}))
  for (const text of [untilHash, untilComment]) {
    const words = wordsOf(text)
    if (words.every((word) => isNamed(word.text))) return {names: words, remark: rest.slice(text.length)}
  }
  const words = wordsOf(untilComment)
  const isSpaced = isNamed(untilComment) && words.length <= 5 && !words.slice(0, -1).some((word) => isNamed(word.text))
  const text = isSpaced ? untilComment : (words[0]?.text ?? '')
  return {names: [{text, offset: start}], remark: rest.slice(text.length)}
}

/** Reads a fence as a tree drawn with boxes, ASCII or indentation. `firstLine` is that of its content. */
export function readTree(lines: readonly string[], firstLine: number, tone: Tone): DrawnTree | undefined {
  const branches = lines.map((content) => (content.length < 1000 ? branch.exec(content)?.[0].length : undefined))
  const isDrawn = branches.some(Boolean)
  const entries: TreeEntry[] = []
  const open: {depth: number; index: number; tone: Tone}[] = []
  let filled = 0

  for (const [index, content] of lines.entries()) {
    const lead = branches[index] ?? /^[\s>│┃|]*(?:[-*] )?/.exec(content)?.[0].length ?? 0
    if (content.length >= 1000 || !content.slice(lead).trim() || /^(?:#|\/\/|\.\.\.|…)/.test(content.slice(lead)))
      continue
    filled += 1
    const {names, remark} = readLine(content, lead + (icons.exec(content.slice(lead))?.[0].length ?? 0))
    const depth = branches[index] === undefined ? lead : content.search(/[├└┣┗╰]|[|+`\\]-/) + 1
    // Between drawn branches, a bare line is a wrapped comment unless it starts a tree of its own.
    const isEntry =
      branches[index] !== undefined ||
      (names.length > 0 && names.every(({text}) => isNamed(text)) && (!isDrawn || remark.trim() === '' || lead < 8))
    if (!isEntry && !(isDrawn && filled === 1 && !remark.trim())) continue
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop()
    const own = weakest(open.at(-1)?.tone ?? tone, toneOfRemark(remark))
    const parent = open.at(-1)?.index
    for (const {text, offset} of names) {
      const flags = {
        ...doubtsOf(own),
        excused: own === 'excused' || !name.test(text.replaceAll(' ', '_')) || undefined
      }
      entries.push({text, line: firstLine + index, column: offset + 1, parent, ...flags})
    }
    if (names.length && open.length < 40) open.push({depth, index: entries.length - 1, tone: own})
  }

  const drawnLines = new Set(entries.map(({line}) => line)).size
  const looksLikeFiles = entries.filter(({text}) => isNamed(text)).length * 2 >= entries.length
  const isIndented = drawnLines >= filled * 0.8 && entries.some(({text}) => text.endsWith('/'))
  if (entries.length < 2 || !(isDrawn ? looksLikeFiles || entries.some(({text}) => text.endsWith('/')) : isIndented))
    return undefined
  return {entries, rooted: entries.slice(1).every(({parent}) => parent !== undefined)}
}

export function isTreeLanguage(language: string): boolean {
  return /^(?:|text|txt|tree|plain|plaintext|ascii|none|sh|bash|shell|console)$/.test(language)
}
