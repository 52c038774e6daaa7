import {pagesWithAnchors} from '../claims/link/verdicts.js'
import type {FactStore} from '../facts/store.js'
import type {History} from '../history/history.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {unique} from '../support/collections.js'
import {isWithin} from '../support/paths.js'
import {type Entry, classify} from '../documents/classify.js'
import {factGroupsOf} from '../documents/fact-groups.js'
import {readAndFollow} from '../documents/follow.js'
import {Tree} from '../snapshot/tree.js'
import {type LayoutOptions, findLayout} from '../documents/layout.js'
import type {Doc, Layout, Repo} from '../repo/repo.js'
import type {Settings} from '../settings/settings.js'

/** One state of a repository. Its history is read beside the parsing, so it comes as a promise. */
export interface State {
  snapshot: Snapshot
  history(): Promise<History>
}

export interface LoadOptions extends Partial<Omit<LayoutOptions, 'ignore'>> {
  settings: Settings
  /** Only what lies under this folder needs reading. */
  scope?: string
  staleness?: number
  skipArchives?: boolean
}

const defaultStaleness = 120

export function layoutOf(snapshot: Snapshot, store: FactStore, {settings, ...options}: LoadOptions): Promise<Layout> {
  return findLayout(new Tree(snapshot, store.contentCache), store, {
    ...options,
    convention: options.convention ?? settings.convention,
    ignore: settings.ignore
  })
}

export async function loadRepo(state: State, store: FactStore, options: LoadOptions, layout?: Layout): Promise<Repo> {
  const levels = layout ?? (await layoutOf(state.snapshot, store, options))
  return assembleRepo(
    state,
    store,
    options,
    levels,
    neededEntries(new Tree(state.snapshot, store.contentCache), levels, options)
  )
}

export function neededEntries(tree: Tree, levels: Layout, options: LoadOptions): Entry[] {
  const {scope = ''} = options
  // The level around the scope, and all that agents load, are what the documents inside get compared with.
  const isNeeded = ({path, roles, kind}: Entry): boolean =>
    !(options.skipArchives && roles.some((role) => role.startsWith('archive'))) &&
    (isWithin(path, scope) ||
      roles.includes('skill') ||
      kind !== undefined ||
      levels.levelOf(path) === levels.levelOf(scope))
  return classify(tree, levels, options.settings.include).filter(isNeeded)
}

export async function assembleRepo(
  state: State,
  store: FactStore,
  options: LoadOptions,
  layout: Layout,
  entries: Entry[]
): Promise<Repo> {
  const {snapshot} = state
  const tree = new Tree(snapshot, store.contentCache)
  const read = await readAndFollow(tree, layout, entries, (batch) =>
    store.facts(
      snapshot,
      batch.map((entry) => ({path: entry.path, groups: factGroupsOf(entry)}))
    )
  )
  const linkedAnchors = new Map<string, string[] | undefined>()
  const byPath = new Map<string, Doc>()
  const repo: Repo = {
    ...repoParts(layout, tree, await state.history(), options),
    docs: [],
    doc: (path) => byPath.get(path) ?? byPath.get(tree.fileAt(path) ?? ''),
    anchorsOf: (path) => byPath.get(path)?.facts.anchors ?? linkedAnchors.get(path)
  }
  repo.docs = read.map((entry) => ({...entry, repo, level: layout.levelOf(entry.path)}))
  for (const doc of repo.docs) byPath.set(doc.path, doc)
  const linked = linkedPages(repo.docs, byPath)
  const linkedFacts = await store.facts(
    snapshot,
    linked.map((path) => ({path, groups: ['anchors']}))
  )
  linked.forEach((path, index) => linkedAnchors.set(path, linkedFacts[index]?.anchors))
  return repo
}

export function repoParts(
  layout: Layout,
  tree: Tree,
  history: History,
  {settings, staleness = defaultStaleness}: LoadOptions
): Omit<Repo, 'docs' | 'doc' | 'anchorsOf'> {
  return {...layout, tree, history, settings, staleness}
}

/** The Markdown files that are no documents, and into which these link. */
export function linkedPages(docs: readonly Doc[], known: ReadonlyMap<string, Doc>): string[] {
  return unique(docs.flatMap(pagesWithAnchors)).filter((path) => !known.has(path))
}
