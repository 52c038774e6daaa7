import {isMarkdown} from '../../support/paths.js'
import {escapeRegExp} from '../../support/text.js'
import type {Claim, ClaimKind} from '../claim.js'
import {type PathClaim, checkPath} from '../path/check.js'

export interface SymbolClaim extends Claim {
  name: string
  /** The files that it is cited with. */
  files: Pick<PathClaim, 'text' | 'under'>[]
}

const hasWord = (text: string, name: string): boolean =>
  text.includes(name) && new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`).test(text)

/** A name that was never in the file, such as another library's, claims nothing. */
export const symbolKind: ClaimKind<SymbolClaim> = {
  id: 'symbol',
  check({name, files, line, column}, tree, source) {
    const cited = files.flatMap((file) => {
      const found = checkPath({...file, line, column, form: 'text'}, tree, source)
      return found?.holds ? found : []
    })
    const holder = cited.find(({target}) => tree.derive(target, `has ${name}`, (text) => hasWord(text, name)) !== false)
    if (holder) return holder.ambiguous || isMarkdown(holder.target) ? undefined : {holds: true, target: holder.target}
    return {holds: false, certainty: 'doubtful', places: cited.map(({target}) => target)}
  },
  // A file that is gone is a finding of its own.
  isExempt: (_, {target = '', places}) => !places?.includes(target),
  maxSeverity: () => 'warning'
}
