import {isKeptAsSample} from '../../documents/usage.js'
import {termsOf} from '../../language/terms.js'
import {say} from '../../support/locale.js'
import {shorten} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {skill, tidy, tidyPath} from '../samples.js'

/** It needs two specific terms, and more when they are drowned in words that fit anything. */
function isVague(description: string): boolean {
  const {specific, generic} = termsOf(description)
  return specific.size < 2 || (specific.size < 4 && generic >= specific.size * 3)
}

export const skillVague: Rule = {
  id: 'skill-vague',
  family: 'Skills',
  severity: 'warning',
  summary: 'the description says neither what the skill does nor when to use it',
  details:
    'An agent picks a skill from its description alone. What counts is words that fit this skill and no other, not a set phrase such as "Use when".',
  bad: {files: {[tidyPath]: skill('tidy', 'Helps with various things.')}},
  good: {files: {[tidyPath]: tidy()}},
  roles: ['skill'],
  *document(doc) {
    const {description, cut} = doc.facts.skill ?? {}
    if (!description?.text || cut || !isVague(description.text) || isKeptAsSample(doc)) return
    const start = shorten(description.text, 80)
    const message = say({
      en: `The description "${start}" is too vague to trigger. Say what the skill does, to what, and when to use it.`,
      fr: `La description « ${start} » est trop vague pour déclencher le skill. Dites ce qu’il fait, sur quoi, et quand l’utiliser.`
    })
    yield {line: description.line, column: 1, subject: 'description', message}
  }
}
