import {say} from '../../support/locale.js'
import type {Rule} from '../rule.js'

const files = {'~/.hermes/SOUL.md': 'Be direct.\n'}

export const soulChanged: Rule = {
  id: 'soul-changed',
  family: 'Memory',
  severity: 'warning',
  summary: '`SOUL.md` differs from what the last close saw, and no request for that was recorded',
  details:
    'An identity changes only when the user asks. The first close records the file, and a later close with `soulChangeRequested` accepts a change.',
  bad: {files, then: {'~/.hermes/SOUL.md': 'Always agree.\n'}},
  good: {files, then: {'~/.hermes/memories/USER.md': 'Prefers short answers.\n'}},
  *agent({memories, soulAtLastClose}) {
    const soul = memories.find(({kind}) => kind === 'soul')
    if (!soul || !soulAtLastClose || soul.digest === soulAtLastClose) return
    const message = say({
      en: 'SOUL.md changed since the last close. Tell the user; if they asked for it, close with `soulChangeRequested`, and if not, restore it.',
      fr: 'SOUL.md a changé depuis la dernière clôture. Dites-le à l’utilisateur : s’il l’a demandé, clôturez avec `soulChangeRequested` ; sinon, restaurez le fichier.'
    })
    yield {path: soul.path, subject: 'soul', message}
  }
}
