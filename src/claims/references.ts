import type {Point} from '../model.js'
import type {Doc} from '../repo/repo.js'
import {weakMemoize} from '../support/collections.js'
import type {Verdict} from './claim.js'
import {provedLinks} from './link/verdicts.js'
import {provedPaths} from './path/verdicts.js'

export interface Reference extends Point {
  form: 'path' | 'link' | 'tree'
  verdict: Verdict
}

/** The paths in backticks, links and tree entries of a document, for rules that do not care about the form. */
export const referencesOf = weakMemoize((doc: Doc): Reference[] => [
  ...provedPaths(doc).flatMap(({claim: {line, column, form}, verdict}): Reference | [] =>
    !form || form === 'tree' || form === 'script' ? {line, column, form: form === 'tree' ? form : 'path', verdict} : []
  ),
  ...provedLinks(doc).flatMap(({link: {line, column}, file, verdict}): Reference | [] =>
    file ? {line, column, form: 'link', verdict} : []
  )
])

/** The existing files and folders that a document points to. */
export function mentionedPaths(doc: Doc): string[] {
  return referencesOf(doc).flatMap(({verdict}) => (verdict?.holds ? verdict.target : []))
}

/** Where a reference leads, or will once it has followed its file's move. */
export function pathToday(verdict: Verdict): string | undefined {
  return verdict?.holds ? verdict.target : verdict?.removal?.move?.to
}
