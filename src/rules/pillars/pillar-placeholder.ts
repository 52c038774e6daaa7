import {questionPrefix} from '../../convention/placeholders.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

export const pillarPlaceholder: Rule = {
  id: 'pillar-placeholder',
  family: 'Pillars',
  severity: 'warning',
  summary: 'a template placeholder or an unanswered `init` question remains',
  details:
    '`cloture init` leaves a marked question wherever it cannot prove the answer. Until it is answered, the pillar says nothing there.',
  bad: {files: {'CODEMAP.md': '# CODEMAP, {{PROJECT_NAME}}\n'}},
  good: {files: {'CODEMAP.md': '# CODEMAP, shop\n'}},
  adoptedOnly: true,
  roles: ['map', 'zone-map', 'todos', 'changelog'],
  *document({facts}) {
    for (const {text, line, column} of facts.pillar?.placeholders ?? []) {
      const message = text.startsWith(questionPrefix)
        ? say({
            en: `This question is still open: "${text.slice(questionPrefix.length).trim()}" Write the answer in its place, or delete the line.`,
            fr: `Cette question reste ouverte : « ${text.slice(questionPrefix.length).trim()} » Écrivez la réponse à sa place, ou supprimez la ligne.`
          })
        : say({
            en: `The placeholder ${quote(text)} was never filled in. Replace it, or delete the line.`,
            fr: `Le champ ${quote(text)} du modèle n’a jamais été rempli. Remplacez-le, ou supprimez la ligne.`
          })
      yield {line, column, subject: text, message}
    }
  }
}
