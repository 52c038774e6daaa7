import {isListable, isPartialClone, requireCommit} from '../git/repository.js'
import type {CheckOptions, Finding, Report} from '../model.js'
import {type LoadOptions, layoutOf, loadRepo} from './load.js'
import type {Loosening} from '../rules/safety/loosening.js'
import type {Repo} from '../repo/repo.js'
import {readSettings} from '../settings/read.js'
import {settingsFile} from '../settings/settings.js'
import type {HeadState, Workspace} from './workspace.js'
import {requireRule, ruleIds, rules as allRules} from '../rules/index.js'
import type {Rule} from '../rules/rule.js'
import {Tree} from '../snapshot/tree.js'
import {followSettingsLocale, say} from '../support/locale.js'
import {isWithin} from '../support/paths.js'
import {type Base, openBase} from './base.js'
import {changeFindings, checkChange, newSince, withBlame} from './change.js'
import type {Incremental, LintRequest, Linted} from './incremental.js'
import {lint, skippedRules} from './lint.js'
import {redactFindings} from './redact.js'
import {buildReport} from './report.js'
import {subtract} from './subtract.js'

export interface RunOptions extends CheckOptions, Pick<LoadOptions, 'skipArchives'> {
  /** The commit that the settings' baseline names, for a caller that has fetched it. `null` goes without. */
  baseline?: string | null
  /** A hook runs the check, although not on a change. */
  inHook?: boolean
}

export interface Checked {
  report: Report
  repo: Repo
}

function chooseRules(ids: string[] | undefined): readonly Rule[] {
  ids?.forEach(requireRule)
  return ids ? allRules.filter(({id}) => ids.includes(id)) : allRules
}

/** One check of one state. */
export class Run {
  private readonly rules: readonly Rule[]
  private isChecked: (path: string) => boolean = () => true

  constructor(
    private readonly workspace: Workspace,
    private readonly state: HeadState,
    private readonly options: RunOptions,
    /** The files and folders to report on, when that is not all. */
    private readonly only?: readonly string[]
  ) {
    this.rules = chooseRules(options.rules)
  }

  /** What happens to findings, in order. */
  async check(commits: string[] | undefined, incremental?: Incremental): Promise<Checked> {
    const {workspace, state, options, rules} = this
    const {scope} = workspace
    const settings = await readSettings(state.snapshot, ruleIds)
    followSettingsLocale(settings.language)
    const {convention, staleness, skipArchives} = options
    const shared: LoadOptions = {settings, scope, convention, staleness, skipArchives}
    // With `--root DIR --convention required`, that folder is the one that must have pillars.
    if (scope && options.convention === 'required') Object.assign(shared, {convention: 'auto', required: [scope]})

    const bases: Base[] = []
    for (const commit of commits ?? []) bases.push(await openBase(workspace, commit, state, shared))
    // Deleting its pillars is no way out of the convention: a level stays one while its folder lives.
    const kept = bases.flatMap((base) =>
      base.layout.levels.flatMap(({root, adopted}) => (adopted ? (base.follow(root) ?? []) : []))
    )
    const loading = {...shared, required: [...(shared.required ?? []), ...kept]}
    const layout = await layoutOf(state.snapshot, workspace.store, loading)

    const isInScope = await this.scopeTest(shared)
    // A link stands for the document that it leads to.
    const tree = new Tree(state.snapshot, workspace.store.contentCache)
    const only = this.only?.map((path) => tree.realPath(path) ?? path).concat(this.only)
    const isNamed = (path: string): boolean => only?.some((named) => isWithin(path, named)) ?? true
    this.isChecked = (path) => isInScope(path) && isNamed(path)
    const request = {state, bases, layout, loading, rules, isChecked: this.isChecked, named: only ?? []}
    const linted = (await incremental?.lint(request)) ?? (await this.lintAll(request))
    const {repo, findings: all} = linted
    const beyondBaseline = await this.withoutBaseline(repo, all, shared, bases.length > 0)
    let introduced = beyondBaseline
    for (const base of linted.bases) introduced = await newSince(base, repo, introduced, rules)
    introduced = await withBlame(linted.bases, repo, introduced)
    const ofChange = await this.changeFindings(repo, linted.bases, beyondBaseline, loading)

    const report = buildReport(workspace, repo, {
      findings: await redactFindings(repo, [...introduced, ...ofChange.filter(({path}) => isNamed(path))]),
      preexisting: all.length + linted.skipped - introduced.length,
      skipped: skippedRules(
        repo,
        rules,
        bases.map((base) => base.state.snapshot)
      ),
      only: this.only,
      isNamed,
      staged: options.staged ?? false,
      isGate: commits !== undefined || options.inHook === true,
      tolerated: all.length - beyondBaseline.length,
      convention: options.convention ?? settings.convention
    })
    return {report, repo}
  }

