import {existsSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import * as v from 'valibot'
import {readableText} from '../support/encoding.js'
import {UserError, causeOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {validate} from '../support/validate.js'
import {replaceFile} from '../write/commit.js'
import {withLock} from '../write/lock.js'
import type {AgentHome} from './home.js'

const notesVersion = 1
export const examplesPerTag = 3

const list = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.optional(v.array(item), () => [])
const dated = v.looseObject({text: v.string(), date: v.string()})

export interface Dated {
  text: string
  date: string
}

export interface VoiceExample {
  tag: string
  kind: string
  prompt: string
  response: string
  date: string
}

/** What closes leave in an agent's home. Keys that this release does not know are kept. */
export interface Notes {
  version: number
  questions: Dated[]
  /** Oldest first. The last one is the narrative that holds. */
  narratives: Dated[]
  observations: Dated[]
  examples: VoiceExample[]
  /** The digest of SOUL.md that the last close saw. */
  soul?: string
}

const schema = v.looseObject({
  version: v.pipe(
    v.number(),
    v.maxValue(notesVersion, () =>
      say({
        en: 'is newer than this release reads. Update cloture-agent.',
        fr: 'est plus récente que ce que lit cette version. Mettez cloture-agent à jour.'
      })
    )
  ),
  questions: list(dated),
  narratives: list(dated),
  observations: list(dated),
  examples: list(
    v.looseObject({tag: v.string(), kind: v.string(), prompt: v.string(), response: v.string(), date: v.string()})
  ),
  soul: v.optional(v.string())
})

const fileOf = ({root}: AgentHome): string => join(root, 'cloture', 'notes.json')

function readNotes(home: AgentHome): Notes {
  const file = fileOf(home)
  let json: unknown = {version: notesVersion}
  try {
    if (existsSync(file)) json = JSON.parse(readableText(readFileSync(file)) ?? '')
  } catch (error) {
    throw new UserError(
      say({
        en: `Cannot read ${file}: ${error instanceof SyntaxError ? 'it is not valid JSON' : causeOf(error)}. Fix it; it was left as it is.`,
        fr: `Impossible de lire ${file} : ${error instanceof SyntaxError ? 'ce n’est pas du JSON valide' : causeOf(error)}. Corrigez-le ; il a été laissé tel quel.`
      })
    )
  }
  return validate(schema, json, file)
}

/** For commands that only read: notes that are broken are told of, and stop nothing else. */
export function notesIfSound(home: AgentHome, problems: string[]): Notes | undefined {
  try {
    return readNotes(home)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    problems.push(error.message)
    return undefined
  }
}

/** Reads, changes and writes under a lock, so that two closes lose nothing of each other's. */
export async function updateNotes<Result>(
  home: AgentHome,
  dryRun: boolean,
  change: (notes: Notes) => Result
): Promise<Result> {
  if (dryRun) return change(readNotes(home))
  return withLock(join(home.root, 'cloture'), () => {
    const notes = readNotes(home)
    const before = JSON.stringify(notes)
    const result = change(notes)
    if (JSON.stringify(notes) !== before) replaceFile(fileOf(home), `${JSON.stringify(notes, undefined, 2)}\n`)
    return result
  })
}
