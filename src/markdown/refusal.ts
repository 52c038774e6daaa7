import {inMebibytes, limits} from '../support/limits.js'
import {type Message, say} from '../support/locale.js'
import {FenceTracker} from './fences.js'

/** It is cached, so it holds its words in every language. */
export interface Refusal {
  reason: Message
  remedy: Message
  line?: number
}

export const describeRefusal = ({reason, remedy}: Refusal): string => `${say(reason)}. ${say(remedy)}.`

const tooDeep = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${limits.nesting + 1}}|^[ \\t]{${limits.nesting * 4},}[-*+] `
)

/** Why a Markdown file must not be parsed, if there is a reason. */
export function refusalOf(text: string): Refusal | undefined {
  if (Buffer.byteLength(text) > limits.markdownBytes) {
    const size = inMebibytes(limits.markdownBytes)
    return {
      reason: {
        en: `it is larger than the limit of ${size} for Markdown`,
        fr: `il dépasse la limite de ${size} fixée pour le Markdown`
      },
      remedy: {en: 'Split it', fr: 'Scindez-le'}
    }
  }
  const lines = text.split('\n')
  for (let line = 1; line <= lines.length; line += 1) {
    const content = lines[line - 1] as string
    if (content.length <= limits.nesting) continue
    // An embedded image makes a long line that costs nothing to parse.
    if (content.length > limits.lineLength && content.replace(/;base64,[\w+/=]+/g, '').length > limits.lineLength) {
      return {
        reason: {
          en: `this line is longer than the limit of ${limits.lineLength.toLocaleString('en')} characters`,
          fr: `cette ligne dépasse la limite de ${limits.lineLength.toLocaleString('fr')} caractères`
        },
        remedy: {en: 'Break it up', fr: 'Découpez-la'},
        line
      }
    }
    if (tooDeep.test(content)) {
      return {
        reason: {
          en: `quotes or lists are nested past the limit of ${limits.nesting} levels`,
          fr: `des citations ou des listes sont imbriquées sur plus de ${limits.nesting} niveaux`
        },
        remedy: {en: 'Flatten them', fr: 'Aplatissez-les'},
        line
      }
    }
  }
  const line = text.includes('<<<<<<<') && conflictLine(lines)
  if (!line) return undefined
  return {
    reason: {en: 'it holds conflict markers', fr: 'il contient des marqueurs de conflit'},
    remedy: {
      en: 'Resolve them: `cloture merge` does it for the pillars and the indexes',
      fr: 'Résolvez-les : `cloture merge` s’en charge pour les piliers et les index'
    },
    line
  }
}

/** A conflict shown whole inside one fence is an example, unless git's own markers cut across the fence. */
export function conflictLine(lines: string[]): number | undefined {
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
