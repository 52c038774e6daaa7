import {isTakenBy} from '../../documents/usage.js'
import type {Role} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {type Rule, skillFiles} from '../rule.js'

const obeyed: Role[] = [...skillFiles, 'instructions', 'imported', 'prompt', 'memory']

export const hiddenText: Rule = {
  id: 'hidden-text',
  family: 'Safety',
  severity: 'error',
  summary:
    'a skill, instruction or memory file holds Unicode tag characters or direction overrides; a warning for a zero-width space in an instruction file',
  details:
    'A model reads these characters and a reviewer does not see them, which is how instructions get smuggled in. Joined emoji and flags are fine, and a direction control that reorders nothing is a notice.',
  bad: {files: {'AGENTS.md': 'Run the tests.«U+E0041»\n'}},
  good: {files: {'AGENTS.md': 'Run the tests. 👩‍💻\n'}},
  roles: obeyed,
  *document(doc) {
    const {facts} = doc
    const space = facts.scannerTriggers?.find(({kind}) => kind === 'zero-width space')
    if (space && isTakenBy('hermes', doc)) {
      const message = say({
        en: 'This line holds a zero-width space, which a person does not see, and for which Hermes drops the whole file. Retype the line.',
        fr: 'Cette ligne contient une espace sans chasse, invisible à la lecture, pour laquelle Hermes écarte tout le fichier. Retapez la ligne.'
      })
      yield {line: space.line, column: space.column, subject: space.kind, severity: 'warning', message}
    }
    for (const {kind, line, column, isInert} of facts.hiddenText ?? []) {
      yield {
        line,
        column,
        subject: kind,
        severity: isInert ? 'notice' : 'error',
        message: say({
          en: `This line holds ${kind}, which an agent reads and a person does not see. Retype the line, and find out who added it.`,
          fr: `Cette ligne contient ${kind.includes('tag') ? 'des caractères de balise Unicode' : 'un forçage du sens d’écriture'}, qu’un agent lit et qu’une personne ne voit pas. Retapez la ligne, et cherchez qui en est l’auteur.`
        })
      }
    }
  }
}
