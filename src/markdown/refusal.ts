import {inMebibytes, limits} from '../support/limits.js'
import {thousands} from '../support/text.js'
import {FenceTracker} from './fences.js'

export interface Refusal {
  reason: string
  remedy: string
  line?: number
}

const tooDeep = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${limits.nesting + 1}}|^[ \\t]{${limits.nesting * 4},}[-*+] `
)

/** Why a Markdown file must not be parsed, if there is a reason. */
export function refusalOf(text: string): Refusal | undefined {
  if (Buffer.byteLength(text) > limits.markdownBytes) {
    return {
      reason: `it is larger than the limit of ${inMebibytes(limits.markdownBytes)} for Markdown`,
      remedy: 'Split it'
    }
  }
  const lines = text.split('\n')
  for (const [index, content] of lines.entries()) {
    if (content.length <= limits.nesting) continue
    const line = index + 1
    // An embedded image makes a long line that costs nothing to parse.
    if (content.length > limits.lineLength && content.replace(/;base64,[\w+/=]+/g, '').length > limits.lineLength) {
      return {
        reason: `this line is longer than the limit of ${thousands(limits.lineLength)} characters`,
        remedy: 'Break it up',
        line
      }
    }
    if (tooDeep.test(content)) {
      return {
        reason: `quotes or lists are nested past the limit of ${limits.nesting} levels`,
        remedy: 'Flatten them',
        line
      }
    }
  }
  const line = conflictLine(lines)
  return line ? {reason: 'it holds conflict markers', remedy: 'Finish the merge', line} : undefined
}

/** A conflict shown whole inside one fence is an example, unless git's own markers cut across the fence. */
function conflictLine(lines: string[]): number | undefined {
  const fence = new FenceTracker()
  let opened: {line: number; inFence: boolean; divided: boolean} | undefined
  for (const [index, content] of lines.entries()) {
    if (fence.read(content)) {
      if (opened) opened.inFence = false
    } else if (/^<{7}(?: |$)/.test(content)) opened = {line: index + 1, inFence: fence.isInside, divided: false}
    else if (opened && content === '=======') opened.divided = true
    else if (opened?.divided && /^>{7}(?: |$)/.test(content)) {
      if (!opened.inFence) return opened.line
      opened = undefined
    }
  }
  return undefined
}
