import type {Language} from '../../convention/labels.js'
import {readResumeBlocks} from '../../convention/todos.js'
import {parseMarkdown} from '../../markdown/parse.js'
import {comparable, fold, oneLine} from '../../support/text.js'
import {TextFile} from '../../write/text-file.js'
import {type FieldValue, type StateKey, fieldValue, setDate, setField, stateKeys} from '../resume-block.js'
import {addIntents} from '../todos.js'
import {type Versions, changedSide} from './lines.js'

/** The two resume blocks cannot be made into one, and only a person can choose. */
export class Clash extends Error {}

const textOf = ({text, below}: FieldValue): string => oneLine([text, ...below].join(' '))

/** What either side has, without what either dropped. */
function united({base, lead, other}: Versions<string[]>): string[] {
  const [old, first, second] = [base, lead, other].map((items) => new Set(items.map(comparable)))
  return [
    ...lead.filter((item) => !old?.has(comparable(item)) || second?.has(comparable(item))),
    ...other.filter((item) => !old?.has(comparable(item)) && !first?.has(comparable(item)))
  ]
}

const saysNothing = (text: string): boolean => /^(?:|none|nothing|n a|rien|aucune?|neant|ras)$/.test(fold(text))
const sentencesOf = ({text}: FieldValue): string[] => (saysNothing(text) ? [] : text.split(/(?<=[.!?。])\s+/))

function joined({base, lead, other}: Versions<FieldValue>): FieldValue {
  const sentences = united({base: sentencesOf(base), lead: sentencesOf(lead), other: sentencesOf(other)})
  const text = sentences.map((sentence, at) =>
    at + 1 < sentences.length ? sentence.replace(/(?<![.!?。:;])$/, '.') : sentence
  )
  const isWhole = [lead, other].some(({below}) => below.some((line) => /^[>\s]*(?:```|~~~)/.test(line)))
  // The lines of two code blocks cannot be shuffled together.
  const below = isWhole
    ? [...lead.below, ...other.below]
    : united({base: base.below, lead: lead.below, other: other.below})
  return {text: text.join(' ') || (below.length ? '' : lead.text), below}
}

export const resumeDateOf = (text: string): string => readResumeBlocks(parseMarkdown(text))[0]?.date?.iso ?? ''

export interface MergedResume {
  text: string
  /** The fields that now hold both sides' words. */
  joined: StateKey[]
  /** The other side's next step has become a task. */
  deferred: boolean
}

/**
 * Merges the resume blocks field by field, and leaves the rest of the text to `mergeRest`. For that, each field that
 * differs gives way to one mark in all three versions.
 */
export function mergeWithResume(
  texts: Versions<string>,
  language: Language,
  mergeRest: (texts: Versions<string>) => string
): MergedResume {
  const files = [texts.base, texts.lead, texts.other].map((text) => new TextFile(text))
  const outlines = files.map(({text}) => parseMarkdown(text))
  const blocks = outlines.map(readResumeBlocks)
  const dates = blocks.flatMap(([block]) => block?.date?.iso ?? [])
  const result: Omit<MergedResume, 'text'> = {joined: [], deferred: false}
  const values = new Map<StateKey, FieldValue>()
  let deferred = ''
  for (const key of stateKeys) {
    const [base, lead, other] = outlines.map((outline, at) => fieldValue(outline, blocks[at]?.[0]?.fields[key], key))
    if (!base || !lead || !other || (textOf(base) === textOf(lead) && textOf(base) === textOf(other))) continue
    let value = changedSide({base, lead, other}, textOf)
    if (!value && key === 'next') {
      value = textOf(lead) ? lead : other
      if (value === lead) deferred = textOf(other)
    } else if (!value) result.joined.push(key)
    values.set(key, value ?? joined({base, lead, other}))
  }

  // From Unicode's private use area, which no text of the user's holds.
  const markOf = (key: StateKey): string => `\uE000${key}\uE000`
  for (const file of files) {
    if (new Set(dates).size > 1) setDate(file, dates.toSorted().at(-1) ?? '')
    for (const key of values.keys()) setField(file, key, markOf(key), language)
  }
  const [base = '', lead = '', other = ''] = files.map(({text}) => text)
  const file = new TextFile(mergeRest({base, lead, other}))
  if (readResumeBlocks(parseMarkdown(file.text)).length > Math.max(...blocks.map(({length}) => length)))
    throw new Clash()
  for (const [key, value] of values) {
    if (!textOf(value)) setField(file, key, '', language)
    const at = file.lines.findIndex((line) => line.includes(markOf(key)))
    if (at < 0 && textOf(value)) throw new Clash()
    const line = file.lines[at]?.replace(markOf(key), () => value.text).trimEnd()
    if (line !== undefined)
      file.splice(at + 1, 1, line ? [line, ...value.below] : value.below.slice(value.below.findIndex(Boolean)))
  }
  if (file.text.includes('\uE000') && !(texts.lead + texts.other).includes('\uE000')) throw new Clash()
  if (deferred) addIntents(file, [deferred], language)
  return {...result, text: file.text, deferred: deferred !== ''}
}
