import * as v from 'valibot'
import {UserError} from './errors.js'
import {type Message, say} from './locale.js'
import {didYouMean, listed, quote} from './text.js'

type Issue = v.BaseIssue<unknown>

function fieldOf(path: readonly {key: unknown}[]): string {
  return path
    .map(({key}) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '')
}

/** Of a union's attempts, the one that got furthest is the form that the user meant. */
function deepest(issue: Issue, above: {key: unknown}[] = []): {issue: Issue; path: {key: unknown}[]} {
  const path = [...above, ...(issue.path ?? [])]
  const inner = (issue.issues ?? [])
    .map((attempt) => deepest(attempt, path))
    .sort((left, right) => right.path.length - left.path.length)
  return inner[0] && inner[0].path.length > path.length ? inner[0] : {issue, path}
}

/** Like `v.strictObject`, with the nearest known key suggested for an unknown one. */
export function closedObject<Entries extends v.ObjectEntries>(
  entries: Entries,
  noun: Message = {en: 'key', fr: 'clé'}
): v.StrictObjectSchema<Entries, (issue: v.StrictObjectIssue) => string> {
  const keys = Object.keys(entries).filter((key) => key !== '$schema')
  return v.strictObject(entries, (issue: v.StrictObjectIssue) => {
    const hint =
      didYouMean(String(issue.input).replace(/^cloture-/, ''), keys) ||
      say({en: ` The ${noun.en}s are ${listed(keys, 60)}.`, fr: ` Les ${noun.fr}s sont ${listed(keys, 60)}.`})
    if (issue.expected === 'never')
      return say({en: `is not a known ${noun.en}.${hint}`, fr: `n’est pas une ${noun.fr} connue.${hint}`})
    return issue.expected === 'Object'
      ? mustBe('Object')
      : say({en: 'is missing. Add it.', fr: 'manque. Ajoutez cette clé.'})
  })
}

/** Names the field and what it should be, and never echoes a value, which could be a secret. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  source: string
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, {
    message: ({expected}) => mustBe(expected ?? say({en: 'something else', fr: 'autre chose'}))
  })
  if (result.success) return result.output
  const unknownKey = result.issues.find(({expected}) => expected === 'never')
  const {issue, path} = deepest(unknownKey ?? result.issues[0])
  const field = path.length > 0 && quote(fieldOf(path))
  throw new UserError(
    say({
      en: `${source}: ${field || 'its content'} ${issue.message}`,
      fr: `${source} : ${field || 'son contenu'} ${issue.message}`
    })
  )
}

const typeNames: Record<string, Message> = {
  Array: {en: 'a list', fr: 'une liste'},
  Object: {en: 'an object', fr: 'un objet'},
  string: {en: 'a string', fr: 'une chaîne'},
  boolean: {en: 'true or false', fr: 'true ou false'}
}

function mustBe(expected: string): string {
  const types = expected
    .replace(/^\((.*)\)$/, '$1')
    .split(' | ')
    .map((type) => say(typeNames[type] ?? {en: type, fr: type}))
  return say({en: `must be ${types.join(' or ')}.`, fr: `doit être ${types.join(' ou ')}.`})
}
