import type {Role} from '../../repo/repo.js'
import {type Rule, skillFiles} from '../rule.js'

const obeyed: Role[] = [...skillFiles, 'instructions', 'imported', 'prompt', 'memory']

export const hiddenText: Rule = {
  id: 'hidden-text',
  family: 'Safety',
  severity: 'error',
  summary: 'a skill, instruction or memory file holds Unicode tag characters or direction overrides',
  details:
    'A model reads these characters and a reviewer does not see them, which is how instructions get smuggled in. Joined emoji and flags are fine.',
  bad: {files: {'AGENTS.md': 'Run the tests.«U+E0041»\n'}},
  good: {files: {'AGENTS.md': 'Run the tests. 👩‍💻\n'}},
  roles: obeyed,
  *document({facts}) {
    for (const {kind, line, column} of facts.hiddenText ?? []) {
      yield {
        line,
        column,
        subject: kind,
        message: `This line holds ${kind}, which an agent reads and a person does not see. Retype the line, and find out who added it.`
      }
    }
  }
}