  private async lintAll({state, bases, layout, loading, rules, isChecked}: LintRequest): Promise<Linted> {
    const repo = await loadRepo(state, this.workspace.store, loading, layout)
    return {repo, findings: lint(repo, rules, isChecked), skipped: 0, bases}
  }

  /** Levels are as `cloture levels` lists them, so that one run for each leaves nothing out. */
  private async scopeTest(loading: LoadOptions): Promise<(path: string) => boolean> {
    const {scope, store} = this.workspace
    if (this.options.nested !== false) return (path) => isWithin(path, scope)
    const layout = await layoutOf(this.state.snapshot, store, loading)
    return (path) => isWithin(path, scope) && layout.levelOf(path) === layout.levelOf(scope)
  }

  private async withoutBaseline(
    repo: Repo,
    findings: Finding[],
    options: LoadOptions,
    isChange = true
  ): Promise<Finding[]> {
    const {baseline} = repo.settings
    if (baseline === undefined || this.options.baseline === null) return findings
    const source = say({en: `\`baseline\` in ${settingsFile}`, fr: `\`baseline\` dans ${settingsFile}`})
    const repository = this.workspace.requireGit(source)
    // A change is checked against its own base, so a clone that was cut short of the baseline can still commit.
    if (
      isChange &&
      (repository.shallow || isPartialClone(repository)) &&
      !isListable(repository, this.options.baseline ?? baseline)
    )
      return findings
    const commit = this.options.baseline ?? requireCommit(repository, baseline, source)
    return newSince(await openBase(this.workspace, commit, this.state, options), repo, findings, this.rules)
  }

  /** A merge is blamed only for what it does against every one of its parents. */
  private async changeFindings(repo: Repo, bases: Base[], shown: Finding[], loading: LoadOptions): Promise<Finding[]> {
    let blamed: Finding[] | undefined
    for (const base of bases) {
      const hiddenBy = (loosening: Loosening): Promise<Finding[]> =>
        this.hiddenBy(loosening, base, repo, shown, loading)
      const found = (await checkChange(base, repo, this.rules, hiddenBy)).filter(
        ({path}) => this.isChecked(path) || path === settingsFile
      )
      blamed = blamed?.filter(({fingerprint}) => found.some((other) => other.fingerprint === fingerprint)) ?? found
    }
    return blamed ?? []
  }

  private async hiddenBy(
    {settings, adjustBlock}: Loosening,
    base: Base,
    head: Repo,
    shown: Finding[],
    loading: LoadOptions
  ): Promise<Finding[]> {
    const options = {...loading, settings, adjustBlock}
    const tight = await loadRepo(this.state, this.workspace.store, options)
    const found = lint(tight, this.rules, this.isChecked)
    const beyondBaseline =
      settings.baseline === head.settings.baseline ? await this.withoutBaseline(tight, found, options) : found
    const before = await loadRepo(base.state, this.workspace.store, {
      ...options,
      adjustBlock: undefined,
      required: [],
      scope: ''
    })
    const ofChange = (from: Repo, to: Repo): Finding[] =>
      changeFindings({base: from, head: to, follow: base.follow, loosenings: []}, this.rules)
    // Under its old name, a pillar that was renamed would be missing.
    const real = beyondBaseline.filter(({path}) => (base.follow(path) ?? path) === path)
    return subtract([...real, ...ofChange(before, tight)], [...shown, ...ofChange(await base.repo(), head)], {
      follow: (path) => path
    })
  }
}
