import {homeAlerts} from '../agent/audit.js'
import {findHomes} from '../agent/find.js'
import {openRepo} from '../engine/one-shot.js'
import type {Finding} from '../model.js'
import type {Level, Repo} from '../repo/repo.js'
import {isReleaseLog, budgetExcessesOf} from '../levels/budgets.js'
import {Workspace} from '../engine/workspace.js'
import {UserError} from '../support/errors.js'
import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {isWithin, resolveFrom, shownFolder} from '../support/paths.js'
import {count, listed, quote} from '../support/text.js'
import {isNewestFirst, planRotation} from '../maintenance/rotate.js'
import {inside} from '../support/disk-paths.js'
import {NotCheckedOut} from '../write/guard.js'
import {type Writer, withWriter} from '../write/session.js'
import {Attempt} from './attempt.js'
import type {CloseInput, LevelInput} from './input.js'
import {closeLevel, entryKey} from './level-steps.js'
import {type Receipt, type Result, done, failed, leftToOrchestrator, skipped, tryStep} from './receipt.js'
import {type CloseRecord, readRecord, writeRecord} from './record.js'
import {type Reflection, recordSoul, reflect} from './reflection.js'
import {type Work, findWork, checkWork, uncommittedIds} from './work.js'

export interface CloseOptions {
  root?: string
  home?: string
  date: string
  dryRun: boolean
  checkpoint: boolean
  /** The input names no level, so its one item goes to those that this work touched. */
  toTouchedLevels: boolean
  /** The id was made up from the flags, so it stands for one day's close of that title. */
  fromFlags: boolean
}

export function close(input: CloseInput, options: CloseOptions): Promise<Receipt> {
  const workspace = new Workspace({root: options.root})
  return withWriter(workspace, options.dryRun, (writer) => new Closing(workspace, writer, input, options).run())
}

class Closing {
  private readonly record: CloseRecord
  private readonly attempt: Attempt
  private readonly isCheckpoint: boolean
  private readonly receipt: Receipt

  constructor(
    private readonly workspace: Workspace,
    private readonly writer: Writer,
    private readonly input: CloseInput,
    private readonly options: CloseOptions
  ) {
    this.record = readRecord(workspace)
    const key = `id ${digest(input.id)}`
    const earlier = this.record.attempts[key] ?? {}
    const isSpent = options.fromFlags && (earlier.closed ?? options.date) !== options.date
    this.attempt = new Attempt((this.record.attempts[key] = isSpent ? {} : earlier), () => this.saveRecord())
    this.isCheckpoint = options.checkpoint || input.automatic === true
    this.receipt = {
      closed: false,
      steps: [],
      written: [],
      introduced: [],
      findings: [],
      agent: [],
      dryRun: options.dryRun
    }
  }

  async run(): Promise<Receipt> {
    const {workspace, input, options, receipt, record, writer} = this
    const homes = this.isCheckpoint ? undefined : findHomes(options.home)
    // Outside any project there is nothing to read, and the current folder may be a whole home.
    const repo = workspace.repository || input.levels.length ? await openRepo(workspace) : undefined
    const named = repo ? this.resolveLevels(repo) : []
    const work = repo && (await findWork(workspace, repo, record))
    const levels =
      work && options.toTouchedLevels ? named.flatMap((only) => this.touchedUnder(repo, work, only)) : named
    record.since = work?.since ?? {}
    this.saveRecord()

    const {date, dryRun, fromFlags} = options
    const isSubagent = input.role === 'subagent'
    const {attempt, isCheckpoint} = this

    for (const [level, given] of levels) {
      const levelWork = {repo: repo as Repo, writer, date, isCheckpoint, isSubagent, fromFlags, attempt}
      receipt.steps.push(...(await closeLevel(levelWork, level, given)))
    }
    const reflection: Reflection = {input, home: homes?.homes[0], date, dryRun, attempt}
    if (homes) {
      receipt.steps.push(...(await reflect(reflection)))
      const sync = async (): Promise<Result> => {
        await recordSoul(reflection)
        return repo && work
          ? this.sync(
              levels.map(([level]) => level),
              work
            )
          : skipped(say({en: 'there is no project here', fr: 'il n’y a pas de projet ici'}))
      }
      receipt.steps.push({
        step: 'sync',
        ...(isSubagent ? leftToOrchestrator() : await tryStep(sync))
      })
      // A dry run has not recorded the change that the user asked for.
      const isAccepted = ({rule}: Finding): boolean =>
        rule === 'soul-changed' && dryRun && input.soulChangeRequested === true
      receipt.agent = (await homeAlerts(homes, date)).filter((finding) => !isAccepted(finding))
      receipt.closed = !options.dryRun && receipt.steps.every(({status}) => status !== 'failed')
      if (receipt.closed) this.markClosed(isSubagent ? undefined : repo)
    }
    return {...receipt, written: writer.written, ...(options.dryRun && {diff: writer.diff})}
  }

