import {isMarkdown} from '../support/paths.js'

export interface Line {
  line: number
  text: string
}

/** One file before and after a change. A side is undefined where the file is absent, and empty where it was not read. */
export interface FileVersions {
  path: string
  /** Its path before, when it moved. */
  from?: string
  before: string | undefined
  after: string | undefined
}

export interface FileDiff extends FileVersions {
  isProse: boolean
  removed: Line[]
  added: Line[]
  /** The definitions that hold a changed line, each with those lines. */
  enclosing: Map<string, Line[]>
}

// A longer line is minified or data.
const maxLineLength = 1000

/** The lines of one side that the other lacks. Unlike a patch, it takes linear time, and a line that only moved is no change. */
function surplus(lines: string[], others: string[]): Line[] {
  let start = 0
  while (start < lines.length && lines[start] === others[start]) start += 1
  let tail = 0
  while (start + tail < Math.min(lines.length, others.length) && lines.at(-1 - tail) === others.at(-1 - tail)) tail += 1
  const left = new Map<string, number>()
  for (const other of others.slice(start, others.length - tail))
    left.set(other.trim(), (left.get(other.trim()) ?? 0) + 1)
  return lines.slice(start, lines.length - tail).flatMap((written, index) => {
    const text = written.trim()
    const copies = left.get(text) ?? 0
    left.set(text, copies - 1)
    return copies > 0 || !text || text.length > maxLineLength ? [] : {line: start + index + 1, text}
  })
}

const definition =
  /\b(?:function\*?|def|fn|fun|func(?: \([^)]*\))?|class|struct|enum|interface|trait|impl|type|module|const|let|var)\s+([\p{L}_][\p{L}\p{N}_]*)|^["']?([\p{L}_][\p{L}\p{N}_:-]*)["']?\s*[:=]|([\p{L}_][\p{L}\p{N}_]*)\([^()]*\)[^()]*\{$/u

/** Goes by indentation, as git's hunk headers do, so it needs no parser for any language. */
function addEnclosing(enclosing: FileDiff['enclosing'], lines: string[], changed: Line[]): void {
  const open: {indent: number; text: string}[] = []
  let next = 0
  for (const [index, text] of lines.entries()) {
    const change = changed[next]
    if (!change) return
    const indent = text.search(/[^\s)\]}]/)
    if (indent >= 0 && !/^\s*[)\]}]/.test(text)) {
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop()
      open.push({indent, text})
    }
    if (change.line !== index + 1) continue
    next += 1
    for (const parent of open) {
      const name = definition.exec(parent.text.trim().slice(0, 200))?.slice(1).find(Boolean)
      if (name && !enclosing.get(name)?.push(change)) enclosing.set(name, [change])
    }
  }
}

export function diffOf(file: FileVersions): FileDiff {
  const [before, after] = [file.before?.split('\n') ?? [], file.after?.split('\n') ?? []]
  const diff: FileDiff = {
    ...file,
    isProse: isMarkdown(file.path),
    removed: surplus(before, after),
    added: surplus(after, before),
    enclosing: new Map()
  }
  if (diff.isProse || file.before === undefined || file.after === undefined) return diff
  addEnclosing(diff.enclosing, before, diff.removed)
  addEnclosing(diff.enclosing, after, diff.added)
  return diff
}
