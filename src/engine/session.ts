import {lstatSync} from 'node:fs'
import {resolve} from 'node:path'
import {mergeBase, nextParents, requireCommit} from '../git/repository.js'
import type {CheckOptions, Report} from '../model.js'
import type {Repo} from '../repo/repo.js'
import {ruleIds} from '../rules/index.js'
import {readSettings} from '../settings/read.js'
import {readableText} from '../support/encoding.js'
import {UserError} from '../support/errors.js'
import {blobId} from '../support/hash.js'
import {followSettingsLocale, say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {Tree} from '../snapshot/tree.js'
import {Incremental} from './incremental.js'
import {loadRepo} from './load.js'
import {type Checked, Run, type RunOptions} from './run.js'
import {type HeadState, Workspace, type WorkspaceOptions} from './workspace.js'

export interface SessionOptions extends RunOptions, WorkspaceOptions {
  /** The commits to subtract, for a caller that has worked them out itself. */
  bases?: string[]
  /** From how many documents on a record of reads is kept. */
  incrementalThreshold?: number
}

interface Saved {
  state: HeadState
  bases: string[] | undefined
}

/**
 * A repository that is open for checking, and the way in for every front end. It lists the files and reads history
 * once, and again after `refresh()`. Paths are absolute, or run from `cwd`.
 */
export class Session {
  private readonly buffers = new Map<string, Buffer>()
  private saved?: Promise<Saved>
  /** The last view, named by the unsaved text in it. */
  private view?: {key: string; repo: Promise<Repo>}

  constructor(
    private readonly options: SessionOptions = {},
    private current = new Workspace(options)
  ) {}

  get workspace(): Workspace {
    return this.current
  }

  /** The path as findings give it. Undefined for a file outside the repository. */
  pathOf(file: string): string | undefined {
    return this.workspace.pathOf(this.absolute(file))
  }

  /** Takes an editor's text in place of the file's, which need not exist. Undefined goes back to the file. */
  update(file: string, text: string | Buffer | undefined): void {
    const path = this.pathOf(file)
    if (!path) return
    const before = this.buffers.get(path)
    const content = text === undefined ? undefined : Buffer.from(text)
    if (before && !content?.equals(before)) this.workspace.store.contentCache.forgetNew(blobId(before))
    if (content) this.buffers.set(path, content)
    else this.buffers.delete(path)
  }

  /** For when files, the index or HEAD have changed. Unsaved text stays, and so does all that was parsed. */
  refresh(): void {
    this.current = this.workspace.reopened()
    this.saved = this.view = undefined
  }

  /** With `files`, it reports on those files and folders only. On a change, it lints only what that can affect. */
  async check(files = this.options.files): Promise<Report> {
    // Git starts on the state first, since it takes longest. A failure surfaces where it is awaited.
    const loading = (this.saved ??= this.load()).catch(() => undefined)
    const incremental = this.incremental()
    if (!incremental) return (await this.run(files)).report
    if (files && !this.options.staged && this.buffers.size === 0)
      await Promise.all([loading, incremental.parseAhead(files.flatMap((file) => this.pathOf(file) ?? []))])
    return (await incremental.settle(() => this.runWith(files, incremental))).report
  }

  /** Lints everything, and also gives the view that the rules had. */
  run(files = this.options.files): Promise<Checked> {
    return this.runWith(files)
  }

  private runWith(files: readonly string[] | undefined, incremental?: Incremental): Promise<Checked> {
    return this.withState(({state, bases}, workspace) => {
      const only = files?.map((file) => this.requirePath(file, state))
      return new Run(workspace, state, this.options, only).check(bases, incremental)
    })
  }

  /** For a hook, on one commit in the making. `--base` and a merge are rare enough to lint everything. */
  private incremental(): Incremental | undefined {
    const {workspace} = this
    const {repository} = workspace
    const {staged, base, bases, at, cache, incrementalThreshold} = this.options
    if (!repository?.head || base !== undefined || at !== undefined || cache === false) return undefined
    const [commit, ...others] = bases ?? (staged ? [repository.head] : [])
    if (!commit || others.length || nextParents(repository).length > 1) return undefined
    const variant = {...this.options, root: workspace.scope, cwd: '', files: [], bases: [], rules: []}
    return new Incremental(workspace, {...repository, head: repository.head}, commit, variant, incrementalThreshold)
  }

  /** The repository as the rules see it, unsaved text included. */
  repo(): Promise<Repo> {
    return this.withState(async ({state}, {store}, key) => {
      const settings = await readSettings(state.snapshot, ruleIds)
      followSettingsLocale(settings.language)
      if (this.view?.key !== key) this.view = {key, repo: loadRepo(state, store, {settings})}
      return this.view.repo
    })
  }

  /** What differs from HEAD, and the commits that the options compare with. */
  change(): Promise<{pending: HeadState['pending']; bases: string[] | undefined}> {
    return this.withState(({state, bases}) => Promise.resolve({pending: state.pending, bases}))
  }

  /** Works on the text as it is at the call, whatever is updated meanwhile. */
  private async withState<Result>(
    work: (now: Saved, workspace: Workspace, key: string) => Promise<Result>
  ): Promise<Result> {
    const {workspace} = this
    const buffers = [...this.buffers]
    const {state, bases} = await (this.saved ??= this.load())
    const tree = new Tree(state.snapshot, workspace.store.contentCache)
    const edits = new Map<string, Buffer>()
    for (const [path, content] of buffers) {
      if (readableText(content) !== tree.text(path)) edits.set(tree.realPath(path) ?? path, content)
    }
    const key = Array.from(edits, ([path, content]) => `${blobId(content)} ${path}`).join()
    try {
      return await work({state: edits.size ? state.edited(edits) : state, bases}, workspace, key)
    } finally {
      // A keystroke is not worth a write to the cache.
      if (edits.size === 0) workspace.close()
    }
  }

  private async load(): Promise<Saved> {
    const {workspace, options} = this
    const bases = options.bases ?? basesFor(workspace, options)
    return {state: await workspace.head(options.staged ?? false, bases?.[0]), bases}
  }

  private absolute(file: string): string {
    return resolve(this.options.cwd ?? '.', file)
  }

  /** As `pathOf`, for a name that a user gave and that must exist. */
  requirePath(file: string, {snapshot}: HeadState): string {
    const path = this.pathOf(file)
    const name = quote(file)
    const isOnDisk = (): boolean => {
      try {
        return Boolean(file && lstatSync(this.absolute(file)))
      } catch {
        return false
      }
    }
    if (!(file && path !== undefined && snapshot.paths.has(path)) && !isOnDisk()) {
      throw new UserError(
        say({en: `${name} does not exist. Check the path.`, fr: `${name} n’existe pas. Vérifiez le chemin.`})
      )
    }
    if (path !== undefined) return path
    const root = quote(this.workspace.root)
    throw new UserError(
      say({
        en: `${name} lies outside ${root}. Run the command in the repository that holds it.`,
        fr: `${name} se trouve hors de ${root}. Lancez la commande dans le dépôt qui le contient.`
      })
    )
  }
}

function basesFor(workspace: Workspace, {staged, base}: CheckOptions): string[] | undefined {
  if (base === undefined) return staged ? nextParents(workspace.requireGit('--staged')) : undefined
  const repository = workspace.requireGit('--base')
  const commit = requireCommit(repository, base, '--base')
  const common = repository.head && mergeBase(repository, commit, repository.head)
  if (common) return [common]
  const remedy = repository.shallow
    ? say({
        en: 'The clone is shallow: run `git fetch --unshallow`.',
        fr: 'Le clone est superficiel : lancez `git fetch --unshallow`.'
      })
    : say({en: 'Give a ref that this branch started from.', fr: 'Indiquez une référence dont cette branche est issue.'})
  throw new UserError(
    say({
      en: `${quote(base)} and HEAD have no common commit. ${remedy}`,
      fr: `${quote(base)} et HEAD n’ont aucun commit en commun. ${remedy}`
    })
  )
}
