import type {Entry} from '../documents/classify.js'
import {factGroupsOf} from '../documents/fact-groups.js'
import {readAndFollow} from '../documents/follow.js'
import type {Facts} from '../facts/facts.js'
import type {FactStore, Request} from '../facts/store.js'
import type {Doc, Layout, Level, Repo, Role} from '../repo/repo.js'
import {Tree} from '../snapshot/tree.js'
import {isMarkdown} from '../support/paths.js'
import {type Reads, noteRead, watched} from '../support/reads.js'
import {type LoadOptions, type State, linkedPages, neededEntries, repoParts} from './load.js'
import {recordedHistory} from './recorded-history.js'

const requestFor = (entry: Entry): Request => ({path: entry.path, groups: factGroupsOf(entry)})
const anchorRequest = (path: string): Request => ({path, groups: ['anchors']})

/** A view that takes a document's facts from the cache when a rule asks for them, and notes that it did. */
export class LazyRepo {
  /** A rule needed facts that the cache has lost. Parsing takes a wait, so the run has to start again, eagerly. */
  missed = false
  private readonly tree: Tree
  private readonly loaded = new Map<string, Facts>()

  /** Only the files that pass `isUrgent` are parsed beforehand. Without it, all are. */
  constructor(
    private readonly state: State,
    private readonly store: FactStore,
    private readonly options: LoadOptions,
    private readonly layout: Layout,
    private readonly isUrgent?: (path: string) => boolean
  ) {
    this.tree = new Tree(state.snapshot, store.contentCache)
  }

  async classify(): Promise<{entries: Entry[]; reads: Reads}> {
    const {tree, layout} = this
    // Following imports gets the facts of every file, and looks at few.
    const onDemand = async (batch: Entry[]): Promise<Facts[]> => {
      await this.load(batch.filter(({path}) => this.isUrgent?.(path) !== false).map(requestFor))
      return batch.map(
        (entry) => new Proxy({} as Facts, {get: (_, name: keyof Facts) => this.facts(requestFor(entry))[name]})
      )
    }
    const {value, reads} = await watched(() =>
      readAndFollow(tree, layout, neededEntries(tree, layout, this.options), onDemand)
    )
    return {entries: value.map(({facts: _facts, ...entry}) => entry), reads}
  }

  /** `urgent` are further documents to parse beforehand. */
  async open(entries: readonly Entry[], urgent: Iterable<string>): Promise<Repo> {
    const {tree} = this
    const byPath = new Map<string, Doc>()
    const find = (path: string): Doc | undefined => {
      noteRead('document', path)
      return byPath.get(path)
    }
    const repo: Repo = {
      ...repoParts(this.layout, tree, recordedHistory(await this.state.history()), this.options),
      get docs() {
        noteRead('documents')
        return docs
      },
      doc: (path) => find(path) ?? find(tree.fileAt(path) ?? ''),
      anchorsOf: (path) => find(path)?.facts.anchors ?? this.anchorsOf(path)
    }
    const docs = entries.map((entry): Doc => new LazyDoc(entry, repo, this))
    for (const doc of docs) byPath.set(doc.path, doc)

    const first = this.isUrgent ? Array.from(urgent, (path) => byPath.get(path) ?? []).flat() : docs
    await this.load(first.map(requestFor))
    await this.load(linkedPages(first, byPath).map(anchorRequest))
    return repo
  }

  retain(entries: readonly Entry[]): void {
    this.store.retain(this.state.snapshot, () => entries.map(requestFor))
  }

  facts(request: Request): Facts {
    const facts = this.loaded.get(keyOf(request)) ?? this.store.known(this.state.snapshot, request)
    noteRead('content', request.path)
    if (facts) return facts
    this.missed = true
    throw new Error(`${request.path} is not parsed yet`)
  }

  private anchorsOf(path: string): string[] | undefined {
    if (!isMarkdown(path) || this.tree.fileAt(path) !== path) return undefined
    const request = anchorRequest(path)
    noteRead('content', path)
    return (this.isUrgent ? this.facts(request) : this.loaded.get(keyOf(request)))?.anchors
  }

  private async load(requests: Request[]): Promise<void> {
    const facts = await this.store.facts(this.state.snapshot, requests)
    requests.forEach((request, index) => this.loaded.set(keyOf(request), facts[index] as Facts))
  }
}

const keyOf = ({path, groups}: Request): string => `${groups.join()} ${path}`

class LazyDoc implements Doc {
  declare path: string
  declare roles: Role[]
  readonly level: Level
  private known?: Facts

  constructor(
    entry: Entry,
    readonly repo: Repo,
    private readonly source: LazyRepo
  ) {
    Object.assign(this, entry)
    this.level = repo.levelOf(entry.path)
  }

  get facts(): Facts {
    noteRead('content', this.path)
    return (this.known ??= this.source.facts(requestFor(this)))
  }
}
