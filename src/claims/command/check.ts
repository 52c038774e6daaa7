import type {Tree} from '../../snapshot/tree.js'
import {isFileName} from '../../support/file-kinds.js'
import {resolveFrom} from '../../support/paths.js'
import {type Claim, type ClaimKind, isAsWeakAs} from '../claim.js'
import {isNextStep} from '../prove.js'
import {type Source, basesOf} from '../source.js'
import {defines, kindOf, manifestsOf} from './manifests.js'
import type {Runner} from './shell.js'

/** Its text is the name of a script or target. */
export interface CommandClaim extends Claim {
  runner: Runner
  /** Where a `cd` or an option runs it. */
  folder?: string
}

function runsHere({folder}: CommandClaim, tree: Tree, source: Source): boolean {
  const isOwn = (path: string | undefined): boolean =>
    path !== undefined && tree.exists(path) && tree.snapshot.special.get(path) !== 'submodule'
  return (
    folder === undefined ||
    (!/^[~/$"]/.test(folder) && basesOf(tree, source).some((base) => isOwn(resolveFrom(base, folder))))
  )
}

export const commandKind: ClaimKind<CommandClaim> = {
  id: 'command',
  check(claim, tree, source) {
    const {runner, text: name} = claim
    const kind = kindOf(runner)
    const manifests = [...manifestsOf(tree, kind)]
    const [target] = manifests.find(([, tasks]) => defines(tasks, name)) ?? []
    if (target !== undefined) return {holds: true, target}
    const isBuiltIn =
      runner === 'npm' && (name === 'env' || (name === 'start' && tree.paths.endingWith('server.js').length > 0))
    if (isBuiltIn || !runsHere(claim, tree, source)) return undefined
    // These two also run files and the programs of dependencies, and make builds any file that it has a rule for.
    const runsPrograms = runner === 'yarn' || runner === 'bun'
    const isDependency = (each: string): boolean => name.split('-').every((word) => each.includes(word))
    const isProgram =
      runsPrograms && (name === 'tsc' || manifests.some(([, tasks]) => tasks.dependencies.some(isDependency)))
    const isFile = (runsPrograms || kind === 'make') && (isFileName(name) || name.includes('/'))
    const isOpen = manifests.length === 0 || manifests.some(([, {open}]) => open)
    const isDoubtful = isProgram || isFile || isOpen || source.portable || isAsWeakAs(claim, 'conditional')
    return {holds: false, certainty: isDoubtful ? 'doubtful' : 'explicit'}
  },
  isExempt: (claim, {proof}, doc) => !proof && isNextStep(doc, claim)
}
