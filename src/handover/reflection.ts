import {existsSync, readFileSync} from 'node:fs'
import {noHomeReason} from '../agent/find.js'
import type {AgentHome} from '../agent/home.js'
import {soulDigest} from '../agent/memory.js'
import {type Dated, type Notes, examplesPerTag, updateNotes} from '../agent/notes.js'
import {holdsDay} from '../convention/dates.js'
import {readableText} from '../support/encoding.js'
import {UserError, causeOf} from '../support/errors.js'
import {isFileName} from '../support/file-kinds.js'
import {say} from '../support/locale.js'
import {codePoints, comparable, escapeRegExp, listed, oneLine} from '../support/text.js'
import type {Attempt} from './attempt.js'
import type {CloseInput} from './input.js'
import {type Result, type Step, done, failed, noneGiven, skipped, tryStep} from './receipt.js'

const maxExampleLength = 150

const inQuotes = (text: string): string => say({en: `"${oneLine(text)}"`, fr: `« ${oneLine(text)} »`})

function readIfPresent(path: string): string | undefined {
  try {
    return existsSync(path) ? readableText(readFileSync(path)) : undefined
  } catch (error) {
    throw new UserError(
      say({en: `Cannot read ${path}: ${causeOf(error)}.`, fr: `Impossible de lire ${path} : ${causeOf(error)}.`})
    )
  }
}

/** In whole words, and not turned round by a "never" in front. */
function says(text: string, sentence: string): boolean {
  const negation = "(?:not|never|n't|jamais|pas) |[不别勿]要?"
  return new RegExp(`(?<![a-z\\d]|${negation})${escapeRegExp(sentence)}(?![a-z\\d])`).test(text)
}

function confirmCorrections(home: AgentHome, corrections: string[]): Result {
  // Claude Code has no USER.md of its own, and reads lasting preferences from its CLAUDE.md.
  const files = [
    ...(home.platform === 'Claude Code' ? home.instructions : []),
    ...home.memories.filter(({kind}) => kind === 'user').map(({path}) => path)
  ]
  const written = comparable(files.map(readIfPresent).join('\n'))
  const missing = corrections.filter((correction) => !says(written, comparable(correction)))
  if (missing.length === 0) return done()
  const texts = listed(missing.map(inQuotes), 100)
  return failed(
    say({
      en: `not in ${files[0]}: ${texts}. Write them there in these words, then close again.`,
      fr: `absent de ${files[0]} : ${texts}. Écrivez-les-y mot pour mot, puis relancez la clôture.`
    })
  )
}

function addOnce(list: Dated[], texts: string[], date: string): void {
  for (const text of texts)
    if (!list.some((known) => comparable(known.text) === comparable(text))) list.push({text: oneLine(text), date})
}

function storeQuestions(
  notes: Notes,
  {add = [], resolve = []}: NonNullable<CloseInput['questions']>,
  date: string
): Result {
  const unknown = resolve.filter(
    (text) => !notes.questions.some((known) => comparable(known.text) === comparable(text))
  )
  notes.questions = notes.questions.filter(
    (known) => !resolve.some((text) => comparable(known.text) === comparable(text))
  )
  addOnce(notes.questions, add, date)
  return done(
    unknown.length
      ? say({
          en: `not pending, so not resolved: ${listed(unknown.map(inQuotes))}`,
          fr: `pas en attente, donc rien à résoudre : ${listed(unknown.map(inQuotes))}`
        })
      : undefined
  )
}

function storeNarrative(notes: Notes, {narrative, personaObservations = []}: CloseInput, date: string): Result {
  if (narrative?.trim() && notes.narratives.at(-1)?.text !== narrative.trim())
    notes.narratives.push({text: narrative.trim(), date})
  addOnce(notes.observations, personaObservations, date)
  return done()
}

