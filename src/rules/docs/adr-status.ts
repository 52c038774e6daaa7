import {adrNumber} from '../../convention/adr.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {groupBy, weakMemoize} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {parentOf} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const adr = (status: string): Record<string, string> => ({
  'docs/decisions/ADR-0001-ftp.md': `# ADR-0001, FTP\n\n> **Status**: ${status}\n`
})

const byNumber = weakMemoize((repo: Repo) =>
  groupBy(
    repo.docs.filter(({roles}) => roles.includes('adr')),
    ({path}) => adrNumber(path)
  )
)

const numbered = ({repo, level}: Doc, number: number | undefined): Doc[] =>
  byNumber(repo)
    .get(number)
    ?.filter((other) => other.level === level) ?? []

export const adrStatus: Rule = {
  id: 'adr-status',
  family: 'Docs',
  severity: 'warning',
  summary: 'an ADR has an unknown status, a missing successor, or a number that is used twice',
  details: 'An ADR is never rewritten or archived, so its status is all that tells whether the decision still stands.',
  bad: {files: adr('Superseded by ADR-0007')},
  good: {files: adr('Accepted on 2026-02-01')},
  adoptedOnly: true,
  exception: 'fiche',
  roles: ['adr'],
  *document(doc) {
    const status = doc.facts.adr
    const at = {line: status?.line ?? 1, column: 1}
    if (!status?.known) {
      yield {
        ...at,
        subject: 'status',
        message: say({
          en: `${status ? `The status ${quote(status.written)} is unknown` : 'This ADR has no status'}. Use Proposed, Accepted on a date, Rejected, Deprecated, or Superseded by ADR-NNNN.`,
          fr: `${status ? `Le statut ${quote(status.written)} est inconnu` : 'Cet ADR n’a pas de statut'}. Écrivez Proposé, Accepté le (date), Rejeté, Déprécié ou Remplacé par ADR-NNNN.`
        })
      }
    } else if (status.superseded && (status.successor === undefined || numbered(doc, status.successor).length === 0)) {
      const name = status.successor !== undefined && `ADR-${String(status.successor).padStart(4, '0')}`
      yield {
        ...at,
        subject: 'successor',
        message: say({
          en: `This ADR is superseded, but ${name ? `its successor, ${name}, does not exist` : 'names no successor'}. Write that ADR, or correct the number.`,
          fr: `Cet ADR est remplacé, mais ${name ? `son successeur, ${name}, n’existe pas` : 'ne nomme aucun successeur'}. Rédigez cet ADR, ou corrigez le numéro.`
        })
      }
    }
    const first = numbered(doc, adrNumber(doc.path)).find(({path}) => parentOf(path) === parentOf(doc.path))
    // `0001-ftp.fr.md` is a translation.
    const stemOf = ({path}: Doc): string => path.replace(/(?:\.[a-z]{2}(?:-\w+)?)?\.md$/, '')
    if (first && stemOf(first) !== stemOf(doc))
      yield {
        line: 1,
        column: 1,
        subject: 'number',
        message: say({
          en: `${quote(first.path)} has the same number. Give the newer ADR the next free one.`,
          fr: `${quote(first.path)} porte le même numéro. Donnez au plus récent le premier numéro libre.`
        })
      }
  }
}
