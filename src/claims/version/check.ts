import {isTestOrDemo, isVendored} from '../../documents/set-aside.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import type {Tree} from '../../snapshot/tree.js'
import {addTo, unique, weakMemoize} from '../../support/collections.js'
import {byDepth, isWithin, nameOf, parentOf} from '../../support/paths.js'
import {type Claim, type ClaimKind, type Failure, isAsWeakAs} from '../claim.js'
import {type Source, sourceOf} from '../source.js'
import {type Declaration, manifests, ownPackage} from './manifests.js'

/** Its text is the number. */
export interface VersionClaim extends Claim {
  /** What the words before it may name, the longest first. */
  names: string[]
  /** It says "this or later". */
  isFloor?: boolean
  /** It opens a range or a list. */
  isSeries?: boolean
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
  reactrouterdom: 'reactrouter',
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
  if (range === ownPackage) return [[name, ownPackage, false]]
  // "^18 || ^19" declares both, "^18 || >=20" both as floors, and "<4,>=3.10" its floor.
  return range.split('||', 10).flatMap((choice): ReturnType<typeof numbersOf> => {
    const [, operator, version] =
      /^(?:<[^>]*)?(>=|~=)?[\s^~=v]*(?:[a-z]+-)?(\d{1,4}(?:\.\d{1,4}){0,2})(?!\d)/.exec(choice.trim()) ?? []
    // A language's range has a floor whatever its operator. A dependency's `^18` is just "18".
    const isFloor =
      Boolean(operator) || /\|\|\s*>=/.test(range) || (/^(?:python|php)$/.test(name) && range.startsWith('^'))
    return version && keyOf(name) && (operator || !choice.includes('<')) ? [[name, version, isFloor]] : []
  })
}

const declaredIn = weakMemoize((tree: Tree): Map<string, Declared[]> => {
  const declared = new Map<string, Declared[]>()
  const files = tree.paths.matching(manifestPath).filter((path) => !isVendored(path))
  const read = (text: string, file: string): ReturnType<typeof numbersOf> =>
    manifests
      .find(({path}) => [nameOf(file), file.split('/').slice(-2).join('/')].some((end) => path.test(end)))
      ?.read(text, file)
      .flatMap(numbersOf) ?? []
  tree.deriveEach(files, 'versions', read).forEach((found = [], index) => {
    for (const [name, version, isFloor] of found)
      addTo(declared, keyOf(name), {name, file: files[index] as string, version, isFloor})
  })
  return declared
})

/** Those that pass the test, or all when none does. */
function preferring(all: Declared[], test: (declared: Declared) => boolean): Declared[] {
  return all.some(test) ? all.filter(test) : all
}

/** A text speaks of its own project before any other, and of an example last. A floor is checked only against a floor. */
function declarationsOf({names, isFloor}: VersionClaim, tree: Tree, {project}: Source): Declared[] {
  const all = names.map((name) => declaredIn(tree).get(name)).find(Boolean) ?? []
  const isProduct = ({file}: Declared): boolean => !isTestOrDemo(file)
  if (all.some((each) => each.version === ownPackage && isProduct(each))) return []
  const isNear = ({file}: Declared): boolean => isWithin(file, project) || isWithin(project, parentOf(file))
  const near = all.filter((each) => each.version !== ownPackage && isNear(each) && (each.isFloor || !isFloor))
  return preferring(near, isProduct)
}

const cut = (version: string, like: string): string => version.split('.', like.split('.').length).join('.')

const sortable = (version: string): string => version.replace(/\d+/g, (part) => part.padStart(4, '0'))
const isOlder = (left: string, right: string): boolean => sortable(left) < sortable(right)

/**
 * What takes the place of the declaration that held, as precisely as the claim was written: those of the same file, or
 * else of one beside or above it, to which it has moved.
 */
export function successorsOf(claim: VersionClaim, {target = ''}: Failure, doc: Doc): Declared[] {
  const above = declarationsOf(claim, doc.repo.tree, sourceOf(doc)).filter(({file}) => isWithin(target, parentOf(file)))
  return preferring(above, ({file}) => file === target).map((each) => ({
    ...each,
    version: cut(each.version, claim.text)
  }))
}

/** A version that never matched may be anything: a limit, a plan, another project's. */
export const versionKind: ClaimKind<VersionClaim> = {
  id: 'version',
  check(claim, tree, source) {
    const declared = isAsWeakAs(claim, 'conditional') ? [] : declarationsOf(claim, tree, source)
    const same = declared.filter(({version}) => cut(version, claim.text) === cut(claim.text, version))
    const [nearest] = same.sort((left, right) => byDepth(left.file, right.file))
    if (nearest) return {holds: true, target: nearest.file}
    const places = unique(declared.map(({file}) => file))
    // A text that was ahead of the manifests, and still is, tells of a plan.
    const needle = declared.some(({version}) => isOlder(claim.text, version)) ? claim.text : undefined
    return places.length ? {holds: false, certainty: 'doubtful', places, needle} : undefined
  },
  isExempt(claim, failure, doc) {
    const successors = successorsOf(claim, failure, doc)
    const rest = linesOf(doc)[claim.line - 1]?.slice(claim.column - 1 + claim.text.length) ?? ''
    const next = claim.isSeries ? undefined : /^\W{1,8}(\d[\d.]*\d)/.exec(rest)?.[1]
    // With today's number right after it, the text compares the two. And a floor that was lowered still admits "Python 3.12".
    return (
      successors.some(({version}) => version === next) ||
      successors.every(({version, isFloor}) => isFloor && !claim.isFloor && isOlder(version, claim.text))
    )
  },
  maxSeverity: () => 'warning'
}
