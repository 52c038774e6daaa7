import {isVendored} from '../../documents/set-aside.js'
import type {Tree} from '../../snapshot/tree.js'
import {addTo, unique, weakMemoize} from '../../support/collections.js'
import {byDepth, nameOf} from '../../support/paths.js'
import {type Claim, type ClaimKind, isAsWeakAs} from '../claim.js'
import {type Declaration, manifests} from './manifests.js'

/** Its text is the number. */
export interface VersionClaim extends Claim {
  /** What the words before it may name, the longest first. */
  names: string[]
  /** It says "this or later". */
  isFloor?: boolean
}

interface Declared {
  name: string
  file: string
  version: string
  isFloor: boolean
}

const aliases: Record<string, string> = {
  golang: 'go',
  rustc: 'rust',
  msrv: 'rust',
  net: 'dotnet',
  postgresql: 'postgres',
  tailwindcss: 'tailwind',
  jdk: 'java',
  openjdk: 'java',
  eclipsetemurin: 'java'
}

/** "Next.js" is the package `next`, and "Angular" is `@angular/core`. */
export function keyOf(name: string): string {
  const key = name
    .toLowerCase()
    .replace(/\/(?:core|framework|client|api|test)$|(?<=...)js$/, '')
    .replace(/[^a-z\d]/g, '')
  return Object.hasOwn(aliases, key) ? (aliases[key] as string) : key
}

const manifestPath = new RegExp(manifests.map(({path}) => path.source.replaceAll('^', '(?:^|/)')).join('|'))

/** Only names and numbers are kept: the file was not searched for secrets, and this is cached. */
function numbersOf([name, range]: Declaration): [name: string, version: string, isFloor: boolean][] {
  const [, operator, version] = /^\s*(>=|~=)?[\s^~=v]*(?:[a-z]+-)?(\d{1,4}(?:\.\d{1,4}){0,2})(?!\d)/.exec(range) ?? []
  // A language's range has a floor whatever its operator. A dependency's `^18` is just "18".
  const isFloor = Boolean(operator) || (/^(?:python|php)$/.test(name) && range.startsWith('^'))
  return version && keyOf(name) ? [[name, version, isFloor]] : []
}

const declaredIn = weakMemoize((tree: Tree): Map<string, Declared[]> => {
  const declared = new Map<string, Declared[]>()
  const files = tree.paths.matching(manifestPath).filter((path) => !isVendored(path))
  const read = (text: string, file: string): ReturnType<typeof numbersOf> =>
    manifests
      .find(({path}) => path.test(nameOf(file)))
      ?.read(text, file)
      .flatMap(numbersOf) ?? []
  tree.deriveEach(files, 'versions', read).forEach((found = [], index) => {
    for (const [name, version, isFloor] of found)
      addTo(declared, keyOf(name), {name, file: files[index] as string, version, isFloor})
  })
  return declared
})

/** A floor is checked only against a declared floor. */
export function declarationsOf({names, isFloor}: VersionClaim, tree: Tree): Declared[] {
  const all = names.map((name) => declaredIn(tree).get(name)).find(Boolean) ?? []
  return all.filter((declared) => declared.isFloor || !isFloor)
}

const cut = (version: string, like: string): string => version.split('.', like.split('.').length).join('.')

/** What a manifest says today, as precisely as the claim was written. */
export function versionsIn(file: string, claim: VersionClaim, tree: Tree): string[] {
  return unique(
    declarationsOf(claim, tree).flatMap((each) => (each.file === file ? cut(each.version, claim.text) : []))
  )
}

/** A version that never matched may be anything: a limit, a plan, another project's. Only proof counts. */
export const versionKind: ClaimKind<VersionClaim> = {
  id: 'version',
  check(claim, tree) {
    const declared = isAsWeakAs(claim, 'conditional') ? [] : declarationsOf(claim, tree)
    const same = declared.filter(({version}) => cut(version, claim.text) === cut(claim.text, version))
    const [nearest] = same.sort((left, right) => byDepth(left.file, right.file))
    if (nearest) return {holds: true, target: nearest.file}
    const places = unique(declared.map(({file}) => file))
    return places.length ? {holds: false, certainty: 'doubtful', places, needle: claim.text} : undefined
  },
  isExempt: (_, {target = '', places}) => !places?.includes(target),
  maxSeverity: () => 'warning'
}