/** An example shows a voice, so it must hold nothing that ties it to one day or one project. */
function flawOf(text: string): string | undefined {
  if (holdsDay(text)) return say({en: 'a date', fr: 'une date'})
  const words = text.split(/[\s"'“”«»,;!?\u3000-\ud7af\uff00-\uffef]+/).map((word) => word.replace(/^\(|[.:]+$/g, ''))
  if (words.some((word) => isFileName(word) || /^[~.]?\/\w|\w\/\w+\/\w/.test(word)))
    return say({en: 'a file name', fr: 'un nom de fichier'})
  const isIdentifier = (word: string): boolean =>
    /`|\w\(\)|[a-z]{2}[A-Z][a-z]|[A-Za-z]_[A-Za-z]|#\d|^[A-Z]{2,}-\d|^(?=.*\d)(?=.*[a-f])[\da-f-]{7,}$/.test(word)
  return words.some(isIdentifier) ? say({en: 'an identifier', fr: 'un identifiant'}) : undefined
}

function storeExample(notes: Notes, example: NonNullable<CloseInput['example']>, date: string): Result {
  const [tag, prompt, response] = [
    oneLine(example.tag).toLowerCase(),
    oneLine(example.prompt),
    oneLine(example.response)
  ]
  const length = codePoints(prompt.normalize('NFC') + response.normalize('NFC'))
  if (length > maxExampleLength)
    return skipped(
      say({
        en: `prompt and response have ${length} characters, over the limit of ${maxExampleLength}`,
        fr: `la demande et la réponse font ${length} caractères, pour une limite de ${maxExampleLength}`
      })
    )
  const flaw = flawOf(`${prompt} ${response}`)
  if (flaw) return skipped(say({en: `it holds ${flaw}`, fr: `il contient ${flaw}`}))
  const tagged = notes.examples.filter((known) => known.tag === tag)
  if (tagged.some((known) => known.prompt === prompt && known.response === response))
    return done(say({en: 'it was stored already', fr: 'il était déjà enregistré'}))
  if (tagged.length >= examplesPerTag)
    return skipped(
      say({
        en: `the tag "${tag}" already holds ${examplesPerTag} examples`,
        fr: `l’étiquette « ${tag} » compte déjà ${examplesPerTag} exemples`
      })
    )
  notes.examples.push({tag, kind: example.kind, prompt, response, date})
  return done()
}

export interface Reflection {
  input: CloseInput
  home: AgentHome | undefined
  date: string
  dryRun: boolean
  attempt: Attempt
}

/** The steps that concern the agent rather than the repository. */
export async function reflect({input, home, date, dryRun, attempt}: Reflection): Promise<Step[]> {
  const {corrections = [], questions = {}, narrative, personaObservations = [], example} = input
  const store = (at: AgentHome, key: string, content: unknown, change: (notes: Notes) => Result): Promise<Result> =>
    attempt.once(key, content, () => updateNotes(at, dryRun, change))
  const steps: [Step['step'], given: unknown, (at: AgentHome) => Promise<Result> | Result][] = [
    ['corrections', corrections.length, (at) => confirmCorrections(at, corrections)],
    [
      'questions',
      questions.add?.length || questions.resolve?.length,
      (at) => store(at, 'questions', questions, (notes) => storeQuestions(notes, questions, date))
    ],
    [
      'narrative',
      narrative?.trim() || personaObservations.length,
      (at) => store(at, 'narrative', [narrative, personaObservations], (notes) => storeNarrative(notes, input, date))
    ],
    [
      'example',
      example,
      (at) => store(at, 'example', '', (notes) => (example ? storeExample(notes, example, date) : done()))
    ]
  ]
  const results: Step[] = []
  for (const [step, given, run] of steps) {
    results.push({
      step,
      ...(!given ? noneGiven() : home ? await tryStep(() => run(home)) : skipped(noHomeReason()))
    })
  }
  return results
}

/** The first close notes SOUL.md as it is. After that only a change that the user asked for is accepted. */
export async function recordSoul({home, input, dryRun, attempt}: Reflection): Promise<void> {
  const path = home?.memories.find(({kind}) => kind === 'soul')?.path
  const text = path && readIfPresent(path)
  if (!home || text === undefined) return
  await updateNotes(home, dryRun, (notes) => {
    if (notes.soul === undefined || (input.soulChangeRequested && !attempt.closedOn)) notes.soul = soulDigest(text)
  })
}
