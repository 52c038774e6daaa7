// For parsed JSON, YAML and TOML, in which any key may hold anything.

export type Table = Record<string, unknown>

export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The value at a path of keys, through tables and lists. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (inner, key) =>
      inner && typeof inner === 'object' && Object.hasOwn(inner, key) ? (inner as Table)[key] : undefined,
    value
  )
}

/** For a setting that is one string or a list of them. */
export const stringsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string')

export const keysOf = (value: unknown): string[] => (value && typeof value === 'object' ? Object.keys(value) : [])

/**
 * A copy through JSON. V8 holds a part of a string as a view of the whole, which keeps that in memory and is several times
 * slower to compare. No string of the copy is one.
 */
export const detached = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value
