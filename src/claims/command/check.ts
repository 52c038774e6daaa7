import type {Tree} from '../../snapshot/tree.js'
import {unique} from '../../support/collections.js'
import {smallHash} from '../../support/hash.js'
import {nameOf} from '../../support/paths.js'
import {type ClaimKind, isAsWeakAs} from '../claim.js'
import {looksInvented} from '../path/shape.js'
import {isNextStep} from '../prove.js'
import {definitionOf} from './manifests.js'
import type {CommandClaim} from './runner.js'
import {runners} from './runners/index.js'
import {scopeOf} from './scope.js'

// Hashed, because they are cached.
const wordsIn = (text: string): number[] => unique(text.match(/[A-Za-z\d]+/g) ?? []).map((word) => smallHash(word))

/** A name whose words all stand in the manifests may be put together by code that we cannot follow. */
function mayBeComputed(name: string, parts: string[], tree: Tree): boolean {
  const known = tree.deriveEach(parts, 'words', wordsIn)
  return wordsIn(name).every((word) => known.some((words) => words?.includes(word)))
}

/** `--filter package` is as likely a placeholder as a package that never was. */
const mayStandIn = (filter: string): boolean => !filter.includes('/') || looksInvented(filter)

export const commandKind: ClaimKind<CommandClaim> = {
  id: 'command',
  check(claim, tree, source) {
    const runner = runners[claim.runner]
    const scope = scopeOf(claim, runner.format, tree, source)
    if (!scope || runner.meansOther?.(claim, scope.all, tree)) return undefined
    const {all, picked} = scope
    const target = definitionOf(claim.text, picked ?? all)
    if (target) return {holds: true, target}

    const isElsewhere = picked !== undefined && definitionOf(claim.text, all) !== undefined
    const read = isElsewhere ? picked : [...all, ...(picked ?? [])]
    const parts = unique(read.flatMap((manifest) => manifest.parts))
    const isOpen = read.some(({open}) => open)
    if (isOpen && mayBeComputed(claim.text, parts, tree)) return undefined
    const isVague = isElsewhere && (claim.isCarried || (picked.length === 0 && claim.packages?.some(mayStandIn)))
    const isUnsure = isOpen || isVague || all.length === 0 || source.portable || isAsWeakAs(claim, 'conditional')
    const certainty = isUnsure ? 'doubtful' : runner.certaintyOf(claim, all)
    return {
      holds: false,
      certainty: (isElsewhere || claim.wording) && certainty === 'explicit' ? 'likely' : certainty,
      places: unique([...runner.format.entries, ...parts.map(nameOf)])
    }
  },
  isExempt: (claim, {proof}, doc) => !proof && isNextStep(doc, claim),
  maxSeverity: ({runner}) => (runners[runner].onlyWarns ? 'warning' : 'error')
}
