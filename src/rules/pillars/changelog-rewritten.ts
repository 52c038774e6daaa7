import {docsIn, readableDoc} from '../../repo/docs.js'
import {say} from '../../support/locale.js'
import {count, quote, spansLine} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {changelog, entry} from '../samples.js'

const before = [entry('2026-03-02', 'receipts'), entry('2026-02-10', 'no more FTP')]

export const changelogRewritten: Rule = {
  id: 'changelog-rewritten',
  family: 'Pillars',
  severity: 'warning',
  summary: 'a change removes or rewords an entry below the newest, other than by rotation',
  details:
    'The changelog is append-only: a mistake is corrected by a new entry. Reflowing an entry is not rewording it.',
  bad: {files: {'CHANGELOG.md': changelog(...before)}, then: {'CHANGELOG.md': changelog(...before.slice(0, 1))}},
  good: {
    files: {'CHANGELOG.md': changelog(...before)},
    then: {'CHANGELOG.md': changelog(entry('2026-03-02', 'FTP is back'), ...before)}
  },
  adoptedOnly: true,
  *change({base, head, follow}) {
    for (const level of base.levels) {
      const old = base.doc(level.changelog)
      const now = old && readableDoc(head, follow(old.path) ?? old.path)
      if (!old || !now?.roles.includes('changelog') || now.facts === old.facts) continue
      const entries = now.facts.pillar?.entries ?? []
      const rotated = docsIn(head, now.level, 'archive').flatMap(({facts}) => facts.archive?.entryDigests ?? [])
      const kept = new Set([...entries.map(({digest}) => digest), ...rotated])
      const past = (old.facts.pillar?.entries ?? []).filter(({kind, empty}) => kind !== 'unreleased' || !empty).slice(1)
      // Taking a secret out of an old entry is the one rewording that must not be discouraged.
      const heldSecret = (span: {line: number; endLine: number}): boolean =>
        old.facts.secrets?.some(({line}) => spansLine(span, line)) ?? false
      const [first, ...others] = past.filter(
        (each) => each.kind !== 'unreleased' && !kept.has(each.digest) && !heldSecret(each)
      )
      if (!first) continue
      const line = entries.find(({title}) => title === first.title)?.line
      const more = others.length
        ? say({en: `, with ${count(others.length, 'other')}`, fr: `, ainsi que ${count(others.length, 'autre')}`})
        : ''
      const remedy = say({
        en: 'Restore it and correct the past in a new entry; `cloture rotate` retires old ones.',
        fr: 'Rétablissez-la et corrigez le passé dans une nouvelle entrée ; `cloture rotate` archive les anciennes.'
      })
      yield {
        path: now.path,
        line,
        subject: first.title,
        message: say({
          en: `The entry ${quote(first.title)} was ${line ? 'reworded' : 'removed'}${more}. ${remedy}`,
          fr: `L’entrée ${quote(first.title)} a été ${line ? 'reformulée' : 'supprimée'}${more}. ${remedy}`
        })
      }
    }
  }
}
