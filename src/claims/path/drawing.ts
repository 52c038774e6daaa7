import type {Point} from '../../model.js'
import {lastMemoized} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf} from '../../support/paths.js'
import {matchesIn} from '../../support/text.js'
import {type Wording, weakest, worded} from '../claim.js'
import type {Passage} from '../text/passages.js'
import {wordingOfRemark} from '../text/wording.js'
import type {PathClaim} from './check.js'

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
    matchesIn(text, /(?:\{[^{}]{0,200}\}|[^\s,])+/g)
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

interface Entry extends Point {
  text: string
  parent?: Entry
  remark: string
}

function readEntries({block, lines}: Passage): Entry[] {
  const branches = lines.map((content) => (content.length < 1000 ? branch.exec(content)?.[0].length : undefined))
  const isDrawn = branches.some(Boolean)
  if (!isDrawn && !/\/(?![\w.])/.test(block.text)) return []
  const entries: Entry[] = []
  const open: {depth: number; entry: Entry}[] = []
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
    const parent = open.at(-1)?.entry
    for (const {text, offset} of names)
      entries.push({text, line: block.line + 1 + index, column: offset + 1, parent, remark})
    if (names.length && open.length < 40) open.push({depth, entry: entries.at(-1) as Entry})
  }

  const hasFolder = entries.some(({text}) => text.endsWith('/'))
  const looksLikeFiles = entries.filter(({text}) => isNamed(text)).length * 2 >= entries.length
  const isIndented = new Set(entries.map(({line}) => line)).size >= filled * 0.8 && hasFolder
  return entries.length > 1 && (isDrawn ? looksLikeFiles || hasFolder : isIndented) ? entries : []
}

const treeLanguage = /^(?:|text|txt|tree|plain|plaintext|ascii|none|sh|bash|shell|console)$/
const folderOf = ({text}: Entry): string => text.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '')

/** The entries of a tree drawn with boxes, ASCII or indentation, each as the path that leads to it. */
export const drawnPaths = lastMemoized((passage: Passage): PathClaim[] => {
  const {block} = passage
  const entries = block.kind === 'fence' && treeLanguage.test(block.language) ? readEntries(passage) : []
  if (entries.length === 0) return []
  // An entry that holds all the others may be named unlike its folder, so it is only one more place to look.
  const root = entries.slice(1).every(({parent}) => parent) ? entries[0] : undefined
  const paths = new Map<Entry | undefined, string>([[undefined, '']])
  const wordings = new Map<Entry | undefined, Wording>()
  return entries.flatMap((entry): PathClaim | [] => {
    const {text, line, column, remark} = entry
    const wording = weakest(wordings.get(entry.parent) ?? passage.wording(), wordingOfRemark(remark))
    wordings.set(entry, wording)
    const parent = entry.parent === root ? undefined : entry.parent
    const folder = paths.get(parent)
    const isLiteral = name.test(text.replaceAll(' ', '_')) && !/[*?<>{}$~…]|\.\.\./.test(text)
    if (folder === undefined || !isLiteral || wording === 'absent') return []
    const path = childOf(folder, folderOf(entry))
    paths.set(entry, path)
    const under = root && entry !== root ? [folderOf(root), ...(passage.under() ?? [])] : passage.under()
    const drawn = {form: 'tree', fenced: true, parent: entry.parent?.line} as const
    return {text, line, column, path, under, ...drawn, wording: worded(wording), isRoot: entry === root || undefined}
  })
})
