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
  /** The offsets at which its label starts, its value starts, and it ends. */
  at: [label: number, value: number, end: number]
}

const beforePlainLabel = /((?: [·|] |<br ?\/?> ?)(?=\p{L}[\p{L} ]{1,20}[:：]))/u

function plainParts(lead: string): Part[] {
  let end = 0
  return lead.split(beforePlainLabel).flatMap((text, index): Part[] => {
    const [, name, value = text] = /^([^:：`]{1,60})[:：](.*)/.exec(text) ?? []
    end += text.length
    return index % 2 ? [] : [{name, value, at: [end - text.length, end - value.length, end]}]
  })
}

/** One line may hold several labels, bold or plain, or one that is a heading. */
function partsOf(content: string): Part[] {
  const [, title, rest = ''] = /^#{1,6}\s+([^:]*):?(.*)/.exec(content) ?? []
  if (title !== undefined)
    return [{name: title, bold: true, value: rest, at: [0, content.length - rest.length, content.length]}]
  const prose = content.replace(/`[^`]*`/g, (span) => '`'.repeat(span.length))
  const found = [...prose.matchAll(boldLabel)].filter(
    (match, index) =>
      match[3] ||
      /[:：]/.test(match[2] ?? '') ||
      (index === 0 && match.index < 8 && !fold(content.slice(0, match.index)))
  )
  const lead = content.slice(0, found[0]?.index)
  const parts = fold(lead) || !found.length ? plainParts(lead) : []
  found.forEach((match, index) => {
    const [name = '', ...inside] = (match[2] ?? '').split(/[:：]/)
    const [after, end] = [match.index + match[0].length, found[index + 1]?.index ?? content.length]
    const isValueBold = inside.join('').trim() !== ''
    parts.push({
      name,
      bold: true,
      value: inside.join(':') + content.slice(after, end),
      at: [match.index, isValueBold ? match.index + name.length + 3 : after, end]
    })
  })
  return parts
}

const names = ({name, bold}: Part, key: Label, folded = fold(name ?? '')): boolean =>
  name !== undefined && (bold ? startsWithLabel : isLabel)(folded, key)

/** Whether a line holds a label, be it the convention's or the user's own. */
export function holdsLabel(source: string): boolean {
  const content = source.replace(containerMarks, '')
  return (
    /^\p{Lu}[\p{L}\p{M}' ]{0,30}\s?[:：](?:\s|$)/u.test(content) ||
    partsOf(content).some(({bold, at}) => bold && /[:：]|^.*(?:\*\*|__)\s*$/.test(content.slice(at[0], at[1] + 2)))
  )
}

export interface FieldPlace {
  /** Offsets in the line, of the label with its value, and of the value alone. */
  whole: [number, number]
  value: [number, number]
  /** No other field follows it on the line. */
  isLast: boolean
}

/** Where a field stands on the line of its label. */
export function locateField(source: string, key: Label): FieldPlace {
  const shift = containerMarks.exec(source)?.[0].length ?? 0
  const parts = partsOf(source.slice(shift).trimEnd())
  const part = parts.find((each) => names(each, key))
  const [start = 0, from = 0, end = 0] = part?.at.map((offset) => offset + shift) ?? []
  const text = source.slice(from, end)
  const opening = /^\s*(?:[|—–-]\s+)?/.exec(text)?.[0] ?? ''
  // Bold that opened before the label and closes at the end of the value.
  const emphasis = source.slice(start, from).match(/\*\*|__/g)?.length === 1 ? '(?:\\*\\*|__)?' : ''
  const closing = new RegExp(`${emphasis}(?:\\s?<!--.*)?(?:\\s[·|]|<br ?/?>)?\\s{0,9}$`).exec(
    text.slice(opening.length)
  )
  const comment = text.indexOf('<!--')
  return {
    whole: [start, comment < 0 ? end : from + comment],
    value: [from + opening.length, end - (closing?.[0].length ?? 0)],
    isLast: part === parts.at(-1)
  }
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
    const parts: Part[] = fence.read(content) || fence.isInside ? [{value: content, at: [0, 0, 0]}] : partsOf(content)
    for (const [index, part] of parts.entries()) {
      const {name, bold, value} = part
      const folded = fold(name ?? '')
      const key = keys.find((known) => names(part, known, folded))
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
