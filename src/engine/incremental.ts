import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import {namesLostBy} from '../claims/name/check.js'
import {factGroupsOf} from '../documents/fact-groups.js'
import type {GitRepository} from '../git/repository.js'
import {type Touch, type Touches, touchesBetween} from '../git/touches.js'
import type {Finding} from '../model.js'
import type {Layout, Repo} from '../repo/repo.js'
import {rules as allRules} from '../rules/index.js'
import {settingsFile} from '../settings/settings.js'
import {diskReader} from '../snapshot/disk.js'
import type {Snapshot} from '../snapshot/snapshot.js'
import {Tree} from '../snapshot/tree.js'
import {wholeParts} from '../support/cache.js'
import {digest} from '../support/hash.js'
import {notedPatterns, readKey, readsAny} from '../support/reads.js'
import type {Base} from './base.js'
import {LazyRepo} from './lazy-repo.js'
import type {LoadOptions} from './load.js'
import {type Selection, countSkipped, isPlanned, planFrom, runPlan, wholePlan} from './plan.js'
import {Records, storeRecords} from './records.js'
import {reclassified, touchedKeys, touchesOf} from './touched.js'
import type {HeadState, Workspace} from './workspace.js'

// A rule that reads the same things gets the same answers. So when nothing that it read in the recorded state has been
// touched on the way to the base or the head, it finds the same in both, and the change introduces nothing there.

/** Below this many documents, linting them all costs next to nothing, and no record is kept. */
export const incrementalThreshold = 100

// Older records stay right, and only make more units run. Past these, writing new ones is the cheaper way.
const maxStaleUnits = 100
const maxCommitsBehind = 25
/** Past this many files, working out what a change touches costs more than it saves. */
const maxEdited = 5000
const prefix = 'reads-'
const maxStored = 8

export interface Linted {
  repo: Repo
  findings: Finding[]
  /** How many findings the units that were skipped have, at the head and at the base alike. */
  skipped: number
  bases: Base[]
}

export interface LintRequest extends Selection {
  state: HeadState
  bases: Base[]
  layout: Layout
  loading: LoadOptions
  /** The files that the check was given. Git does not tell of an edit to one that it is told to assume unchanged. */
  named: readonly string[]
}

/** Lints only what a change can affect, going by what each rule read the last time. It serves one check. */
export class Incremental {
  private readonly name: string
  private readonly records: Records | undefined
  private readonly sinceRecords: Promise<Touches | undefined> | undefined
  private readonly sinceBase: Promise<Touches | undefined>
  private views: LazyRepo[] = []
  private isEager = false

  /** `variant` tells apart the kinds of check that must not share records. Git is set to work at once. */
  constructor(
    private readonly workspace: Workspace,
    private readonly repository: GitRepository & {head: string},
    base: string,
    variant: unknown,
    private readonly threshold = incrementalThreshold
  ) {
    const {git, gitDir, head} = repository
    this.name = prefix + digest(JSON.stringify([gitDir, variant]))
    const parts = wholeParts(workspace.cache.readParts(this.name))
    this.records = parts.length ? new Records(parts) : undefined
    const stored = this.records?.state
    this.sinceRecords = stored && touchesBetween(git, stored.commit, head)
    this.sinceBase = stored?.commit === base && this.sinceRecords ? this.sinceRecords : touchesBetween(git, base, head)
    // A failure surfaces where it is awaited.
    void Promise.allSettled([this.sinceRecords, this.sinceBase])
  }

  /** Parses edited documents from the disk while git is still looking for what changed. */
  async parseAhead(paths: readonly string[]): Promise<void> {
    const {root, store} = this.workspace
    const read = diskReader(root)
    for (const entry of this.records?.entries.filter(({path}) => paths.includes(path)) ?? []) {
      const content = read(entry.path)
      if (Buffer.isBuffer(content)) await store.parse(content, factGroupsOf(entry))
    }
  }

  /** Runs a check that calls `lint()`, and runs it again if the cache turns out to have lost some facts. */
  async settle<Result>(check: () => Promise<Result>): Promise<Result> {
    try {
      const result = await check()
      if (!this.missed) return result
    } catch (error) {
      if (!this.missed) throw error
    }
    this.isEager = true
    this.views = []
    return check()
  }

