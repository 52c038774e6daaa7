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
