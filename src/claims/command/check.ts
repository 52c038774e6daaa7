import type {Tree} from '../../snapshot/tree.js'
import {unique} from '../../support/collections.js'
import {nameOf} from '../../support/paths.js'
import {type ClaimKind, isAsWeakAs} from '../claim.js'
import {isNextStep} from '../prove.js'
import {type Manifest, definitionOf} from './manifests.js'
import type {CommandClaim} from './runner.js'
import {runners} from './runners/index.js'
import {scopeOf} from './scope.js'

/** A name whose words all stand in the manifests may be put together by code that we cannot follow. */
function mayBeComputed(name: string, manifests: Manifest[], tree: Tree): boolean {
  const parts = unique(manifests.flatMap((manifest) => manifest.parts))
  const isThere = (word: string): boolean =>
    parts.some((path) => tree.derive(path, `holds ${word}`, (text) => text.split(/[^A-Za-z\d]+/).includes(word)))
  return (name.match(/[A-Za-z\d]+/g) ?? []).every(isThere)
}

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
    const isOpen = read.some(({open}) => open)
    if (isOpen && mayBeComputed(claim.text, read, tree)) return undefined
    const isUnsure = isOpen || all.length === 0 || source.portable || isAsWeakAs(claim, 'conditional')
    const certainty = isUnsure || (isElsewhere && claim.isCarried) ? 'doubtful' : runner.certaintyOf(claim, all)
    return {
      holds: false,
      certainty: isElsewhere && certainty === 'explicit' ? 'likely' : certainty,
      places: unique([...runner.format.entries, ...read.flatMap(({parts}) => parts.map(nameOf))])
    }
  },
  isExempt: (claim, {proof}, doc) => !proof && isNextStep(doc, claim)
}
