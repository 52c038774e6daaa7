import {say} from '../../support/locale.js'
import {shorten, spansLine} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {todos} from '../samples.js'

export const todoDone: Rule = {
  id: 'todo-done',
  family: 'Pillars',
  severity: 'warning',
  summary: 'a ticked task remains',
  details: 'The task list holds only the future. Finished work belongs in the changelog.',
  bad: {files: {'TODOS.md': todos(undefined, '\n- [x] Send receipts\n- [ ] Export the accounts\n')}},
  good: {files: {'TODOS.md': todos(undefined, '\n- [ ] Export the accounts\n')}},
  adoptedOnly: true,
  roles: ['todos'],
  *document({facts, roles}) {
    const history = roles.includes('changelog') ? (facts.pillar?.entries ?? []) : []
    for (const {done, text, line, column} of facts.pillar?.tasks ?? []) {
      if (!done || history.some((entry) => spansLine(entry, line))) continue
      yield {
        line,
        column,
        subject: text,
        message: say({
          en: `The task "${shorten(text, 80)}" is ticked. Remove it, and note it in the changelog if it matters.`,
          fr: `La tâche « ${shorten(text, 80)} » est cochée. Retirez-la, et notez-la dans le journal si elle compte.`
        })
      }
    }
  }
}