  /** Undefined when the change moves the ground under every rule, such as the settings or the levels. */
  async lint(request: LintRequest): Promise<Linted | undefined> {
    const {state, layout, loading, named} = request
    const base = request.bases[0] as Base
    const {paths} = state.snapshot
    const ground = groundOf(layout, state.snapshot)
    const sinceBase = await this.sinceBase
    if (!sinceBase || groundOf(base.layout, base.state.snapshot) !== ground) return undefined
    const pending = [...touchesOf(state.pending, paths), ...named.map((path) => ({path, moved: false}))]
    const ofChange = [...pending, ...sinceBase.touches]
    const edited = new Set(ofChange.map(({path}) => path))
    if (edited.has(settingsFile) || edited.size > maxEdited) return undefined

    const history = await state.history()
    const {today, gap} = history
    const context = digest(JSON.stringify([ground, loading, gap !== undefined, this.shallowCommits()]))
    const behind = await this.sinceRecords
    const records = behind && this.records?.state.context === context ? this.records : undefined
    const past = records && behind ? [...records.state.pending, ...behind.touches] : []
    const touches = [...ofChange, ...past]
    const touched = new Set(touches.map(({path}) => path))
    const keysOf = (some: Touch[]): Set<number> => {
      const keys = touchedKeys(some, paths, records?.patterns ?? [])
      return today === records?.state.today ? keys : keys.add(readKey('today'))
    }
    const keys = keysOf(touches)
    if (records?.mayHaveRead(readKey('lost name'))) {
      const tree = new Tree(state.snapshot, this.workspace.store.contentCache)
      for (const name of namesLostBy({tree, history})) keys.add(readKey('lost name', name))
    }

    const head = this.view(state, loading, layout, records && touched)
    const before = this.view(base.state, base.options, base.layout, edited)
    const fresh = !records || records.touchesClassification(keys) ? await head.classify() : undefined
    const entries = fresh?.entries ?? records?.entries ?? []
    const differs = fresh && readsAny(fresh.reads, touchedKeys(ofChange, paths, notedPatterns.values()))
    const baseEntries = differs || loading.scope ? (await before.classify()).entries : entries

    const others = records ? [records.entries, ...(differs ? [baseEntries] : [])] : []
    const reclassifiedPaths = others.flatMap((other) => reclassified(other, entries))
    const plan = records ? planFrom(records, keys, touched, reclassifiedPaths) : wholePlan(entries)
    // What the change itself touches will run again next time, whatever is stored.
    const isOutdated = (old: Records): boolean => {
      const stale = keysOf(past.filter(({path}) => !edited.has(path)))
      stale.delete(readKey('anything'))
      return old.touchesClassification(stale) || old.touchedUnits(stale).length > maxStaleUnits
    }
    const isBehind = (behind?.commits ?? 0) >= maxCommitsBehind
    const isDue =
      entries.length >= this.threshold &&
      request.rules.length === allRules.length &&
      (!records || isBehind || ((fresh !== undefined || plan.size > maxStaleUnits / 10) && isOutdated(records)))
    const repo = await head.open(
      entries,
      [...plan.keys()].filter((path) => isDue || request.isChecked(path))
    )
    head.retain(entries)
    const {findings, units} = runPlan(repo, plan, isDue ? {...request, isChecked: () => true} : request)

    if (isDue && !this.missed && !repo.history.old?.misses && !state.snapshot.lacking?.size) {
      const old = records?.unpack()
      const all = [...(old?.units.filter((unit) => !isPlanned(plan, unit)) ?? []), ...units]
      const now = {context, commit: this.repository.head, pending, today}
      this.store(storeRecords(now, entries, fresh?.reads ?? old?.classification ?? [], all))
    }

    let baseRepo: Promise<Repo> | undefined
    const follow = (path: string): string | undefined => (repo.doc(path)?.path === path ? path : base.follow(path))
    return {
      repo,
      findings: findings.filter(({path}) => request.isChecked(path)),
      skipped: records ? countSkipped(records, plan, request) : 0,
      bases: [{...base, edited, follow, repo: () => (baseRepo ??= before.open(baseEntries, edited))}]
    }
  }

  private get missed(): boolean {
    return this.views.some(({missed}) => missed)
  }

  private view(state: Base['state'], options: LoadOptions, layout: Layout, urgent?: ReadonlySet<string>): LazyRepo {
    const isUrgent = urgent && !this.isEager ? (path: string) => urgent.has(path) : undefined
    const view = new LazyRepo(state, this.workspace.store, options, layout, isUrgent)
    this.views.push(view)
    return view
  }

  private store(records: ReturnType<typeof storeRecords>): void {
    this.workspace.cache.writeParts(this.name, records)
    this.workspace.cache.keepNewest(prefix, maxStored)
  }

  /** Deepening a clone changes its history without moving HEAD. */
  private shallowCommits(): string {
    return this.repository.shallow ? readFileSync(join(this.repository.commonDir, 'shallow'), 'latin1') : ''
  }
}

/** What rules read without its being noted. */
function groundOf({levels}: Layout, {special}: Snapshot): string {
  return JSON.stringify([levels.map((level) => ({...level, parent: level.parent?.root})), [...special].sort()])
}
