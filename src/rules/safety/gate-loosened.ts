import type {Finding} from '../../model.js'
import {say} from '../../support/locale.js'
import {count, listed, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

function describeHidden(hidden: Finding[]): string {
  if (hidden.length === 0)
    return say({
      en: 'That hides nothing today, but it will from now on.',
      fr: 'Cela ne masque rien aujourd’hui, mais le fera désormais.'
    })
  const places = hidden.map(
    ({rule, path, line}) => `${rule} ${say({en: 'in', fr: 'dans'})} ${quote(line ? `${path}:${line}` : path)}`
  )
  return say({
    en: `That hides or softens ${count(hidden.length, 'finding')}: ${listed(places)}.`,
    fr: `Cela masque ou atténue ${count(hidden.length, 'problème')} : ${listed(places)}.`
  })
}

export const gateLoosened: Rule = {
  id: 'gate-loosened',
  family: 'Safety',
  severity: 'warning',
  summary:
    'a change lowers a rule, ends the convention, or adds an `ignore`, `allow`, `baseline`, `ignorer` or `exceptions` entry',
  details:
    'The quickest way past a gate is to edit it, and agents find that way. The message says what the change hides. ' +
    'Other settings, such as `seuils` or `docs: none`, are reported when they hide a finding. This rule cannot be switched off.',
  bad: {
    files: {'AGENTS.md': 'See [the guide](guide.md).\n'},
    then: {'.cloture.json': '{"rules": {"dead-link": "off"}}\n'}
  },
  good: {files: {'AGENTS.md': 'See [the guide](guide.md).\n'}, then: {'guide.md': '# Guide\n'}},
  mandatory: true,
  *change({head, loosenings}) {
    for (const {path, line, steps, quietSteps, hidden} of loosenings) {
      const all = hidden.length ? [...steps, ...quietSteps] : steps
      if (all.length === 0) continue
      // Settings are parsed before they are searched for secrets, so their values may hold one.
      const described = head.doc(path)?.facts.secrets
        ? listed(all, 5).replace(/`[^`]*`/g, say({en: 'a value', fr: 'une valeur'}))
        : listed(all, 5)
      yield {
        path,
        line,
        subject: 'settings',
        message: say({
          en: `This change ${described}. ${describeHidden(hidden)} Keep it only if a person agreed to that.`,
          fr: `Cette modification ${described}. ${describeHidden(hidden)} Ne la gardez que si une personne l’a acceptée.`
        })
      }
    }
  }
}
