import {type Language, label} from '../convention/labels.js'
import {asProse} from '../convention/prose.js'
import {requireAdopted, requirePillar} from '../maintenance/requirements.js'
import {journalOf, languageOf} from '../repo/docs.js'
import type {Level, Repo} from '../repo/repo.js'
import {say} from '../support/locale.js'
import {shownFolder} from '../support/paths.js'
import {count, listed, quote} from '../support/text.js'
import type {Writer} from '../write/session.js'
import type {TextFile} from '../write/text-file.js'
import type {Attempt} from './attempt.js'
import {addEntry, formatEntry, withoutMark} from './changelog.js'
import type {LevelInput} from './input.js'
import {type Result, type Step, done, leftToOrchestrator, noneGiven, skipped, tryStep} from './receipt.js'
import {type ResumeChange, updateResume} from './resume-block.js'
import {addIntents} from './todos.js'

export interface LevelWork {
  repo: Repo
  writer: Writer
  date: string
  isCheckpoint: boolean
  isSubagent: boolean
  /** The id was made up from the flags, so two closes may share it. */
  fromFlags: boolean
  attempt: Attempt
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
    key: string,
    content: unknown,
    path: string,
    change: (file: TextFile) => Result | void
  ): Promise<Result> =>
    tryStep(() => {
      requireAdopted(level)
      const draft = writer.draft(repo)
      const file = draft.open(requirePillar(repo, path).path)
      const write = async (): Promise<Result> => {
        const result = change(file) ?? done()
        await writer.save(draft)
        return result
      }
      return work.isCheckpoint ? write() : work.attempt.once(`${key} ${name}`, content, write, file.text)
    })

  const steps: Record<'changelog' | 'resume' | 'intents', () => Promise<Result> | Result> = {
    changelog() {
      if (!entry) return skipped(say({en: 'no entry given', fr: 'aucune entrée fournie'}))
      return edit('changelog', entry, level.changelog, (file) => writeEntry(work, level, file, entry))
    },
    resume() {
      if (work.isSubagent) return leftToOrchestrator()
      if (!resume) return skipped(say({en: 'no resume given', fr: 'aucun état de reprise fourni'}))
      const values = Object.fromEntries(Object.entries(resume).map(([key, value]) => [key, asProse(value)]))
      return edit('resume', resume, level.todos, (file) =>
        done(describeChange(updateResume(file, values, style), style.language))
      )
    },
    intents() {
      if (openIntents.length === 0) return noneGiven()
      return edit('intents', openIntents, level.todos, (file) => {
        const added = addIntents(file, openIntents, style.language)
        return done(say({en: `${count(added, 'task')} added`, fr: count(added, 'tâche ajoutée', 'tâches ajoutées')}))
      })
    }
  }
  const results: Step[] = []
  for (const step of (['changelog', 'resume', 'intents'] as const).slice(work.isCheckpoint ? 1 : 0))
    results.push({step, level: name, ...(await steps[step]())})
  return results
}

function describeChange({written, cleared, kept}: ResumeChange, language: Language): string {
  const parts = [
    [written, say({en: 'wrote', fr: 'écrit :'})],
    [cleared, say({en: 'cleared', fr: 'effacé :'})],
    [kept, say({en: 'kept', fr: 'conservé :'})]
  ] as const
  return parts
    .flatMap(([keys, verb]) =>
      keys.length
        ? `${verb} ${listed(
            keys.map((key) => quote(label(key, language))),
            4
          )}`
        : []
    )
    .join(say({en: '; ', fr: ' ; '}))
}

/** Under which an attempt notes the entry that it wrote in a level. */
export const entryKey = ({root}: Level): string => `entry ${shownFolder(root)}`

function writeEntry(
  {repo, date, attempt, fromFlags}: LevelWork,
  level: Level,
  file: TextFile,
  entry: NonNullable<LevelInput['entry']>
): Result {
  const [journal, language] = [journalOf(repo, level), languageOf(repo, level)]
  const text = formatEntry(entry, journal, {date, language})
  const key = entryKey(level)
  const written = attempt.recall(key)
  const isThere = written !== undefined && file.text.includes(written)
  const isAnother = isThere && written !== withoutMark(text) && attempt.closedOn !== undefined
  if (isAnother && !fromFlags)
    return skipped(
      say({
        en: 'this id has closed with another entry. Give a new id to add this one',
        fr: 'cet identifiant a déjà clôturé avec une autre entrée. Donnez-en un nouveau pour ajouter celle-ci'
      })
    )
  // Noted first: a run that is killed just after writing leaves the entry, and must not write it again.
  attempt.note(key, withoutMark(text))
  const isHistory = isAnother && repo.history.old?.textAt('HEAD', level.changelog)?.includes(written)
  if (isThere && !isHistory) file.rewrite(file.text.replace(written, () => withoutMark(text)))
  else addEntry(file, text, journal, language)
  return done()
}
