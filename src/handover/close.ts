import {findHomes} from '../agent/find.js'
import {openRepo} from '../engine/open.js'
import type {Level, Repo} from '../repo/repo.js'
import {isReleaseLog, budgetExcessesOf} from '../levels/budgets.js'
import {Workspace, inside} from '../engine/workspace.js'
import {ruleIds} from '../rules/index.js'
import {UserError} from '../support/errors.js'
import {digest} from '../support/hash.js'
import {resolveFrom, shownFolder} from '../support/paths.js'
import {count, listed, quote} from '../support/text.js'
import {isNewestFirst, planRotation} from '../maintenance/rotate.js'
import {type Writer, withWriter} from '../write/session.js'
import {Attempt} from './attempt.js'
import type {CloseInput, LevelInput} from './input.js'
import {closeLevel} from './level-steps.js'
import {type Receipt, type Result, done, failed, skipped, tryStep} from './receipt.js'
import {type CloseRecord, readRecord, writeRecord} from './record.js'
import {type Reflection, recordSoul, reflect} from './reflection.js'
import {type Work, findWork, checkWork, uncommittedIds} from './work.js'

export interface CloseOptions {
  root?: string
  home?: string
  date: string
  dryRun: boolean
  checkpoint: boolean
  /** The input names no level, so `.` is the one that holds the current folder. */
  fromHere: boolean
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
    this.receipt = {closed: false, steps: [], written: [], introduced: [], findings: [], dryRun: options.dryRun}
  }

  async run(): Promise<Receipt> {
    const {workspace, input, options, receipt, record, writer} = this
    const home = this.isCheckpoint ? undefined : findHomes(options.home).homes[0]
    // Outside any project there is nothing to read, and the current folder may be a whole home.
    const repo = workspace.repository || input.levels.length ? await openRepo(workspace, ruleIds) : undefined
    const levels = repo ? this.resolveLevels(repo) : []
    const work = repo && (await findWork(workspace, repo, record))
    record.since = work?.since ?? {}
    this.saveRecord()

    const {date, dryRun, fromFlags} = options
    const isSubagent = input.role === 'subagent'
    const {attempt, isCheckpoint} = this

    for (const [level, given] of levels) {
      const levelWork = {repo: repo as Repo, writer, date, isCheckpoint, isSubagent, fromFlags, attempt}
      receipt.steps.push(...(await closeLevel(levelWork, level, given)))
    }
    const reflection: Reflection = {input, home, date, dryRun, attempt}
    if (!this.isCheckpoint) {
      receipt.steps.push(...(await reflect(reflection)))
      const sync = async (): Promise<Result> => {
        await recordSoul(reflection)
        return repo && work
          ? this.sync(
              levels.map(([level]) => level),
              work
            )
          : skipped('there is no project here')
      }
      receipt.steps.push({
        step: 'sync',
        ...(isSubagent ? skipped('it is left to the orchestrator') : await tryStep(sync))
      })
      receipt.closed = !options.dryRun && receipt.steps.every(({status}) => status !== 'failed')
      if (receipt.closed) this.markClosed(isSubagent ? undefined : repo)
    }
    return {...receipt, written: writer.written, ...(options.dryRun && {diff: writer.diff})}
  }

  private resolveLevels(repo: Repo): [Level, LevelInput][] {
    const {root, here = ''} = this.workspace
    const scope = this.workspace.scope || (this.options.fromHere ? repo.levelOf(here).root : '')
    const seen = new Set<Level>()
    return this.input.levels.map((given, index) => {
      const written = given.root.normalize('NFC').replaceAll('\\', '/')
      const places = /^(?:\/|[a-z]:)/i.test(written)
        ? [inside(root, written)]
        : [resolveFrom(scope, written), resolveFrom('', written)]
      const level = places.map((place) => repo.levels.find((known) => known.root === place)).find(Boolean)
      const field = quote(`levels[${index}].root`)
      if (!level)
        throw new UserError(
          `${field} is no level of this repository. The levels are ${listed(
            repo.levels.map((known) => quote(shownFolder(known.root))),
            20
          )}.`
        )
      if (seen.has(level)) throw new UserError(`${field} names a level for the second time. Give each level once.`)
      seen.add(level)
      return [level, given]
    })
  }

  private async sync(given: Level[], work: Work): Promise<Result> {
    const {workspace, receipt} = this
    const rotated = await this.rotateOversized(given)
    const {introduced, others} = await checkWork(workspace, work)
    const names = given.map(({root}) => shownFolder(root))
    receipt.introduced = introduced
    receipt.findings = others.filter(({level, severity}) => names.includes(level) && severity !== 'notice')
    const leftOut = [...work.touched.keys()]
      .filter((level) => !given.includes(level))
      .map(({root}) => quote(shownFolder(root)))
    const places = introduced.map(({rule, path, line}) => `${rule} at ${path}${line ? `:${line}` : ''}`)
    const faults = [
      leftOut.length ? `this work changed code in ${listed(leftOut, 20)}, which the input leaves out` : [],
      introduced.length ? `this work introduced ${count(introduced.length, 'error')} (${listed(places, 5)})` : []
    ].flat()
    return faults.length ? failed(`${faults.join(', and ')}. Mend that, then run the same close again.`) : done(rotated)
  }

  private async rotateOversized(given: Level[]): Promise<string | undefined> {
    const repo = await openRepo(this.workspace, ruleIds)
    const draft = this.writer.draft(repo)
    let moved = 0
    for (const level of given.map(({root}) => repo.levelOf(root))) {
      const doc = repo.doc(level.changelog)
      const isOversized = doc && !isReleaseLog(doc) && budgetExcessesOf(doc).some(({part}) => part === 'file')
      if (isOversized && isNewestFirst(doc) && level.archives !== undefined)
        moved += planRotation(draft, repo, level, this.options.date)
    }
    await this.writer.save(draft)
    return moved ? `${count(moved, 'old entry', 'old entries')} rotated` : undefined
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
