import type {Outline} from '../markdown/outline.js'
import type {Point} from '../model.js'
import {blanked} from '../support/text.js'
import type {ParsedYaml} from './yaml.js'

export type Glob = Point & {text: string}

export interface Field {
  line: number
  /** Its start, without quotes. */
  text: string
  bytes: number
  /** For the keys that attach a rule, or look as if they did. */
  globs?: Glob[]
  /** For the keys that call a skill or a subagent by name. */
  names?: Glob[]
}

/** Read by line, since `globs: *.ts` is no YAML and yet is what the agents' manuals show. */
export interface FrontMatter {
  fields: Record<string, Field>
  /** `late` has something before its first `---`. `repaired` is faulty YAML that lenient agents still read. */
  fault?: {kind: 'late' | 'unclosed' | 'invalid' | 'repaired'; line: number; code?: string}
}

const globKey = /^(?:paths?|globs?|appl(?:y|ies)[-_]?to|file[-_]?match[-_]?patterns?)$/i
const nameKey = /^(?:skills|agent)$/
const maxLines = 500

export function readFrontMatter({lines, bodyStart}: Outline, yaml: ParsedYaml | undefined): FrontMatter | undefined {
  if (yaml) {
    const {fault, contents} = yaml
    const kind = contents === undefined ? 'invalid' : 'repaired'
    return {fields: readFields(lines, 1, bodyStart - 1), fault: fault && {kind, ...fault}}
  }
  // Only blank lines, comments and a title may come before what was meant as front matter.
  const start = lines.findIndex((line) => !/^\s*(?:<!--.*-->|# .*)?\s*$/.test(line))
  if (lines[start]?.trim() !== '---' || !/^[\w-]+:/.test(lines[start + 1] ?? '')) return undefined
  const end = lines.findIndex((line, index) => index > start && /^(?:---)?$/.test(line.trim()))
  const fields = readFields(lines, start + 1, end < 0 ? lines.length : end)
  return {fields, fault: {kind: lines[0]?.trimEnd() === '---' ? 'unclosed' : 'late', line: start + 1}}
}

function readFields(lines: readonly string[], from: number, to: number): FrontMatter['fields'] {
  const own = lines.slice(from, Math.min(to, from + maxLines))
  const keys = own.flatMap((content, index) => {
    const match = /^["']?([a-z][\w-]*)["']?[ \t]*:/i.exec(content)
    return match ? {key: match[1] ?? '', index, skip: match[0].length} : []
  })
  return Object.fromEntries(
    keys.map(({key, index, skip}, place): [string, Field] => {
      const line = from + index + 1
      const value = own
        .slice(index, keys[place + 1]?.index)
        .map((content, offset) => (offset ? content : ' '.repeat(skip) + content.slice(skip)))
        .map((content) => content.replace(/(?:^|\s)#(?:\s.*)?$|^\s*#.*|^\s*[|>][+-]?\s*$/, ''))
      const text = value
        .map((content) => content.trim())
        .join(' ')
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2')
      const itemsIf = (wanted: RegExp): Glob[] | undefined =>
        wanted.test(key) ? value.flatMap((content, offset) => globsIn(content, line + offset)) : undefined
      return [
        key,
        {
          line,
          text: text.slice(0, 60),
          bytes: Buffer.byteLength(text),
          globs: itemsIf(globKey),
          names: itemsIf(nameKey)
        }
      ]
    })
  )
}

/** Commas part the globs, except within braces. */
function globsIn(content: string, line: number): Glob[] {
  const bare = content
    .slice(0, 4000)
    .replace(/^\s*-\s/, blanked)
    .replace(/^(\s*)\[(.*)\](\s*)$/, '$1 $2 $3')
    .replace(/^\s*\[(?=\s*(?:["']|$))|(?<=^|["'\s])\]\s*$/g, blanked)
  return Array.from(bare.matchAll(/(?:\{[^{}]*\}|[^,"'\s])(?:\{[^{}]*\}|[^,"'])*/g), ({0: text, index}) => ({
    line,
    column: index + 1,
    text: text.trimEnd()
  })).filter(({text}) => !/^(?:null|~)$/.test(text))
}
