import type {ChangelogEntry} from '../../convention/changelog.js'
import {daysBetween} from '../../convention/dates.js'
import {lastCodeChange} from '../../levels/code.js'
import type {Doc} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {changelog, entry, todos} from '../samples.js'

const graceDays = 30
const laterWork = {'src/mail/retry.ts': 'export const retries = 3\n', 'TODOS.md': todos('2026-05-01')}

function dateOf({repo, path}: Doc, {kind, date}: ChangelogEntry): string | undefined {
  return kind === 'unreleased' ? repo.history.lastChange(path)?.date : date?.iso
}

export const changelogBehind: Rule = {
  id: 'changelog-behind',
  family: 'Pillars',
  severity: 'warning',
  summary: `code changed over ${graceDays} days after the newest entry`,
  details:
    'An `Unreleased` section is dated by the last change to the file in git. Manifests, lockfiles and dot-folders do not count as code.',
  bad: {files: {}, then: laterWork, daysLater: 60},
  good: {
    files: {},
    then: {...laterWork, 'CHANGELOG.md': changelog(entry('2026-05-01', 'retries'), entry('2026-03-02', 'receipts'))},
    daysLater: 60
  },
  adoptedOnly: true,
  needsHistory: 'all',
  roles: ['changelog'],
  *document(doc) {
    const {repo, level, facts} = doc
    const entries = facts.pillar?.entries ?? []
    const date = entries
      .flatMap((each) => dateOf(doc, each) ?? [])
      .sort()
      .at(-1)
    if (!date || daysBetween(date, repo.history.today ?? date) <= graceDays) return
    const change = lastCodeChange(repo, level)
    const days = daysBetween(date, change?.when.date ?? date)
    if (!change || days <= graceDays) return
    const message = say({
      en: `${quote(change.path)} changed ${days} days after the newest entry (${date}). Add an entry for that work, or run \`cloture close\`.`,
      fr: `${quote(change.path)} a changé ${days} jours après la dernière entrée (${date}). Ajoutez une entrée pour ce travail, ou lancez \`cloture close\`.`
    })
    yield {line: entries[0]?.line, column: 1, subject: 'behind', message}
  }
}
