import type {FactStore} from '../facts/store.js'
import type {Past} from '../history/past.js'
import {splitTarget} from '../markdown/link-target.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {unique} from '../support/collections.js'
import {isMarkdown, isWithin} from '../support/paths.js'
import {type Entry, aspectsOf, classify} from './classify.js'
import {Files} from './files.js'
import {type LayoutOptions, findLayout} from './layout.js'
import {pageAt, placeLink} from './references/links.js'
import type {Doc, Layout, Repo} from './repo.js'
import type {Settings} from './settings.js'

/** One state of a repository. Its history is read beside the parsing, so it comes as a promise. */
export interface State {
  snapshot: Snapshot
  past(): Promise<Past>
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
  return findLayout(new Files(snapshot, store.memo), store, {
    ...options,
    convention: options.convention ?? settings.convention,
    ignore: settings.ignore
  })
}

export async function loadRepo(state: State, store: FactStore, options: LoadOptions, layout?: Layout): Promise<Repo> {
  const files = new Files(state.snapshot, store.memo)
  const levels = layout ?? (await layoutOf(state.snapshot, store, options))
  const {scope = ''} = options
  // The level around the scope and every skill's manifest are what the documents inside get compared with.
  const isNeeded = ({path, roles}: Entry): boolean =>
    !(options.skipArchives && roles.some((role) => role.startsWith('archive'))) &&
    (isWithin(path, scope) || roles.includes('skill') || levels.levelOf(path) === levels.levelOf(scope))
  return assembleRepo(state, store, options, levels, classify(files, levels, options.settings.include).filter(isNeeded))
}

export async function assembleRepo(
  state: State,
  store: FactStore,
  options: LoadOptions,
  layout: Layout,
  entries: Entry[]
): Promise<Repo> {
  const {snapshot} = state
  const files = new Files(snapshot, store.memo)
  const facts = await store.facts(
    snapshot,
    entries.map((entry) => ({path: entry.path, aspects: aspectsOf(entry)}))
  )
  const linkedAnchors = new Map<string, string[] | undefined>()
  const repo = withDocs(
    {
      ...layout,
      files,
      past: await state.past(),
      settings: options.settings,
      staleness: options.staleness ?? defaultStaleness
    },
    entries.map((entry, index) => ({...entry, facts: facts[index] as Doc['facts']})),
    (path) => linkedAnchors.get(path)
  )
  const known = new Set(entries.map(({path}) => path))
  const linked = unique(repo.docs.flatMap((doc) => linkedPages(doc, known))).filter((path) => !known.has(path))
  const linkedFacts = await store.facts(
    snapshot,
    linked.map((path) => ({path, aspects: ['anchors']}))
  )
  linked.forEach((path, index) => linkedAnchors.set(path, linkedFacts[index]?.anchors))
  return repo
}

/** The same documents in another state of the files around them. */
export function rebased(repo: Repo, snapshot: Snapshot, past: Past): Repo {
  return withDocs({...repo, files: new Files(snapshot, repo.files.memo), past}, repo.docs, repo.anchorsOf)
}

function withDocs(
  parts: Omit<Repo, 'docs' | 'doc' | 'anchorsOf'>,
  read: (Entry & Pick<Doc, 'facts'>)[],
  otherAnchors: Repo['anchorsOf']
): Repo {
  const byPath = new Map<string, Doc>()
  const repo: Repo = {
    ...parts,
    docs: [],
    doc: (path) => byPath.get(path) ?? byPath.get(parts.files.fileAt(path) ?? ''),
    anchorsOf: (path) => byPath.get(path)?.facts.anchors ?? otherAnchors(path)
  }
  repo.docs = read.map(({path, roles, skill, facts}) => ({repo, path, roles, skill, facts, level: parts.levelOf(path)}))
  for (const doc of repo.docs) byPath.set(doc.path, doc)
  return repo
}

function linkedPages(doc: Doc, known: ReadonlySet<string>): string[] {
  return (doc.facts.claims?.links ?? []).flatMap(({target}) => {
    const file = target.indexOf('#') > 0 ? splitTarget(target.slice(0, target.indexOf('#')))?.file : undefined
    const path = file ? placeLink(doc, file) : undefined
    const page = path === undefined || known.has(path) ? undefined : pageAt(doc.repo.files, path)
    return page !== undefined && isMarkdown(page) ? page : []
  })
}
