import {blockedImports, isLoaded} from '../../documents/blocked-imports.js'
import type {Doc} from '../../repo/repo.js'
import type {Problem, Rule} from '../rule.js'

// The half of `dead-import` in which the file is there.

export function disabledImports(doc: Doc): Problem[] {
  return blockedImports(doc).map(({line, column, subject, target, why, remedy}) => ({
    line,
    column,
    subject,
    target,
    severity: 'warning',
    message: `${why} ${remedy}`
  }))
}

/** The file reached its agent before the change. Backticks are how an import is switched off on purpose. */
export const disablesImport: NonNullable<Rule['blocks']> = ({path, subject}, {base, head}) => {
  const doc = head.doc(path)
  const blocked = doc && blockedImports(doc).find((each) => each.subject === subject)
  return blocked !== undefined && !blocked.quoted && isLoaded(blocked.agent, base, blocked.target)
}
