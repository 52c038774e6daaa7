import {daysBetween} from '../../convention/dates.js'
import {lastCodeChange} from '../../levels/code.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {todos} from '../samples.js'

const graceDays = 14
const remedy = {en: 'Rewrite it, or run `cloture close`.', fr: 'Réécrivez-le, ou lancez `cloture close`.'}

export const resumeStale: Rule = {
  id: 'resume-stale',
  family: 'Pillars',
  severity: 'warning',
  summary: `the resume block is older than the newest changelog entry, or code changed over ${graceDays} days after it`,
  details:
    'An agent believes the resume block. Release headings do not count as entries here, and neither manifests nor lockfiles count as code.',
  bad: {files: {'TODOS.md': todos('2026-02-27')}},
  good: {files: {'TODOS.md': todos('2026-03-02')}},
  adoptedOnly: true,
  needsHistory: {
    part: {en: 'comparing it with the last change to code', fr: 'le comparer à la dernière modification du code'}
  },
  roles: ['todos'],
  *document({facts, repo, level}) {
    const [resume, second] = facts.pillar?.resumes ?? []
    const date = resume?.date?.iso
    if (!date || second) return
    const at = {line: resume.line, column: 1, subject: 'resume'}
    const entries = repo.doc(level.changelog)?.facts.pillar?.entries ?? []
    const newest = entries
      .flatMap((entry) => (entry.kind !== 'release' && entry.date?.iso) || [])
      .sort()
      .at(-1)
    if (newest && newest > date) {
      yield {
        ...at,
        message: say({
          en: `The resume block (${date}) is older than the changelog's newest entry (${newest}). ${remedy.en}`,
          fr: `Le bloc de reprise (${date}) est antérieur à la dernière entrée du journal (${newest}). ${remedy.fr}`
        })
      }
      return
    }
    const {gap, today} = repo.history
    const change = !gap && today && daysBetween(date, today) > graceDays ? lastCodeChange(repo, level) : undefined
    const days = daysBetween(date, change?.when.date ?? date)
    if (change && days > graceDays)
      yield {
        ...at,
        message: say({
          en: `${quote(change.path)} changed ${days} days after the resume block (${date}). ${remedy.en}`,
          fr: `${quote(change.path)} a changé ${days} jours après le bloc de reprise (${date}). ${remedy.fr}`
        })
      }
  }
}
