import type {ConventionBlock} from '../convention/block.js'
import type {Facts} from '../facts/facts.js'
import type {FactStore, LayoutHints} from '../facts/store.js'
import type {ConventionMode} from '../model.js'
import {unique} from '../support/collections.js'
import {type Matcher, settingMatcher} from '../support/globs.js'
import {childOf, isMarkdown, isWithin, nameOf, parentOf} from '../support/paths.js'
import type {Tree} from '../snapshot/tree.js'
import type {Layout, Level} from '../repo/repo.js'
import {isRetired, isVendored} from './set-aside.js'

export interface LayoutOptions {
  convention: ConventionMode
  ignore: string[]
  /** Folders that are adopted levels whatever they now hold. */
  required?: string[]
  /** Lets a caller ask what would be found under other settings. */
  adjustBlock?: (block: ConventionBlock, root: string) => ConventionBlock
}

export const usualPillars = ['CODEMAP.md', 'TODOS.md', 'CHANGELOG.md'] as const
const blockHomes = ['CODEMAP.md', 'CLAUDE.md', 'AGENTS.md']

// Looking for a block in every folder would cost each hook a look-up for every page.
const likelyPillar = /^(?!(?:README|SKILL|LICEN[CS]E)\.)[A-ZÀ-Ý_-]+\.md$/

/** Any project may have a TODOS.md: only a resume block makes it ours. One that cannot be read is no way out. */
function mayHoldResume(todos: Facts | undefined): boolean {
  return Boolean(todos?.refusal ?? todos?.pillar?.resumes.length)
}

export async function findLayout(tree: Tree, store: FactStore, options: LayoutOptions): Promise<Layout> {
  const leftOut: Matcher[] = [settingMatcher(options.ignore)]
  const isLeftOut = (path: string): boolean => leftOut.some((matches) => matches(path))
  const required = options.required ?? []
  const byRoot = new Map<string, Level>()
  const levelOf = (path: string): Level => byRoot.get(byRoot.size === 1 ? '' : path) ?? levelOf(parentOf(path))

  const addLevel = (root: string, found: FoundBlock, isShown: boolean): Level => {
    const block = found.block && (options.adjustBlock?.(found.block, root) ?? found.block)
    const level = {...makeLevel(root, block), blockPath: found.path, parent: root ? levelOf(root) : undefined}
    level.imposed = !isShown && required.includes(root)
    level.adopted = (isShown || level.imposed) && options.convention !== 'off'
    byRoot.set(root, level)
    if (block?.ignored.length) leftOut.push(settingMatcher(block.ignored, root))
    return level
  }

  const [top = {}] = await findBlocks(tree, store, [''])
  const has = (folder: string, name: string): boolean => tree.paths.hasFile(childOf(folder, name))
  const resumesIn = async (folder: string): Promise<boolean> => {
    const path = tree.fileAt(childOf(folder, 'TODOS.md'))
    return path !== undefined && mayHoldResume((await store.facts(tree.snapshot, [{path, groups: ['pillar']}]))[0])
  }
  const isAdopted = top.block !== undefined || (has('', 'CODEMAP.md') && (await resumesIn('')))
  const rootLevel = addLevel('', top, isAdopted || options.convention === 'required')

  const isTelling = (name: string): boolean => likelyPillar.test(name) || (top.block?.pillars?.includes(name) ?? false)
  const marked = tree.paths
    .matching(top.block?.pillars ? /\.md$/ : /[A-ZÀ-Ý_-]\.md$/)
    .filter((path) => isTelling(nameOf(path)) && !isVendored(path) && !isLeftOut(path))
  const folders = unique([...marked.map(parentOf), ...required])
    .filter((folder) => folder && tree.paths.hasFolder(folder))
    .sort()
  const blocks = await findBlocks(tree, store, folders)

  for (const [index, folder] of folders.entries()) {
    const found = blocks[index] ?? {}
    const parent = levelOf(folder)
    const isTemplate = found.template && /(?:^|\/)[._]?(?:templates?|mod[èe]les|gabarits)(?:\/|$)/i.test(folder)
    const isArchived =
      isWithin(folder, parent.archives ?? childOf(parent.root, 'archives')) || isRetired(parent, `${folder}/`)
    if (isTemplate || isArchived || isLeftOut(childOf(folder, 'CODEMAP.md'))) continue
    const isOwn = (name: string): boolean =>
      has(folder, name) && ![parent.map, parent.todos, parent.changelog].includes(childOf(folder, name))
    const isShown = found.block !== undefined || (usualPillars.every(isOwn) && (await resumesIn(folder)))
    if (isShown || required.includes(folder)) addLevel(folder, found, isShown)
    else if (isOwn('CODEMAP.md')) parent.zones.push(folder)
  }
  return {levels: [rootLevel, ...[...byRoot.values()].slice(1)], levelOf, isLeftOut}
}

export function makeLevel(root: string, block?: ConventionBlock): Level {
  const [map, todos, changelog] = block?.pillars ?? usualPillars
  const folder = (given: string | null | undefined, usual: string): string | undefined =>
    given === null ? undefined : childOf(root, given ?? usual)
  return {
    root,
    adopted: false,
    block,
    map: childOf(root, map),
    todos: childOf(root, todos),
    changelog: childOf(root, changelog),
    docs: folder(block?.docs, 'docs'),
    archives: folder(block?.archives, 'archives'),
    plans: folder(block?.plans, 'plans'),
    zones: []
  }
}

type FoundBlock = LayoutHints & {path?: string}

async function findBlocks(tree: Tree, store: FactStore, folders: string[]): Promise<FoundBlock[]> {
  const candidates = folders.map((folder) => {
    const others = tree.paths.children(folder).files.filter(isMarkdown)
    const ordered = unique([...blockHomes.map((name) => childOf(folder, name)), ...others])
    // A nested CLAUDE.md is often a link to the root's, whose block is not this folder's.
    const isOwn = (target: string): boolean => !folder || isWithin(target, folder)
    return unique(ordered.flatMap((path) => tree.fileAt(path) ?? [])).filter(isOwn)
  })
  const hints = (await store.layoutHints(tree.snapshot, candidates.flat())).reverse()
  return candidates.map((paths) => {
    const read = paths.map((path) => ({...hints.pop(), path}))
    return read.find(({block}) => block) ?? {template: read[0]?.template}
  })
}
