import type {Finding} from '../../model.js'
import {count, listed, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

function describeHidden(hidden: Finding[]): string {
  if (hidden.length === 0) return 'That hides nothing today, but it will from now on.'
  const places = hidden.map(({rule, path, line}) => `${rule} in ${quote(line ? `${path}:${line}` : path)}`)
  return `That hides or softens ${count(hidden.length, 'finding')}: ${listed(places)}.`
}

export const gateLoosened: Rule = {
  id: 'gate-loosened',
  family: 'Safety',
  severity: 'warning',
  summary: 'a change lowers a rule, or adds an `ignore`, `allow`, `baseline`, `ignorer` or `exceptions` entry',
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
      const described = head.doc(path)?.facts.secrets ? listed(all, 5).replace(/`[^`]*`/g, 'a value') : listed(all, 5)
      yield {
        path,
        line,
        subject: 'settings',
        message: `This change ${described}. ${describeHidden(hidden)} Keep it only if a person agreed to that.`
      }
    }
  }
}
