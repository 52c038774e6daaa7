import {FenceTracker} from '../markdown/fences.js'
import {fold} from '../support/text.js'
import {type Label, isLabel, startsWithLabel} from './labels.js'

export interface Field {
  value: string
  line: number
  endLine: number
}

export type Fields<Key extends Label> = Partial<Record<Key, Field>>

const containerMarks = /^(?:[>\s]|[-*+]\s)+/
const boldLabel = /(\*\*|__)([^*_\n]{1,80})\1(\s?[:：])?/g

interface Part {
  /** Undefined for text that continues the previous field. */
  name?: string
  bold?: boolean
  value: string
}

const beforePlainLabel = /(?: [·|] |<br ?\/?> ?)(?=\p{L}[\p{L} ]{1,20}[:：])/u

function plainPart(text: string): Part {
  const [, name, value = text] = /^([^:：`]{1,60})[:：](.*)/.exec(text) ?? []
  return {name, value}
}

/** One line may hold several labels, bold or plain, or one that is a heading. */
function partsOf(content: string): Part[] {
  const heading = /^#{1,6}\s+([^:]*):?(.*)/.exec(content)
  if (heading) return [{name: heading[1], bold: true, value: heading[2] ?? ''}]
  const prose = content.replace(/`[^`]*`/g, (span) => '`'.repeat(span.length))
  const found = [...prose.matchAll(boldLabel)].filter(
    (match, index) =>
      match[3] ||
      /[:：]/.test(match[2] ?? '') ||
      (index === 0 && match.index < 8 && !fold(content.slice(0, match.index)))
  )
  const lead = content.slice(0, found[0]?.index)
  const parts = fold(lead) || !found.length ? lead.split(beforePlainLabel).map(plainPart) : []
  found.forEach((match, index) => {
    const [name = '', ...inside] = (match[2] ?? '').split(/[:：]/)
    parts.push({
      name,
      bold: true,
      value: inside.join(':') + content.slice(match.index + match[0].length, found[index + 1]?.index)
    })
  })
  return parts
}

/** Reads `**Label**: value` fields, however they are dressed. A value runs until the next label. */
export function readFields<Key extends Label>(
  lines: readonly string[],
  from: number,
  to: number,
  keys: readonly Key[]
): Fields<Key> {
  const fields: Fields<Key> = {}
  let open: Field | undefined
  const fence = new FenceTracker()
  for (let line = from; line <= to; line += 1) {
    const source = lines[line - 1] ?? ''
    const content = source.replace(containerMarks, '').trimEnd()
    const isItem = /^[>\s]*(?:[-*+]|\d+\.)\s/.test(source)
    if (!content || /^(?:<!--|-{3,}$)/.test(content)) continue
    const parts: Part[] = fence.read(content) || fence.isInside ? [{value: content}] : partsOf(content)
    for (const [index, {name, bold, value}] of parts.entries()) {
      const folded = fold(name ?? '')
      const key =
        name === undefined ? undefined : keys.find((known) => (bold ? startsWithLabel : isLabel)(folded, known))
      if (key && !fields[key]) open = fields[key] = {value: value.trim(), line, endLine: line}
      else if (open && bold && index === 0 && !isItem && open.value) open = undefined
      else if (open) {
        open.value = `${open.value}${open.value && ' '}${name === undefined ? value.trimStart() : `${name}:${value}`}`
        open.endLine = line
      }
    }
  }
  return fields
}

export function codeSpansIn(text: string): string[] {
  return Array.from(text.matchAll(/`([^`]+)`/g), ([, span = '']) => span.trim())
}

export function linkTargetsIn(text: string): string[] {
  return Array.from(text.matchAll(/\]\(<?([^()<>]+)>?\)/g), ([, target = '']) => target)
}
