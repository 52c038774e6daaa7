import type {Scan} from './mask.js'

// Every credential that a detector knows has one of these marks, or a long unbroken run that is not all lower-case words.
const marks = /:\/\/[^\s/]{0,600}@|_authToken|xox[a-z]-|xapp-|SG\.|hooks\.slack/i
const longRun = /[\w+/=.~!@#%^*$&-]{16,}/g

function mayHoldSecret(text: string): boolean {
  if (marks.test(text)) return true
  for (const [run] of text.matchAll(longRun))
    if (/[A-Z]|\d.*\d.*\d|[a-z\d]{16}/.test(run.slice(0, 200)) || run.length > 200) return true
  return false
}

/** The secrets in a text, and the text with each blanked out at equal length. Only the latter may travel further. */
export async function scanSecrets(text: string): Promise<Scan> {
  // Compiling secretlint's patterns costs more than the rest of a hook's work on one page.
  return mayHoldSecret(text)
    ? (await import('./search.js')).searchSecrets(text)
    : {secrets: [], masked: text, spans: []}
}
