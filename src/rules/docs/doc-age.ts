import {daysBetween} from '../../convention/dates.js'
import {say} from '../../support/locale.js'
import {shellWord} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {docsIndex, page} from '../samples.js'

export const docAge: Rule = {
  id: 'doc-age',
  family: 'Docs',
  severity: 'notice',
  summary: 'a page was last checked over 120 days before the date of HEAD',
  details: 'What a page says of the outside world goes stale without any commit. `--staleness DAYS` sets the limit.',
  bad: {files: {'docs/mail.md': page('✅ up to date, checked on 2025-06-01'), ...docsIndex}},
  good: {files: {'docs/mail.md': page(), ...docsIndex}},
  adoptedOnly: true,
  needsToday: true,
  exception: 'fiche',
  roles: ['page'],
  *document({facts: {page: header}, repo, path}) {
    const date = header?.checked?.iso
    const days = date && repo.history.today ? daysBetween(date, repo.history.today) : 0
    if (days <= repo.staleness) return
    const verify = `\`cloture verify ${shellWord(path)}\``
    const message = say({
      en: `This page was last checked ${days} days before the latest commit. Read it again, then run ${verify}.`,
      fr: `Cette fiche a été vérifiée ${days} jours avant le dernier commit. Relisez-la, puis lancez ${verify}.`
    })
    yield {line: header?.checkedLine, column: 1, subject: 'age', message}
  }
}
