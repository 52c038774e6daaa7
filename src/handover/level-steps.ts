import {journalOf, languageOf} from '../repo/docs.js'
import type {Level, Repo} from '../repo/repo.js'
import {shownFolder} from '../support/paths.js'
import {count} from '../support/text.js'
import {requireAdopted, requirePillar} from '../upkeep/outcome.js'
import type {Writer} from '../write/session.js'
import type {TextFile} from '../write/text-file.js'
import type {LevelInput} from './input.js'
import {addEntry, addIntents, formatEntry, replaceResume} from './pillars.js'
import {type Once, type Result, type Step, attempt, done, skipped} from './receipt.js'

export interface LevelWork {
  repo: Repo
  writer: Writer
  date: string
  isCheckpoint: boolean
  isSubagent: boolean
  once: Once
}

/** The steps that write one level's pillars. Each is saved by itself, so one that fails takes no other with it. */
export async function closeLevel(
  work: LevelWork,
  level: Level,
  {entry, resume, openIntents = []}: LevelInput
): Promise<Step[]> {
  const {repo, writer, date} = work
  const name = shownFolder(level.root)
  const style = {date, language: languageOf(repo, level)}
  const edit = (
    step: Step['step'],
    content: unknown,
    path: string,
    change: (file: TextFile, isRetry: boolean) => string | void
  ): Promise<Result> =>
    attempt(() =>
      work.once(`${step} ${name}`, content, async (isRetry) => {
        requireAdopted(level)
        const draft = writer.draft(repo)
        const remark = change(draft.open(requirePillar(repo, path).path), isRetry)
        await writer.save(draft)
        return done(remark ?? undefined)
      })
    )

  const writeEntry = (): Promise<Result> | Result => {
    if (!entry) return skipped('no entry given')
    const journal = journalOf(repo, level)
    const text = formatEntry(entry, journal, style)
    return edit('changelog', '', level.changelog, (file, isRetry) => {
      // A run that was killed just after writing left the entry, but no record of it.
      if (!isRetry || !file.text.includes(text)) addEntry(file, text, journal, style.language)
    })
  }
  const writeResume = (): Promise<Result> | Result => {
    if (work.isSubagent) return skipped('it is left to the orchestrator')
    return resume
      ? edit('resume', resume, level.todos, (file) => replaceResume(file, resume, style))
      : skipped('no resume given')
  }
  const writeIntents = (): Promise<Result> | Result => {
    if (openIntents.length === 0) return skipped('none given')
    return edit(
      'intents',
      openIntents,
      level.todos,
      (file) => `${count(addIntents(file, openIntents, style.language), 'task')} added`
    )
  }

  const steps: Step[] = work.isCheckpoint ? [] : [{step: 'changelog', level: name, ...(await writeEntry())}]
  steps.push({step: 'resume', level: name, ...(await writeResume())})
  steps.push({step: 'intents', level: name, ...(await writeIntents())})
  return steps
}
