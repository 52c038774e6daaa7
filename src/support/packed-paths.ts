import {numbersIn} from './cache.js'

/**
 * Many paths as one text, each on a line, with where each starts. Unlike an array of 200,000 strings, it loads from the
 * cache and is searched without the paths being made.
 */
export class PackedPaths {
  private constructor(
    private readonly text: string,
    /** One more than there are paths: the last is the text's length. */
    private readonly starts: Int32Array
  ) {}

  static of(paths: readonly string[]): PackedPaths {
    const starts = new Int32Array(paths.length + 1)
    paths.forEach((path, index) => (starts[index + 1] = (starts[index] as number) + path.length + 1))
    return new PackedPaths([...paths, ''].join('\n'), starts)
  }

  static load(text: Buffer, starts: Buffer): PackedPaths {
    return new PackedPaths(text.toString(), numbersIn(starts))
  }

  store(): [text: string, starts: Int32Array] {
    return [this.text, this.starts]
  }

  get length(): number {
    return this.starts.length - 1
  }

  at(index: number): string | undefined {
    const end = this.starts[index + 1]
    return end ? this.text.slice(this.starts[index], end - 1) : undefined
  }

  slice(start: number, end: number): string[] {
    const paths: string[] = []
    for (let index = start; index < end; index += 1) paths.push(this.at(index) as string)
    return paths
  }

  /** Spans of these paths and new ones, one after the other. */
  rearranged(pieces: readonly (string | [start: number, end: number])[]): PackedPaths {
    const count = pieces.reduce((sum, piece) => sum + (typeof piece === 'string' ? 1 : piece[1] - piece[0]), 0)
    const starts = new Int32Array(count + 1)
    let [text, next] = ['', 0]
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        starts[next++] = text.length
        text += `${piece}\n`
        continue
      }
      const own = this.starts.subarray(...piece)
      const from = this.starts[piece[0]] as number
      starts.set(own, next)
      shift(starts.subarray(next, (next += own.length)), text.length - from)
      text += this.text.slice(from, this.starts[piece[1]])
    }
    starts[count] = text.length
    return new PackedPaths(text, starts)
  }

  /** Every path that matches, and maybe others, since a match may run over the end of a line. */
  mayMatch({source, flags}: RegExp): string[] {
    // What must not come before or after could be found on another line.
    if (/\(\?<?!/.test(source)) return this.slice(0, this.length)
    const pattern = new RegExp(source, `${flags.replace('m', '')}gm`)
    const found: string[] = []
    for (let match; (match = pattern.exec(this.text)) && match.index < this.text.length;) {
      const index = this.lineAt(match.index)
      found.push(this.at(index) as string)
      pattern.lastIndex = this.starts[index + 1] as number
    }
    return found
  }

  private lineAt(offset: number): number {
    let [low, high] = [0, this.length]
    while (low + 1 < high) {
      const middle = (low + high) >>> 1
      if ((this.starts[middle] as number) <= offset) low = middle
      else high = middle
    }
    return low
  }
}

function shift(numbers: Int32Array, by: number): void {
  if (by) for (let index = 0; index < numbers.length; index += 1) (numbers[index] as number) += by
}
