import {isMarkdown} from '../../support/paths.js'
import {escapeRegExp} from '../../support/text.js'
import type {Claim, ClaimKind} from '../claim.js'
import {namesDefinedIn, spellingsOf, withoutComments} from '../name/code.js'
import {type PathClaim, checkPath} from '../path/check.js'

export interface SymbolClaim extends Claim {
  name: string
  /** The files that it is cited with. */
  files: Pick<PathClaim, 'text' | 'under'>[]
}

/** One plain word, such as `Channel`, turns up anywhere, so only its definition ties it to a file. */
function findIn(text: string, name: string, isPlainWord: boolean): 'nowhere' | 'in passing' | 'code' {
  const word = new RegExp(`(?<![\\w$])(?:${spellingsOf(name).map(escapeRegExp).join('|')})(?![\\w$])`)
  if (!word.test(text)) return 'nowhere'
  return (isPlainWord ? namesDefinedIn(text).has(name) : word.test(withoutComments(text))) ? 'code' : 'in passing'
}

/** A name that was never in the file, such as another library's, claims nothing. */
export const symbolKind: ClaimKind<SymbolClaim> = {
  id: 'symbol',
  check({text, name, files, line, column}, tree, source) {
    const cited = files.flatMap((file) => {
      const found = checkPath({...file, line, column, form: 'text'}, tree, source)
      return found?.holds ? found : []
    })
    const isPlainWord = /^[A-Z][a-z]+$/.test(text)
    const findings = cited.map(({target}) =>
      tree.derive(target, `where ${name} ${isPlainWord}`, (content) => findIn(content, name, isPlainWord))
    )
    const holder = cited[findings.indexOf('code')]
    if (holder && !holder.ambiguous && !isMarkdown(holder.target)) return {holds: true, target: holder.target}
    if (findings.some((found) => found !== 'nowhere')) return undefined
    // A search of the file's history is costly, and a function is the likeliest to have been its own.
    const needle = text.endsWith(')') ? name : undefined
    return {holds: false, certainty: 'doubtful', places: cited.map(({target}) => target), needle}
  },
  // A file that is gone is a finding of its own, and `Gemfile.shared` is no member of `Gemfile`.
  isExempt: ({text}, {target = '', places}, {repo}) =>
    !places?.includes(target) || repo.tree.paths.endingWith(text).length > 0,
  maxSeverity: () => 'warning'
}
