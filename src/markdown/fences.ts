/** Follows fenced code line by line, for readers that must work on text which is not parsed. */
export class FenceTracker {
  private opening: string | undefined

  get isInside(): boolean {
    return this.opening !== undefined
  }

  /** Returns whether this line opens or closes a fence. */
  read(line: string): boolean {
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1]
    if (!mark || (this.opening && !(mark.startsWith(this.opening) && line.trim() === mark))) return false
    this.opening = this.opening ? undefined : mark
    return true
  }
}

/**
 * People nest fences of one length. To Markdown the inner one closes the outer, and all later code and prose swap places,
 * while an agent reads what was meant. Gives the text with the inner marks blanked, or undefined when there are none.
 */
export function withoutInnerFences(lines: readonly string[]): string | undefined {
  const open: string[] = []
  const inner = new Set<number>()
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] as string
    if (!line.includes('```')) continue
    const [, mark, language] = /^\s*(`{3,})([^`]*)$/.exec(line) ?? []
    if (!mark || mark.length < (open[0]?.length ?? 0)) continue
    const opens = open.length === 0 || language?.trim()
    if (!opens) open.pop()
    if (open.length) inner.add(index)
    if (opens) open.push(mark)
  }
  if (inner.size === 0 || open.length) return undefined
  return lines.map((line, index) => (inner.has(index) ? line.replaceAll('`', ' ') : line)).join('\n')
}