  private resolveLevels(repo: Repo): [Level, LevelInput][] {
    const {root, here = ''} = this.workspace
    const isFromHere = this.options.toTouchedLevels && this.options.root === undefined
    const scope = isFromHere ? repo.levelOf(here).root : this.workspace.scope
    const seen = new Set<Level>()
    return this.input.levels.map((given, index) => {
      const written = given.root.normalize('NFC').replaceAll('\\', '/')
      const places = /^(?:\/|[a-z]:)/i.test(written)
        ? [inside(root, written)]
        : [resolveFrom(scope, written), resolveFrom('', written)]
      const level = places.map((place) => repo.levels.find((known) => known.root === place)).find(Boolean)
      const field = quote(`levels[${index}].root`)
      const all = listed(
        repo.levels.map((known) => quote(shownFolder(known.root))),
        20
      )
      if (!level)
        throw new UserError(
          say({
            en: `${field} is no level of this repository. The levels are ${all}.`,
            fr: `${field} n’est pas un niveau de ce dépôt. Les niveaux sont ${all}.`
          })
        )
      if (seen.has(level))
        throw new UserError(
          say({
            en: `${field} names a level for the second time. Give each level once.`,
            fr: `${field} nomme un niveau pour la seconde fois. Donnez chaque niveau une seule fois.`
          })
        )
      seen.add(level)
      return [level, given]
    })
  }

  /** The touched levels at or below this one, or else itself. */
  private touchedUnder(repo: Repo, {touched}: Work, [top, given]: [Level, LevelInput]): [Level, LevelInput][] {
    // Once it has closed them they are touched no more, and a repeat must not write the entry somewhere else.
    const hasEntry = (level: Level): boolean => this.attempt.recall(entryKey(level)) !== undefined
    const levels = repo.levels.filter(
      (level) => isWithin(level.root, top.root) && (touched.has(level) || hasEntry(level))
    )
    return (levels.length ? levels : [top]).map((level) => [level, given])
  }

  private async sync(given: Level[], work: Work): Promise<Result> {
    const {workspace, receipt} = this
    const rotated = await this.rotateOversized(given).catch((error: unknown) => {
      // Rotation can wait for a clone that has the archives.
      if (error instanceof NotCheckedOut)
        return say({en: `not rotated: ${error.message}`, fr: `pas de rotation : ${error.message}`})
      throw error
    })
    const {introduced, others} = await checkWork(workspace, work)
    const names = given.map(({root}) => shownFolder(root))
    receipt.introduced = introduced
    receipt.findings = others.filter(({level, severity}) => names.includes(level) && severity !== 'notice')
    const leftOut = [...work.touched.keys()]
      .filter((level) => !given.includes(level))
      .map(({root}) => quote(shownFolder(root)))
    const places = introduced.map(
      ({rule, path, line}) => `${rule} ${say({en: 'at', fr: 'dans'})} ${path}${line ? `:${line}` : ''}`
    )
    const faults = [
      leftOut.length
        ? say({
            en: `this work changed code in ${listed(leftOut, 20)}, which the input leaves out`,
            fr: `ce travail a modifié du code dans ${listed(leftOut, 20)}, que la clôture omet`
          })
        : [],
      introduced.length
        ? say({
            en: `this work introduced ${count(introduced.length, 'error')} (${listed(places, 5)})`,
            fr: `ce travail a introduit ${count(introduced.length, 'erreur')} (${listed(places, 5)})`
          })
        : []
    ].flat()
    return faults.length
      ? failed(
          say({
            en: `${faults.join(', and ')}. Fix that, then run the same close again.`,
            fr: `${faults.join(', et ')}. Corrigez cela, puis relancez la même clôture.`
          })
        )
      : done(rotated)
  }

  private async rotateOversized(given: Level[]): Promise<string | undefined> {
    const repo = await openRepo(this.workspace)
    const draft = this.writer.draft(repo)
    let moved = 0
    for (const level of given.map(({root}) => repo.levelOf(root))) {
      const doc = repo.doc(level.changelog)
      const isOversized = doc && !isReleaseLog(doc) && budgetExcessesOf(doc).some(({part}) => part === 'file')
      if (isOversized && isNewestFirst(doc) && level.archives !== undefined)
        moved += planRotation(draft, repo, level, this.options.date)
    }
    await this.writer.save(draft)
    return moved
      ? say({
          en: `${count(moved, 'old entry', 'old entries')} rotated`,
          fr: `${count(moved, 'ancienne entrée archivée', 'anciennes entrées archivées')}`
        })
      : undefined
  }

  /** Repeating a close that has closed must not cover what was done since. */
  private markClosed(repo: Repo | undefined): void {
    if (this.attempt.closedOn && this.writer.written.length === 0) return
    if (repo) {
      this.record.closes.unshift({commit: this.workspace.repository?.head, uncommitted: uncommittedIds(repo)})
      this.record.since = {}
    }
    this.attempt.note('closed', this.options.date)
  }

  private saveRecord(): void {
    if (!this.options.dryRun) writeRecord(this.workspace, this.record)
  }
}
