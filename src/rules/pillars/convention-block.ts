import {say} from '../../support/locale.js'
import type {Rule} from '../rule.js'

export const conventionBlock: Rule = {
  id: 'convention-block',
  family: 'Pillars',
  severity: 'error',
  summary: 'the convention block is unclosed, has a malformed value, or has a version above 5',
  details:
    'A value that cannot be read falls back to its default, so the level would be checked by settings that nobody chose. Unknown keys and free lines are fine.',
  bad: {files: {'CODEMAP.md': '<!-- contexte:convention\nseuils: TODOS.md=many\n-->\n\n# CODEMAP\n'}},
  good: {files: {'CODEMAP.md': '<!-- contexte:convention\nseuils: TODOS.md=250\n-->\n\n# CODEMAP\n'}},
  adoptedOnly: true,
  roles: ['map', 'todos', 'changelog', 'instructions', 'memory', 'skill', 'included', 'other'],
  *document({path, level}) {
    if (level.blockPath !== path) return
    for (const {line, key, message} of level.block?.faults ?? [])
      yield {line, column: 1, subject: key, message: say(message)}
  }
}
