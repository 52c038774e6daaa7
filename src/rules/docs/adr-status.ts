import {adrNumber} from '../../convention/adr.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {groupBy, weakMemoize} from '../../support/collections.js'
import {parentOf} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const adr = (status: string): Record<string, string> => ({
  'docs/decisions/ADR-0001-ftp.md': `# ADR-0001, FTP\n\n> **Status**: ${status}\n`
})
const statuses = 'Proposed, Accepted on a date, Deprecated, or Superseded by ADR-NNNN'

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
        message: `${status ? `The status ${quote(status.written)} is unknown` : 'This ADR has no status'}. Use ${statuses}.`
      }
    } else if (status.superseded && (status.successor === undefined || numbered(doc, status.successor).length === 0)) {
      const fault =
        status.successor === undefined
          ? 'names no successor'
          : `its successor, ADR-${String(status.successor).padStart(4, '0')}, does not exist`
      yield {
        ...at,
        subject: 'successor',
        message: `This ADR is superseded, but ${fault}. Write that ADR, or correct the number.`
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
        message: `${quote(first.path)} has the same number. Give the newer ADR the next free one.`
      }
  }
}
