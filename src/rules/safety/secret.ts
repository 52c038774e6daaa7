import {describeKind} from '../../secrets/kinds.js'
import {say} from '../../support/locale.js'
import type {Rule} from '../rule.js'
import {tidy, tidyPath} from '../samples.js'

export const secret: Rule = {
  id: 'secret',
  family: 'Safety',
  severity: 'error',
  summary: 'secretlint or an added detector finds a credential in any file that is read',
  details:
    'Skills get published, and history keeps what is deleted. No comment silences this rule: only the settings and the convention block do. The value is never printed or cached.',
  bad: {files: {[tidyPath]: tidy('Sign in with «a real token».')}},
  good: {files: {[tidyPath]: tidy('Sign in with the token in `$GH_TOKEN`.')}},
  exception: 'secret',
  *file({facts}) {
    for (const {kind, tag, line, column} of facts.secrets ?? []) {
      yield {
        line,
        column,
        subject: `${kind} ${tag}`,
        message: say({
          en: `This looks like ${kind}. Remove it, revoke it, and say only where it is kept.`,
          fr: `Ceci ressemble à ${describeKind(kind)}. Retirez ce secret, révoquez-le, et dites seulement où il est rangé.`
        })
      }
    }
  }
}
