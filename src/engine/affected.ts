import type {Claims} from '../facts/claims/claims.js'
import type {FileChange} from '../git/changes.js'
import {splitTarget} from '../markdown/link-target.js'
import {isIndex} from '../documents/classify.js'
import type {Doc, Layout, Repo, Role} from '../repo/repo.js'
import {isSourceFile} from '../support/file-kinds.js'
import {globBase, isGlob} from '../support/globs.js'
import {ancestorsOf, isMarkdown, isWithin, nameOf, parentOf} from '../support/paths.js'
import {escapeRegExp} from '../support/text.js'

// A commit can only introduce a finding in a document that it changes, or that names something it changes. In a large
// repository the hook judges those alone. This test may say yes too often, and must never say no wrongly: a property
// test holds it to the full run.

/** Below this many documents, judging them all costs next to nothing. */
export const incrementalThreshold = 100
const maxChanges = 200

// Documents of other roles are few, or depend on a whole level, so they are always judged.
const selfContained: Role[] = ['page', 'log', 'skill', 'skill-page', 'skill-asset', 'included', 'other']

const stemOf = (name: string): string => name.slice(0, (name.indexOf('.', 1) + 1 || name.length + 1) - 1)
const segmentsOf = (text: string): string[] =>
  (/[^ -~]|\\/.test(text) ? text.normalize('NFC').replaceAll('\\', '/') : text).toLowerCase().split('/')

/** What a commit changes, by the names under which a document could refer to it. */
class ChangedNames {
  /** For each changed file's stem, the names of its folders. */
  private readonly files = new Map<string, string[]>()
  /** Folders that come or go, and links that lead to a change. */
  private readonly folders: Set<string>
  private readonly passed: Set<string>
  private readonly anyName: RegExp

  constructor(paths: string[], folders: string[]) {
    for (const [name = '', folder = ''] of paths.map((path) => segmentsOf(path).reverse())) {
      this.files.set(stemOf(name), [...(this.files.get(stemOf(name)) ?? []), folder])
    }
    this.folders = new Set(folders.map((folder) => nameOf(folder).toLowerCase()))
    this.passed = new Set([...paths, ...folders].flatMap(segmentsOf))
    this.anyName = new RegExp([...this.files.keys(), ...this.folders].map(escapeRegExp).concat('[^ -~]').join('|'), 'i')
  }

  /** Whether anything under this path or glob changes. */
  readonly cover = (written: string): boolean => {
    // Nearly every scope has the form `a/b/**`, which needs no parsing.
    const simple = this.folders.size === 0 ? /^(?:[\w-]+\/)*([\w-]+)\/\*\*$/.exec(written)?.[1] : undefined
    if (simple) return this.passed.has(simple.toLowerCase())
    const last = segmentsOf(globBase(written.replaceAll('\\', '/').replace(/:\d.*/, ''))).findLast(Boolean) ?? ''
    return this.passed.has(last) || /^\.*$/.test(last) || this.include(written)
  }

  readonly include = (written: string): boolean => {
    // Most references fail this one cheap test.
    if (!this.anyName.test(written)) return false
    const segments = segmentsOf(written)
    if (this.folders.size > 0 && segments.some((segment) => this.folders.has(segment))) return true
    const [name = '', folder = '.'] = segments.filter(Boolean).reverse()
    const holders = this.files.get(stemOf(name))
    return holders !== undefined && (holders.includes(folder) || /^\.+$|\{/.test(folder))
  }
}

export interface Affected {
  includes(doc: Doc): boolean
  /** The commit only edits files that are no documents, so only rules that read such files can find anything new. */
  codeOnly: boolean
}

/** Undefined when everything has to be judged. */
export function affectedBy(
  changes: readonly FileChange[],
  head: Repo,
  base: Layout,
  hadFolder: (path: string) => boolean
): Affected | undefined {
  const paths = changes.flatMap(({path, from}) => (from === undefined ? path : [path, from]))
  const shapeOf = ({levels}: Layout): string => JSON.stringify(levels.map((level) => ({...level, parent: undefined})))
  const isSpecial = ({mode, oldMode}: FileChange): boolean => [mode, oldMode].some((each) => /^1[26]/.test(each ?? ''))
  const changesTheGround =
    changes.some(isSpecial) || paths.some((path) => nameOf(path) === '.gitignore') || shapeOf(head) !== shapeOf(base)
  if (changes.length > maxChanges || changesTheGround) return undefined

  const {tree} = head
  const movedFolders = paths.flatMap(ancestorsOf).filter((folder) => tree.paths.hasFolder(folder) !== hadFolder(folder))
  const links = [...tree.snapshot.special.keys()].filter((link) =>
    paths.some((path) => isWithin(path, tree.realPath(link) ?? link))
  )
  const names = new ChangedNames(paths, [...movedFolders, ...links])
  const comesOrGoes = changes.some(({status}) => status !== 'modified')
  // Deleting what a cited file was renamed to can leave a skill dead.
  const deletes = changes.some(({status}) => status === 'deleted')
  const changesIndex = paths.some(isIndex)
  // A makefile may include a file of any name, but not source code or Markdown.
  const mayChangeTasks = movedFolders.length > 0 || paths.some((path) => !isSourceFile(path) && !isMarkdown(path))

  const isTouched = (text: string): boolean => (isGlob(text) ? names.cover(text) : names.include(text))
  const touchesClaims = ({paths: cited, links: linked, trees = [], commands = []}: Claims): boolean =>
    cited.some(({text, under, made}) => isTouched(text) || under?.some(names.include) || (made && comesOrGoes)) ||
    // A folder's README answers for the folder's anchors.
    linked.some(
      ({target}) =>
        names.include(/[%?]/.test(target) ? (splitTarget(target)?.file ?? '') : target.replace(/#.*/, '')) ||
        (changesIndex && target.includes('#'))
    ) ||
    trees.some(({entries, under}) => entries.some(({text}) => names.include(text)) || under?.some(names.include)) ||
    (commands.length > 0 && mayChangeTasks)

  const changed = new Set(paths)
  const hasChildren = head.levels.length > 1 || head.levels[0].zones.length > 0
  const indexClaims = head.docs.flatMap(({roles, facts}) =>
    comesOrGoes && roles.includes('docs-index') ? (facts.claims?.paths ?? []) : []
  )
  const touchesAllPages =
    changesIndex || (hasChildren && paths.some(isMarkdown)) || indexClaims.some(({text}) => names.include(text))
  const changesSkills = paths.some((path) => nameOf(path) === 'SKILL.md' || head.doc(path)?.roles.includes('skill'))
  const movedSkills = changes.flatMap(({status, path, from = path}) =>
    status === 'modified' ? [] : [path, from].filter((each) => nameOf(each) === 'SKILL.md')
  )

  const codeOnly = !comesOrGoes && !paths.some((path) => head.doc(path) ?? isMarkdown(path))
  const includes = ({path, roles, facts, level}: Doc): boolean => {
    const isWide = codeOnly
      ? facts.pillar !== undefined
      : path === level.blockPath || !roles.every((role) => selfContained.includes(role))
    if (isWide || changed.has(path)) return true
    if (
      movedSkills.some((skill) => isWithin(path, parentOf(skill))) ||
      (roles.includes('skill') && (changesSkills || deletes))
    )
      return true
    if (roles.includes('page') && (touchesAllPages || facts.page?.scope.some(({glob}) => names.cover(glob))))
      return true
    return facts.claims !== undefined && touchesClaims(facts.claims)
  }
  return {includes, codeOnly}
}
