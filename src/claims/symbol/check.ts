import {isMarkdown} from '../../support/paths.js'
import {escapeRegExp} from '../../support/text.js'
import type {Claim, ClaimKind} from '../claim.js'
import {spellingsOf, withoutComments} from '../name/code.js'
import {type PathClaim, checkPath} from '../path/check.js'

export interface SymbolClaim extends Claim {
  name: string
  /** The files that it is cited with. */
  files: Pick<PathClaim, 'text' | 'under'>[]
}

/** Where a file has a name: nowhere, only in comments, or in its code. */
function findIn(text: string, name: string): 'nowhere' | 'comment' | 'code' {
  const word = new RegExp(`(?<![\\w$])(?:${spellingsOf(name).map(escapeRegExp).join('|')})(?![\\w$])`)
  return !word.test(text) ? 'nowhere' : word.test(withoutComments(text)) ? 'code' : 'comment'
}

/** A name that was never in the file, such as another library's, claims nothing. */
export const symbolKind: ClaimKind<SymbolClaim> = {
  id: 'symbol',
  check({name, files, line, column}, tree, source) {
    const cited = files.flatMap((file) => {
      const found = checkPath({...file, line, column, form: 'text'}, tree, source)
      return found?.holds ? found : []
    })
    const findings = cited.map(({target}) => tree.derive(target, `where ${name}`, (text) => findIn(text, name)))
    const holder = cited[findings.indexOf('code')]
    if (holder && !holder.ambiguous && !isMarkdown(holder.target)) return {holds: true, target: holder.target}
    if (findings.some((found) => found !== 'nowhere')) return undefined
    return {holds: false, certainty: 'doubtful', places: cited.map(({target}) => target), needle: spellingsOf(name)[0]}
  },
  // A file that is gone is a finding of its own, and `Gemfile.shared` is no member of `Gemfile`.
  isExempt: ({text}, {target = '', places}, {repo}) =>
    !places?.includes(target) || repo.tree.paths.endingWith(text).length > 0,
  maxSeverity: () => 'warning'
}
