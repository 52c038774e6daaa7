import {maskCharacter} from '../../secrets/mask.js'
import {isFileName} from '../../support/file-kinds.js'
import {nameOf} from '../../support/paths.js'

export interface PathShape {
  text: string
  lines?: string
  symbol?: string
}

/** The variables by which agents name a skill's folder, a plugin's and the project's. */
export const folderVariable =
  /^(?:\$\{?(?:(?<skill>(?:CLAUDE_)?SKILL_(?:DIR|ROOT))|(?<plugin>CLAUDE_PLUGIN_ROOT)|(?<project>[A-Z]+_PROJECT_DIR))\}?|\{baseDir\})\//

const suffix =
  /(?<lines>:L?\d+(?:[-–:]L?\d+)?(?:,\d+(?:[-–]\d+)?)*|#L\d+(?:-L?\d+)?)$|(?:::?|#)(?<symbol>[A-Za-z_$][\w$.:-]*)(?:\(\))?$/
const notInAPath = new RegExp(
  `[<>|"'=;!?%^&:\`…${maskCharacter}]|\\.{3}|\\$[{(A-Z]|\\{[^,{}]*\\}|\\{\\{|//|^[-~@#$+]|^\\*\\.\\w+$|\\w\\(|,\\s`
)

/** Whether a code span has the form of a path. Only the repository can tell whether it is one. */
export function pathShapeOf(span: string): PathShape | undefined {
  // Most are one word, which only a name such as `Makefile` makes a path.
  if (!/[./\\:#]/.test(span) ? !isFileName(span) : span.length > 300 || span !== span.trim()) return undefined
  // The usual path needs none of the tests below.
  if (/^\w[\w.-]*(?:\/[\w-][\w.-]*)+\/?$/.test(span) && /[a-z]/.test(span) && !span.includes('...')) return {text: span}
  const {index, groups} = suffix.exec(span) ?? {}
  const text = span.slice(0, index)
  const path = text.replace(folderVariable, '').replaceAll('\\', '/')
  // `+page.svelte` and `$id.tsx` are files, and `[...slug]` and `[lang=locale]` are folders.
  if (
    notInAPath.test(path.replace(/^[+$](?=[a-z]+\.)|(?<=\[)(?:\.{3}|\w+=)(?=\w+\])/g, '')) ||
    !/[\p{L}\p{N}]/u.test(path)
  )
    return undefined
  const isDotFile = /^\.[a-z][\w.-]{3,}$/.test(path) && !isFileName(`x${path}`)
  const isNamed = isFileName(path) || isDotFile || /^\.[\w-]+\.\w+$/.test(path)
  if (!isNamed && !path.includes('/') && !/^[\w-]+(?:\.[\w-]+)*\.[a-z][a-z\d]{0,7}$/.test(path)) return undefined
  if (/\s/.test(path) && !hasSpacedName(path)) return undefined
  if (groups?.symbol && !isFileName(nameOf(path))) return undefined
  return {text, lines: groups?.lines, symbol: groups?.symbol}
}

/** `docs/field notes/a.md` is a path; `node tools/a.js` and `a.ts / b.ts` are not. */
function hasSpacedName(path: string): boolean {
  const words = path.split(' ')
  const isWhole = isFileName(path) || path.endsWith('/')
  const isCommand = /^(?:[a-z\d-]+|[A-Z]+)$/.test(words[0] ?? '')
  return (
    isWhole &&
    !isCommand &&
    words.length <= 6 &&
    !/\s[-/.]|\/\s|\s\s/.test(path) &&
    !words.slice(0, -1).some(isFileName)
  )
}

/** The folders that a heading names, in backticks or not. */
export function foldersIn(text: string): string[] {
  if (!text.includes('/')) return []
  const words =
    text
      .normalize('NFC')
      .slice(0, 500)
      .match(/(?:[\w.@+-]|(?<=\/)[([][\w.-]+[)\]]|\/)+/g) ?? []
  return words
    .filter((word) => /\w\//.test(word) && !word.includes('//'))
    .map((word) => word.replace(/^\.?\/|\/$/g, ''))
}

const standIn =
  /(?:^|[/._-])(?:foo|bar|baz|xx+|yyyy|nn+|example|some|something|your|my|name|path\/to|(?:feature|module|component|file)-?name|[xyz])(?:[/._-]|$)/i
const standInPrefix =
  /(?:^|\/)(?:[Mm]y|[Yy]our|Foo|New|Example)[A-Z]|Xxx|[^/]\$|(?:^|\/)new[-_]|\[[^/]*\][^/]*$|[a-z_-]N(?![A-Za-z])|YYYY|NNN/

export function looksInvented(path: string): boolean {
  return standIn.test(path) || standInPrefix.test(path)
}

/** What follows the span in "`a.ts:18` and `:20`". Both numbers are one claim, so that no fix leaves one behind. */
export const furtherLines = /^(?:`[^`\d]{0,30}`:L?\d+(?:[-–]L?\d+)?)+(?=`)/
