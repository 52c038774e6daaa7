import {label} from '../../convention/labels.js'
import {journalOf, languageOf} from '../../repo/docs.js'
import {say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {changelog, entry} from '../samples.js'

const questions = {
  why: {en: 'why', fr: 'pourquoi'},
  rollback: {en: 'how to roll back', fr: 'comment revenir en arrière'}
}

export const changelogEntry: Rule = {
  id: 'changelog-entry',
  family: 'Pillars',
  severity: 'notice',
  summary: 'a `## date, title` entry does not say why, or how to roll back',
  details: 'Git already says what changed. The reason and the way back are what only the changelog keeps.',
  bad: {files: {'CHANGELOG.md': changelog('## 2026-03-02, receipts\n\nAdded receipts.\n')}},
  good: {files: {'CHANGELOG.md': changelog(entry('2026-03-02', 'receipts'))}},
  adoptedOnly: true,
  roles: ['changelog'],
  *document({facts, repo, level}) {
    if (journalOf(repo, level) !== 'date-titre') return
    const language = languageOf(repo, level)
    for (const {lacks, line, title} of facts.pillar?.entries ?? []) {
      if (lacks.length === 0) continue
      const fields = listed(lacks.map((key) => quote(`**${label(key, language)}**`)))
      yield {
        line,
        column: 1,
        subject: title,
        message: say({
          en: `This entry does not say ${lacks.map((key) => questions[key].en).join(', or ')}. Add ${fields}.`,
          fr: `Cette entrée n’indique pas ${lacks.map((key) => questions[key].fr).join(', ni ')}. Ajoutez ${fields}.`
        })
      }
    }
  }
}
