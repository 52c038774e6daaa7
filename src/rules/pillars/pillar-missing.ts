import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {todos} from '../samples.js'

const purposes = {map: 'the map', todos: 'the task list', changelog: 'the changelog'} as const

export const pillarMissing: Rule = {
  id: 'pillar-missing',
  family: 'Pillars',
  severity: 'error',
  summary: 'a pillar is absent or empty',
  details:
    'An agent resumes from three files: the map, the task list and the changelog. `piliers` in the convention block renames them.',
  bad: {files: {'TODOS.md': '\n'}},
  good: {files: {'TODOS.md': todos()}},
  adoptedOnly: true,
  *repository(repo) {
    for (const level of repo.levels) {
      const seen = new Set<string>()
      for (const pillar of ['map', 'todos', 'changelog'] as const) {
        const path = level[pillar]
        const exists = repo.tree.fileAt(path) !== undefined
        if (seen.has(path) || (exists && !repo.doc(path)?.facts.blank)) continue
        seen.add(path)
        const remedy = exists
          ? 'Restore its content, or delete it and run `cloture init`.'
          : repo.tree.isIgnored(path)
            ? 'Git ignores it: take it out of `.gitignore`.'
            : 'Restore it, or run `cloture init` to draft it.'
        yield {
          path,
          subject: pillar,
          message: `${quote(path)}, ${purposes[pillar]}, is ${exists ? 'empty' : 'missing'}. ${remedy}`
        }
      }
    }
  }
}
