import type {ChildProcess} from 'node:child_process'
import {readSync, writeSync} from 'node:fs'

interface Pipe {
  _handle?: {fd?: number; setBlocking?(isBlocking: boolean): number}
}

/** Node documents no way to wait on a pipe, and on Windows has none. */
function blockingEnd(stream: unknown): number | undefined {
  const handle = (stream as Pipe | null)?._handle
  return handle?.fd !== undefined && handle.fd >= 0 && handle.setBlocking?.(true) === 0 ? handle.fd : undefined
}

/** Questions and answers with a running program, for code that cannot await. Every method throws once the program is gone. */
export class Dialogue {
  private readonly buffer = Buffer.allocUnsafe(64 * 1024)
  private unread = this.buffer.subarray(0, 0)

  private constructor(
    private readonly input: number,
    private readonly output: number
  ) {}

  /** Undefined where the platform does not allow it. */
  static with({stdin, stdout}: ChildProcess): Dialogue | undefined {
    const [input, output] = [blockingEnd(stdin), blockingEnd(stdout)]
    return input === undefined || output === undefined ? undefined : new Dialogue(input, output)
  }

  /** More than a pipe holds would leave both sides waiting. */
  say(text: string): void {
    writeSync(this.input, text)
  }

  line(): string {
    for (let line = ''; ;) {
      const end = this.unread.indexOf(10) + 1
      line += this.unread.toString('latin1', 0, end || undefined)
      this.unread = end ? this.unread.subarray(end) : this.buffer.subarray(0, this.read(this.buffer, 0))
      if (end) return line
    }
  }

  bytes(length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length)
    let filled = this.unread.copy(bytes)
    this.unread = this.unread.subarray(filled)
    while (filled < length) filled += this.read(bytes, filled)
    return bytes
  }

  private read(into: Buffer, offset: number): number {
    const count = readSync(this.output, into, offset, into.length - offset, null)
    if (count === 0) throw new Error('The program has ended.')
    return count
  }
}
