import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {todos} from '../samples.js'

const purposes = {
  map: {en: 'the map', fr: 'la carte'},
  todos: {en: 'the task list', fr: 'la liste des tâches'},
  changelog: {en: 'the changelog', fr: 'le journal'}
}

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
          ? say({
              en: 'Restore its content, or delete it and run `cloture init`.',
              fr: 'Rétablissez son contenu, ou supprimez-le et lancez `cloture init`.'
            })
          : repo.tree.isIgnored(path)
            ? say({
                en: 'Git ignores it: take it out of `.gitignore`.',
                fr: 'Git l’ignore : retirez-le de `.gitignore`.'
              })
            : say({
                en: 'Restore it, or run `cloture init` to draft it.',
                fr: 'Restaurez-le, ou lancez `cloture init` pour en créer une ébauche.'
              })
        yield {
          path,
          subject: pillar,
          message: say({
            en: `${quote(path)}, ${purposes[pillar].en}, is ${exists ? 'empty' : 'missing'}. ${remedy}`,
            fr: `${quote(path)}, ${purposes[pillar].fr}, est ${exists ? 'vide' : 'absent'}. ${remedy}`
          })
        }
      }
    }
  }
}
