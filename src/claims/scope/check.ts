import {scopeMatcher} from '../../documents/scope-globs.js'
import type {Tree} from '../../snapshot/tree.js'
import {unique} from '../../support/collections.js'
import {childOf, isWithin, relativeTo} from '../../support/paths.js'
import {escapeRegExp} from '../../support/text.js'
import type {Claim, ClaimKind} from '../claim.js'

/** One of the globs that attach a rule. */
export interface ScopeClaim extends Claim {
  /** The id of the rule's kind, which says how its agent matches. */
  dialect: string
  /** No other glob of the rule matches either, so the rule never loads. */
  isLast?: boolean
}

/** The file or folder that a glob starts with. */
export function fixedPartOf(glob: string): string {
  return glob.replace(/^\.?\//, '').replace(/(?:^|\/)[^/]*[*?{[].*|\/$/, '')
}

/** A file that the glob matches, from the rule's project or from the root. */
export function firstMatch({text, dialect}: ScopeClaim, tree: Tree, project: string): string | undefined {
  // Whatever matches holds the glob's longest plain word, which spares most paths the matcher.
  const words = text.split(/\{.*\}|\[.*\]|\(.*\)|[*?/\\]/).map((word) => (word === '.' ? '' : word))
  const word = words.reduce((longest, each) => (each.length >= longest.length ? each : longest))
  const candidates = tree.paths.matching(new RegExp(escapeRegExp(word), 'i'))
  const matches = scopeMatcher(dialect, [text.normalize('NFC')])
  const bases = unique([project, ''])
  return candidates.find((path) => bases.some((base) => isWithin(path, base) && matches(relativeTo(base, path))))
}

export const scopeKind: ClaimKind<ScopeClaim> = {
  id: 'scope',
  check(claim, tree, {project}) {
    const fixed = fixedPartOf(claim.text)
    const place = childOf(project, fixed)
    const match = firstMatch(claim, tree, project)
    if (match !== undefined) return {holds: true, target: fixed && isWithin(match, place) ? place : match}
    // `**/*.py` is a kind of file, and `src/**/*.js` beside `src/**/*.ts` covers one that may come.
    if (!claim.isLast && (!fixed || tree.exists(place))) return undefined
    const isPlace = fixed !== '' && claim.text.includes('/')
    const certainty = claim.isLast && isPlace ? 'likely' : 'doubtful'
    return fixed ? {holds: false, certainty, target: place, places: [place], sought: fixed} : {holds: false, certainty}
  },
  // A folder of that name may have turned up anywhere, and by chance.
  maxSeverity: (_, {target = '', places, sought}) =>
    target === places?.[0] || (sought && isWithin(target, sought)) ? 'error' : 'warning'
}
