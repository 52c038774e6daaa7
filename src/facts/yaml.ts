import {type Document, LineCounter, type ParsedNode, parseDocument, visit} from 'yaml'

export interface ParsedYaml {
  /** Of the text as agents repair it. Undefined when it is beyond that. */
  contents: ParsedNode | null | undefined
  source: string
  /** The first fault of the text as written. It holds a code, since the parser's messages quote the source. */
  fault?: {code: string; line: number}
  /** The line in the file, which opens with `---`. */
  lineAt(offset?: number): number
}

const maxLength = 100_000

/** Agents quote a one-line value that YAML refuses, and Claude Code takes a tab for an indent. No line moves. */
function repaired(text: string): string {
  return text
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(/^([a-zA-Z_-]+):[ \t]+(\S.*)$/gm, (line, key: string, written: string) => {
      const value = written.trimEnd()
      const isSound = /^(["']).*\1$|^[|>][+-]?\d?$/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value)
      return isSound || /^\[[^[\]*]*\]$/.test(value) ? line : `${key}: ${JSON.stringify(value)}`
    })
}

export function parseFrontMatter(text: string): ParsedYaml {
  if (text.length > maxLength)
    return {contents: undefined, source: '', fault: {code: 'TOO_LONG', line: 1}, lineAt: () => 1}
  const parse = (source: string, uniqueKeys: boolean): [Document.Parsed, ParsedYaml] => {
    const lineCounter = new LineCounter()
    const document = parseDocument(source, {lineCounter, prettyErrors: false, uniqueKeys})
    const lineAt = (offset = 0): number => lineCounter.linePos(offset).line + 1
    return [document, {contents: document.contents, source, lineAt}]
  }
  // The parser lets an alias with no anchor pass, and that is what an unquoted `**/*.ts` is.
  const faultIn = ([document, {lineAt}]: ReturnType<typeof parse>): ParsedYaml['fault'] => {
    const [error] = document.errors
    let fault = error && {code: error.code, line: lineAt(error.pos[0])}
    visit(document, {
      Alias(_, alias) {
        if (!alias.resolve(document)) fault ??= {code: 'BAD_SCALAR_START', line: lineAt(alias.range?.[0])}
        return fault && visit.BREAK
      }
    })
    return fault
  }
  const strict = parse(text, true)
  const fault = faultIn(strict)
  if (!fault) return strict[1]
  const lenient = parse(repaired(text), false)
  const left = faultIn(lenient)
  return left ? {...lenient[1], contents: undefined, fault: left} : {...lenient[1], fault}
}
