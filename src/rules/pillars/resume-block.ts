import {dateFault} from '../../convention/dates.js'
import {label} from '../../convention/labels.js'
import {languageOf} from '../../repo/docs.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import {type Rule, sizeIn} from '../rule.js'
import {todos} from '../samples.js'

export const resumeBlock: Rule = {
  id: 'resume-block',
  family: 'Pillars',
  severity: 'error',
  summary: 'the task list has no resume block, or more than one; a warning when it has no date or no next step',
  details:
    'The resume block is the first thing that the next session reads. It is rewritten at each close, never stacked.',
  bad: {files: {'TODOS.md': '# TODOS\n\n- [ ] Round the totals\n'}},
  good: {files: {'TODOS.md': todos()}},
  adoptedOnly: true,
  roles: ['todos'],
  *document({facts, repo, level}) {
    const language = languageOf(repo, level)
    const [first, second] = facts.pillar?.resumes ?? []
    if (!first) {
      const heading = quote(`## ${label('resume', language)}, ${say({en: 'YYYY-MM-DD', fr: 'AAAA-MM-JJ'})}`)
      yield {
        subject: 'none',
        message: say({
          en: `There is no resume block. Add one under ${heading}, or run \`cloture close\`.`,
          fr: `Il manque le bloc de reprise. Ajoutez-le sous ${heading}, ou lancez \`cloture close\`.`
        })
      }
      return
    }
    const at = {line: first.line, column: 1, severity: 'warning'} as const
    if (second) {
      const size = sizeIn('blocks', facts.pillar?.resumes.length ?? 0)
      yield {
        line: second.line,
        column: 1,
        size,
        subject: 'stacked',
        message: say({
          en: `This is a second resume block; the first is at line ${first.line}. Keep one, and rewrite it.`,
          fr: `Voici un second bloc de reprise ; le premier est à la ligne ${first.line}. N’en gardez qu’un, et réécrivez-le.`
        })
      }
      return
    }
    if (!first.date?.iso) {
      const fault = first.date
        ? say({
            en: `The date ${quote(first.date.written)} ${dateFault(first.date)}.`,
            fr: `La date ${quote(first.date.written)} ${dateFault(first.date)}.`
          })
        : say({en: 'The resume block has no date.', fr: 'Le bloc de reprise n’a pas de date.'})
      yield {
        ...at,
        subject: 'date',
        message: say({
          en: `${fault} Write it in the heading as YYYY-MM-DD.`,
          fr: `${fault} Écrivez-la dans le titre, sous la forme AAAA-MM-JJ.`
        })
      }
    }
    if (!first.fields.next?.value) {
      const field = quote(`**${label('next', language)}**`)
      yield {
        ...at,
        subject: 'next',
        message: say({
          en: `The resume block has no next step. Say what to do first under ${field}.`,
          fr: `Le bloc de reprise n’a pas de prochaine étape. Dites par quoi commencer sous ${field}.`
        })
      }
    }
  }
}
