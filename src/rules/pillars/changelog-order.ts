import type {ChangelogEntry} from '../../convention/changelog.js'
import {dateFault} from '../../convention/dates.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {changelog, entry} from '../samples.js'

/** A fix to an older release line is dated later than the releases that are listed above it. */
function isBackport(entry: ChangelogEntry, above: ChangelogEntry): boolean {
  if (!entry.version || !above.version) return false
  const [own = [], other = []] = [entry.version, above.version].map((version) => version.split('.', 2).map(Number))
  return ((own[0] ?? 0) - (other[0] ?? 0) || (own[1] ?? 0) - (other[1] ?? 0)) < 0
}

export const changelogOrder: Rule = {
  id: 'changelog-order',
  family: 'Pillars',
  severity: 'warning',
  summary: 'entries are not newest first, or a date is impossible',
  details: 'A session reads only the top of the changelog, so an entry further down is lost to it.',
  bad: {files: {'CHANGELOG.md': changelog(entry('2026-02-10', 'no more FTP'), entry('2026-03-02', 'receipts'))}},
  good: {files: {'CHANGELOG.md': changelog(entry('2026-03-02', 'receipts'), entry('2026-02-10', 'no more FTP'))}},
  adoptedOnly: true,
  roles: ['changelog'],
  *document({facts}) {
    let above: ChangelogEntry | undefined
    for (const current of facts.pillar?.entries ?? []) {
      const {date, line, title} = current
      if (!date) continue
      const at = {line, column: 1, subject: title}
      if (!date.iso)
        yield {
          ...at,
          message: say({
            en: `The date ${quote(date.written)} ${dateFault(date)}. Write it as YYYY-MM-DD.`,
            fr: `La date ${quote(date.written)} ${dateFault(date)}. Écrivez-la sous la forme AAAA-MM-JJ.`
          })
        }
      else if (above?.date?.iso && date.iso > above.date.iso && !isBackport(current, above)) {
        yield {
          ...at,
          message: say({
            en: `This entry (${date.iso}) is newer than the one above it (${above.date.iso}). Put the newest first.`,
            fr: `Cette entrée (${date.iso}) est plus récente que celle du dessus (${above.date.iso}). Placez la plus récente en premier.`
          })
        }
      }
      if (date.iso) above = current
    }
  }
}
