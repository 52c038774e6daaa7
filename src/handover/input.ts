import * as v from 'valibot'
import {describeKind} from '../secrets/kinds.js'
import {scanSecrets} from '../secrets/scan.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {oneLine, quote} from '../support/text.js'
import {closedObject, validate} from '../support/validate.js'

const maxTextLength = 5000
const anyText = v.pipe(
  v.string(),
  v.maxLength(maxTextLength, () =>
    say({
      en: `is longer than the limit of ${maxTextLength} characters. Shorten it.`,
      fr: `dépasse la limite de ${maxTextLength} caractères. Raccourcissez-le.`
    })
  )
)
const text = v.pipe(
  anyText,
  v.regex(/\S/, () => say({en: 'must not be empty.', fr: 'ne doit pas être vide.'}))
)
const texts = v.pipe(
  v.array(text),
  v.maxLength(100, () =>
    say({
      en: 'has more than 100 items. Keep those that matter.',
      fr: 'compte plus de 100 éléments. Gardez ceux qui comptent.'
    })
  )
)

const level = closedObject({
  root: v.pipe(text, v.description("The level's folder, from the repository's root.")),
  entry: v.optional(
    closedObject({title: text, what: v.optional(anyText), why: v.optional(anyText), rollback: v.optional(anyText)})
  ),
  resume: v.optional(
    v.pipe(
      closedObject({
        where: v.optional(anyText),
        inProgress: v.optional(anyText),
        next: v.optional(anyText),
        caveats: v.optional(anyText)
      }),
      v.description('A field that is left out stays as it is. An empty one is cleared.')
    )
  ),
  openIntents: v.optional(texts)
})

export const closeInputSchema = closedObject({
  $schema: v.optional(v.string()),
  id: v.pipe(text, v.description('Unique to this close. The same id again repeats nothing, and retries what failed.')),
  role: v.optional(v.picklist(['orchestrator', 'subagent'])),
  levels: v.array(level),
  corrections: v.optional(v.pipe(texts, v.description("The user's corrections, as they stand in USER.md."))),
  questions: v.optional(closedObject({add: v.optional(texts), resolve: v.optional(texts)})),
  narrative: v.optional(anyText),
  personaObservations: v.optional(texts),
  example: v.optional(
    closedObject({tag: text, kind: v.picklist(['user', 'situation', 'source']), prompt: text, response: text})
  ),
  soulChangeRequested: v.optional(v.boolean()),
  automatic: v.optional(v.pipe(v.boolean(), v.description('Set by a hook or a watchdog. It makes this a checkpoint.')))
})

export type CloseInput = v.InferOutput<typeof closeInputSchema>
export type LevelInput = CloseInput['levels'][number]

function* textsIn(value: unknown, field: string): Generator<[field: string, text: string]> {
  if (typeof value === 'string') yield [field, value]
  else if (value && typeof value === 'object') {
    for (const [key, inner] of Object.entries(value))
      yield* textsIn(inner, Array.isArray(value) ? `${field}[${key}]` : field ? `${field}.${key}` : key)
  }
}

export function parseJsonInput(source: string, name: string): unknown {
  try {
    // Agents write `null` for a part that they leave out.
    return JSON.parse(source, (key, value: unknown) => (value === null && !/^\d*$/.test(key) ? undefined : value))
  } catch (error) {
    const position = /position (\d+)/.exec(error instanceof Error ? error.message : '')?.[1]
    throw new UserError(
      say({
        en: `${name} is not valid JSON${position ? ` (at character ${position})` : ''}. \`cloture close --help\` shows its form.`,
        fr: `${name} n’est pas du JSON valide${position ? ` (au caractère ${position})` : ''}. \`cloture close --help\` en montre la forme.`
      })
    )
  }
}

/** Nothing is written unless the whole input passes. */
export async function validateInput(json: unknown, name: string): Promise<CloseInput> {
  const input = validate(closeInputSchema, json, name)
  for (const [field, value] of textsIn(input, '')) {
    const [secret] = (await scanSecrets(`${value}\n\n${oneLine(value)}`)).secrets
    if (secret)
      throw new UserError(
        say({
          en: `${name}: ${quote(field)} holds ${secret.kind}. Say where it is kept, not what it is.`,
          fr: `${name} : ${quote(field)} contient un secret (${describeKind(secret.kind)}). Dites où il est rangé, pas ce qu’il vaut.`
        })
      )
  }
  return input
}
