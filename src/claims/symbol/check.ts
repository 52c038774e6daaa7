import type {Tree} from '../../snapshot/tree.js'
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

const maxOtherFiles = 20

/** A file may stop importing a name and go on using it, through a helper or a subclass. */
const importStatement = /^[ \t]*(?:import|use|from [\w.]+ import) (?:[^\n{(]{0,200}[{(][^})]{0,2000})?.*/gm

type Mention = 'nowhere' | 'in passing' | 'code'

/** One plain word, such as `Channel`, turns up anywhere, so only its definition ties it to a file. */
function findIn(text: string, name: string, isPlainWord: boolean): Mention {
  const word = new RegExp(`(?<![\\w$])(?:${spellingsOf(name).map(escapeRegExp).join('|')})(?![\\w$])`)
  if (!word.test(text)) return 'nowhere'
  if (isPlainWord) return namesDefinedIn(text).has(name) ? 'code' : 'in passing'
  const code = withoutComments(text)
  return word.test(code) && !code.match(importStatement)?.some((each) => word.test(each)) ? 'code' : 'in passing'
}

const findAt = (tree: Tree, path: string, name: string, isPlainWord = false): Mention | undefined =>
  tree.derive(path, `where ${name} ${isPlainWord}`, (content) => findIn(content, name, isPlainWord))

/** A name that was never in the file, such as another library's, claims nothing. */
export const symbolKind: ClaimKind<SymbolClaim> = {
  id: 'symbol',
  check({text, name, files, line, column}, tree, source) {
    const cited = files.flatMap((file) => {
      const found = checkPath({...file, line, column, form: 'text'}, tree, source)
      return found?.holds ? found : []
    })
    const isPlainWord = /^[A-Z][a-z]+$/.test(text)
    const findings = cited.map(({target}) => findAt(tree, target, name, isPlainWord))
    const holder = cited[findings.indexOf('code')]
    if (holder && !holder.ambiguous && !isMarkdown(holder.target)) return {holds: true, target: holder.target}
    if (findings.some((found) => found !== 'nowhere')) return undefined
    // A search of the file's history is costly, and a function is the likeliest to have been its own.
    const needle = text.endsWith(')') ? name : undefined
    return {holds: false, certainty: 'doubtful', places: cited.map(({target}) => target), needle}
  },
  isExempt({text, name, files}, {target = '', places}, {repo: {tree}}) {
    // A file that is gone is a finding of its own, and `Gemfile.shared` is no member of `Gemfile`.
    if (!places?.includes(target) || tree.paths.endingWith(text).length > 0) return true
    // It may have moved to another file that the same words name.
    const others = files.flatMap((file) => tree.paths.endingWith(file.text)).slice(0, maxOtherFiles)
    return others.some((path) => path !== target && findAt(tree, path, name) === 'code')
  },
  maxSeverity: () => 'warning'
}
