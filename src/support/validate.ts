import * as v from 'valibot'
import {UserError} from './errors.js'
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
  noun = 'key'
): v.StrictObjectSchema<Entries, (issue: v.StrictObjectIssue) => string> {
  const keys = Object.keys(entries).filter((key) => key !== '$schema')
  return v.strictObject(entries, (issue: v.StrictObjectIssue) => {
    const hint =
      didYouMean(String(issue.input).replace(/^cloture-/, ''), keys) || ` The ${noun}s are ${listed(keys, 60)}.`
    if (issue.expected === 'never') return `is not a known ${noun}.${hint}`
    return issue.expected === 'Object' ? 'must be an object.' : 'is missing. Add it.'
  })
}

/** Names the field and what it should be, and never echoes a value, which could be a secret. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  source: string
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, {
    message: ({expected}) => `must be ${describe(expected ?? 'something else')}.`
  })
  if (result.success) return result.output
  const unknownKey = result.issues.find(({expected}) => expected === 'never')
  const {issue, path} = deepest(unknownKey ?? result.issues[0])
  throw new UserError(`${source}: ${path.length ? quote(fieldOf(path)) : 'its content'} ${issue.message}`)
}

function describe(expected: string): string {
  const names: Record<string, string> = {
    Array: 'a list',
    Object: 'an object',
    string: 'a string',
    boolean: 'true or false'
  }
  return expected
    .replace(/^\((.*)\)$/, '$1')
    .split(' | ')
    .map((type) => names[type] ?? type)
    .join(' or ')
}
