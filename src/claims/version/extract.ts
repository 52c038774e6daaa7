import type {Block} from '../../markdown/outline.js'
import {gathered, groupBy, unique} from '../../support/collections.js'
import {blanked, matchesIn} from '../../support/text.js'
import {worded} from '../claim.js'
import {type Passage, type Span, withoutAsides} from '../text/passages.js'
import {type VersionClaim, keyOf} from './check.js'

const versionEnding = '(?:i[oó]ne?|ão|ie)s?'
const lowerCaseName = `node|p?npm|yarn|bun|deno|python|java|php|ruby|rustc?|vers${versionEnding}`
// Most numbers in prose are a count between two words in lower case, or a date. And nobody is on version 0.
const otherNumber = `(?<=(?:^| )(?!(?:${lowerCaseName}) )[a-zà-ÿ]{1,30} )\\d+ [a-zà-ÿ]|\\d{4}-\\d\\d-|0(?!\\.[\\dx])`
export const versionStart = new RegExp(`\\b(?=v?\\d)(?<!\\.|\\d[-–/])(?!${otherNumber})`)
const number = new RegExp(`${versionStart.source}v?(\\d{1,4}(?:\\.\\d{1,4}){0,2})(?:\\.x)*(?![\\w%]|\\.\\d)`, 'g')
const reach = 80
const maxGap = 30
const maxName = 50
const maxPlainWords = 10
const versionWord = new RegExp(`-?\\b[Vv]ers${versionEnding}\\b|版本|バージョン|버전`)
// Between a name and its version: "Go 1.24", "**Go version**: 1.24", "`react` (^18)", "golang:1.24", "Go — 1.24".
const gap = /(?<![\s*`_\]])[\s*`_\]]*(?:(?:SDK|LTS)\b[\s*`_]*)?(?:[-–—](?= ))?[\s*`'"_:：(（@=^~>≥|]{1,8}$/
const lastWords = /(?<![\w.@/#+-])(?:[\w.@/#+-]+[ *`_]{1,3}){0,2}[\w.@/-]*[A-Za-z#]$/
// "Since Go 1.22" dates a change, and stays true.
const event = /\b(?:since|as of|before|until|prior to|depuis|avant) (?:\S+ ){1,2}$/i
const floorBefore = /(?:>=?|≥|\b(?:min(?:imum|destens)?|at least|au moins)\b[^.,;]{0,30})[\s*`'"]*$/i
const floorAfter =
  /^[*`]*(?: LTS)?[*`]*(?:\+| \+(?! *\w)|,? ?\(?(?:(?:or|and|ou|oder|o) (?:later|newer|higher|greater|above|up|plus|sup|post|höher|neuer)|minimum|onwards|[及或]?(?:以上|更高)|以降|이상))/
// "20-24", "20, 22 and 24" and "20 or 22" start at a floor, and no single number corrects them.
const series = /^[*`]*(?: ?[-–—/,~] ?| [a-zà-ÿ]{1,4} )[*`]*v?\d/
const upgrade = /^[*`]* ?(?:→|[-=]>) ?[*`]*v?\d/

/** What is in use is said in a few words. A longer sentence tells of that release, and stays true of it. */
function isInLongSentence(text: string, index: number): boolean {
  const before = text
    .slice(Math.max(0, index - 2 * reach), index)
    .split(/[.!?:;]\s/)
    .at(-1)
  const [after] = text.slice(index, index + 2 * reach).split(/[.!?:;]\s/, 1)
  return (`${before}${after}`.match(/(?<!\S)\p{Ll}+(?![^\s,.])/gu)?.length ?? 0) > maxPlainWords
}

/** The last words of a text, up to what joins them to a number, and where the last of them starts. */
function nameIn(lead: string): {words: string[]; start: number} {
  const text = lead.replace(versionWord, blanked)
  // Both patterns end where the text does, and would be tried from every start.
  const near = Math.max(0, text.length - maxGap)
  const found = text.slice(near).search(gap)
  if (found < 0) return {words: [], start: 0}
  const end = near + found
  // In "18/Vite" the number belongs to the name before.
  const words = lastWords.exec(text.slice(Math.max(0, end - maxName), end))?.[0].split(/[ *`_]+|(?<=\d)\//) ?? []
  return {words, start: end - (words.at(-1)?.length ?? 0)}
}

const keysOf = (words: string[]): string[] => words.map((_, index) => keyOf(words.slice(index).join('')))

/** What the other cells of its row may name, for a cell in a column of versions. */
function namesInRow({header, cells}: Block, column: number): string[] {
  if (!versionWord.test(header?.cells[column]?.raw ?? '')) return []
  const keys = cells.map(({raw}) => withoutAsides(raw).trim()).filter((text) => text.length < 40 && /^\D/.test(text))
  return keys.map(keyOf).reverse()
}

function versionsIn(block: Block, column: number, prose: Span): VersionClaim[] {
  const textAt = (index: number): string => withoutAsides(block.cells[index]?.raw ?? '')
  const raw = textAt(column)
  let before: string | undefined
  return gathered(matchesIn(raw, number), ({0: whole, 1: text = '', index}): VersionClaim[] => {
    before ??= column ? `${textAt(column - 1).trimEnd()} | ` : ''
    const lead = (before + raw.slice(Math.max(0, index - reach), index)).slice(-reach)
    const rest = raw.slice(index + whole.length, index + whole.length + reach)
    const {words, start} = nameIn(lead)
    const inRow = index < 8 && !/\w/.test(raw.slice(0, index)) ? namesInRow(block, column) : []
    const names = keysOf(words)
      .concat(inRow)
      .filter((name, at, all) => name && all.indexOf(name) === at)
    if (names.length === 0 || event.test(lead) || upgrade.test(rest)) return []
    const isSeries = series.test(rest) || undefined
    const isFloor = isSeries ?? (floorBefore.test(lead) || floorAfter.test(rest) || undefined)
    if (!isFloor && isInLongSentence(prose.text, index)) return []
    const wording = prose.wording(Math.max(0, index - lead.length + start), index + whole.length)
    if (wording === 'absent') return []
    const point = prose.pointAt(index + Number(whole.startsWith('v')))
    return [{line: point.line, column: point.column, text, names, isFloor, isSeries, wording: worded(wording)}]
  })
}

/** Any name before any number. Only the manifests can tell which of them are versions. */
export function extractVersions({block, prose}: Passage): VersionClaim[] {
  const found = gathered(prose, (span, column) => versionsIn(block, column, span))
  if (found.length < 2) return found
  // A passage that gives several versions of one thing compares them, and does not say which is in use.
  return gathered([...groupBy(found, ({names}) => names.at(-1)).values()], (claims) =>
    unique(claims.map(({text}) => text.split('.', 1)[0])).length > 1 ? [] : claims
  )
}
