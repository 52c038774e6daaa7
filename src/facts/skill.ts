import {LineCounter, type Pair, isAlias, isCollection, isMap, isScalar, parseDocument, visit} from 'yaml'
import type {Outline} from '../markdown/outline.js'

export interface SkillValue {
  /** Undefined when the value is a list or a map. */
  text?: string
  line: number
}

export interface SkillFacts {
  /** Why the front matter gives nothing. */
  fault?: {kind: 'absent' | 'unclosed' | 'invalid'; line: number; detail?: string}
  bom?: boolean
  name?: SkillValue
  description?: SkillValue
  compatibility?: SkillValue
  /** An unquoted ` #` turned the rest of the description into a comment. */
  cut?: boolean
  /** Where it uses brackets, anchors or tags: valid YAML, which the reference validator's stricter dialect refuses. */
  unportableLine?: number
}

const longestFrontMatter = 100_000

export function readSkill({frontMatter, lines}: Outline, bom: boolean): SkillFacts {
  if (frontMatter === undefined) return {fault: {kind: lines[0]?.trimEnd() === '---' ? 'unclosed' : 'absent', line: 1}}
  if (frontMatter.length > longestFrontMatter)
    return {fault: {kind: 'invalid', line: 1, detail: 'it is too long to be read'}}
  const lineCounter = new LineCounter()
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line + 1
  const {errors, contents} = parseDocument(frontMatter, {lineCounter, prettyErrors: false})
  // The code, not the message: messages quote the source.
  if (errors[0])
    return {
      fault: {
        kind: 'invalid',
        line: lineAt(errors[0].pos[0]),
        detail: explanations[errors[0].code] ?? 'it cannot be parsed'
      }
    }
  if (contents && !isMap(contents))
    return {fault: {kind: 'invalid', line: 2, detail: 'it is not a list of `key: value` lines'}}

  const pairOf = (key: string): Pair | undefined =>
    contents?.items.find((pair) => isScalar(pair.key) && pair.key.value === key)
  const valueOf = (key: string): SkillValue | undefined => {
    const pair = pairOf(key)
    if (!pair || !isScalar(pair.key)) return undefined
    const line = lineAt(pair.key.range?.[0])
    if (!isScalar(pair.value)) return {line}
    const {value, source = ''} = pair.value
    return {line, text: (typeof value === 'string' ? value : value === null ? '' : source).trim()}
  }
  let unportableLine: number | undefined
  visit(contents, {
    Node(_, node) {
      if (isAlias(node) || node.anchor || node.tag || (isCollection(node) && node.flow))
        unportableLine ??= lineAt(node.range?.[0])
    }
  })
  const description = pairOf('description')?.value
  const cut =
    isScalar(description) && description.type === 'PLAIN' && /^[ \t]+#/.test(frontMatter.slice(description.range?.[1]))
  return {
    bom: bom || undefined,
    name: valueOf('name'),
    description: valueOf('description'),
    compatibility: valueOf('compatibility'),
    cut: cut || undefined,
    unportableLine
  }
}

const explanations: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: 'a value holds a colon and a space, and is not in quotes',
  MULTILINE_IMPLICIT_KEY: 'a wrapped value is not indented, or holds a colon and is not in quotes',
  DUPLICATE_KEY: 'a key is given twice',
  TAB_AS_INDENT: 'a line is indented with a tab',
  BAD_INDENT: 'a line is indented wrongly',
  BAD_DQ_ESCAPE: 'a backslash inside double quotes is no valid escape',
  BAD_SCALAR_START: 'a value starts with a character that needs quotes',
  MISSING_CHAR: 'a quote, a bracket or a colon is missing',
  UNEXPECTED_TOKEN: 'text follows a quoted or bracketed value'
}
