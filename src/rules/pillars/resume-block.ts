import {dateFault} from '../../convention/dates.js'
import {label} from '../../convention/labels.js'
import {languageOf} from '../../repo/docs.js'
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
      const heading = quote(`## ${label('resume', language)}, YYYY-MM-DD`)
      yield {subject: 'none', message: `There is no resume block. Add one under ${heading}, or run \`cloture close\`.`}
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
        message: `This is a second resume block; the first is at line ${first.line}. Keep one, and rewrite it.`
      }
      return
    }
    if (!first.date?.iso) {
      const fault = first.date
        ? `The date ${quote(first.date.written)} ${dateFault(first.date)}.`
        : 'The resume block has no date.'
      yield {...at, subject: 'date', message: `${fault} Write it in the heading as YYYY-MM-DD.`}
    }
    if (!first.fields.next?.value) {
      yield {
        ...at,
        subject: 'next',
        message: `The resume block has no next step. Say what to do first under ${quote(`**${label('next', language)}**`)}.`
      }
    }
  }
}
