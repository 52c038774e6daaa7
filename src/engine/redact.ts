import type {Finding} from '../model.js'
import type {Repo} from '../repo/repo.js'
import {maskCharacter} from '../secrets/mask.js'
import {withoutOwnHome} from '../secrets/own-home.js'
import {looksRandom} from '../secrets/randomness.js'
import {scanSecrets} from '../secrets/scan.js'
import {weakMemoize} from '../support/collections.js'

const secretsOf = weakMemoize(({docs, tree}: Repo): string[] =>
  docs.flatMap(({path, facts: {secretSpans}}) => {
    const text = secretSpans && tree.text(path)
    return text ? secretSpans.map((span) => text.slice(...span)) : []
  })
)

/** Facts are masked file by file, which misses a secret in a file's name, and one that only another file gives away. */
export async function redact(repo: Repo, written: string): Promise<string> {
  const text = withoutOwnHome(written)
  if (!/[A-Za-z\d]{12}/.test(text)) return text
  const isKnown = (run: string): boolean =>
    looksRandom(run) && secretsOf(repo).some((secret) => secret.includes(run) || run.includes(secret))
  const masked = text.replace(/[\w+-]{12,}/g, (run) => (isKnown(run) ? maskCharacter.repeat(run.length) : run))
  return masked.match(/[A-Za-z\d]{16,}/g)?.some(looksRandom) ? (await scanSecrets(masked)).masked : masked
}

export async function redactFindings(repo: Repo, findings: readonly Finding[]): Promise<Finding[]> {
  const redacted: Finding[] = []
  for (const {fix, ...finding} of findings) {
    for (const key of ['path', 'subject', 'message'] as const) finding[key] = await redact(repo, finding[key])
    const edit = fix && [fix.path, fix.remove, fix.insert].join(' ')
    redacted.push(edit && (await redact(repo, edit)) === edit ? {...finding, fix} : {...finding, fixable: false})
  }
  return redacted
}
