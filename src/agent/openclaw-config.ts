import JSON5 from 'json5'
import {existsSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {say} from '../support/locale.js'
import {isTable, valueAt} from '../support/values.js'
import {type Search, expandHome, readSettingsFile} from './home.js'

const maxIncludes = 10

function merged(left: unknown, right: unknown): unknown {
  if (Array.isArray(left) && Array.isArray(right)) return [...(left as unknown[]), ...(right as unknown[])]
  if (!isTable(left) || !isTable(right)) return right ?? left
  return Object.fromEntries(Object.keys({...left, ...right}).map((key) => [key, merged(left[key], right[key])]))
}

/** With its includes merged in. */
export function readConfig(path: string, search: Search, trail: string[] = []): unknown {
  if (trail.includes(path) || trail.length > maxIncludes) {
    search.problems.push(
      say({
        en: `Cannot follow $include in ${trail.at(-1)}: the includes form a loop.`,
        fr: `Impossible de suivre $include dans ${trail.at(-1)} : les inclusions forment une boucle.`
      })
    )
    return undefined
  }
  if (trail.length && !existsSync(path))
    search.problems.push(
      say({
        en: `${trail.at(-1)} includes ${path}, which does not exist.`,
        fr: `${trail.at(-1)} inclut ${path}, qui n’existe pas.`
      })
    )
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand)
    if (!isTable(value)) return value
    const {$include: included = [], ...own} = value
    const parts = [included]
      .flat()
      .map((name) =>
        readConfig(resolve(dirname(path), expandHome(String(name), search.userHome)), search, [...trail, path])
      )
    const rest = Object.entries(own).map(([key, inner]): [string, unknown] => [key, expand(inner)])
    return [...parts, ...(rest.length ? [Object.fromEntries(rest)] : [])].reduce(merged, undefined)
  }
  return expand(readSettingsFile(path, (text): unknown => JSON5.parse(text), search))
}

/** What `${NAME}` may stand for: the environment, else the state folder's `.env`, else the settings' own `env`. */
export function variablesOf(config: unknown, state: string, search: Search): Record<string, unknown> {
  const parse = (text: string): [string, string][] =>
    Array.from(text.matchAll(/^(?:export )?(\w+) ?= ?["']?([^"'\r\n]*)/gm), ([, name = '', value = '']) => [
      name,
      value
    ])
  const saved = Object.fromEntries(readSettingsFile(join(state, '.env'), parse, search) ?? [])
  const own = [valueAt(config, 'env'), valueAt(config, 'env', 'vars')].filter(isTable)
  return [...own, saved, search.env].reduce((all, each) => ({...all, ...each}))
}

/** Undefined, with a message, when a variable is not set. */
export function expandVariables(
  text: string,
  variables: Record<string, unknown>,
  {problems}: Search
): string | undefined {
  const unset: string[] = []
  const expanded = text.replace(
    /\$\{([A-Z_][A-Z\d_]*)(?::-([^}]*))?\}/g,
    (written, name: string, otherwise?: string) => {
      const value = [variables[name], otherwise].find((each): each is string => typeof each === 'string' && each !== '')
      if (value === undefined) unset.push(name)
      return value ?? written
    }
  )
  if (unset.length === 0) return expanded
  problems.push(
    say({
      en: `OpenClaw's settings name ${text}, and ${unset[0]} is not set. Set it, so that the folder is audited.`,
      fr: `Les réglages d’OpenClaw nomment ${text}, et ${unset[0]} n’est pas définie. Définissez-la pour que ce dossier soit audité.`
    })
  )
  return undefined
}
