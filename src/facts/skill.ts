import {type Pair, isAlias, isCollection, isMap, isScalar, isSeq, visit} from 'yaml'
import type {Outline} from '../markdown/outline.js'
import type {ParsedYaml} from './yaml.js'

export interface SkillValue {
  /** Undefined when the value is a list or a map. */
  text?: string
  line: number
}

export interface SkillFacts {
  /** Why the front matter gives nothing. `code` is the YAML parser's. */
  fault?: {kind: 'absent' | 'unclosed' | 'invalid'; line: number; code?: string}
  /** A fault that lenient agents get past. The values below are then those that they read. */
  repaired?: {line: number; code: string}
  bom?: boolean
  name?: SkillValue
  description?: SkillValue
  compatibility?: SkillValue
  /** An unquoted ` #` turned the rest of the description into a comment. */
  cut?: boolean
  /** Where an unquoted `[…]` makes `argument-hint` a list. */
  hintListLine?: number
  /** Where it uses brackets, anchors or tags: valid YAML, which the reference validator's stricter dialect refuses. */
  unportableLine?: number
}

export function readSkill({lines}: Outline, yaml: ParsedYaml | undefined, bom: boolean): SkillFacts {
  if (!yaml) return {fault: {kind: lines[0]?.trimEnd() === '---' ? 'unclosed' : 'absent', line: 1}}
  const {contents, source: written, fault, lineAt} = yaml
  if (contents === undefined || (contents && !isMap(contents)))
    return {fault: {kind: 'invalid', ...(fault ?? {line: 2, code: 'NO_MAP'})}}

  const pairOf = (key: string): Pair | undefined =>
    contents?.items.findLast((pair) => isScalar(pair.key) && pair.key.value === key)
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
    isScalar(description) && description.type === 'PLAIN' && /^[ \t]+#/.test(written.slice(description.range?.[1]))
  return {
    repaired: fault,
    bom: bom || undefined,
    name: valueOf('name'),
    description: valueOf('description'),
    compatibility: valueOf('compatibility'),
    cut: cut || undefined,
    hintListLine: isSeq(pairOf('argument-hint')?.value) ? valueOf('argument-hint')?.line : undefined,
    unportableLine
  }
}
