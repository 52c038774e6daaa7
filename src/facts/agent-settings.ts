import {type Node, type ParseError, findNodeAtLocation, getNodeValue, parseTree} from 'jsonc-parser'
import type {SettingsClaim} from '../claims/settings/check.js'
import {extractSettingsClaims} from '../claims/settings/extract.js'
import {memoized} from '../support/collections.js'
import {escapeRegExp, locator} from '../support/text.js'
import {stringsOf} from '../support/values.js'

/** What an agent's settings file says about which files load, and which it runs. */
export interface AgentSettings {
  /** Where it stops being JSON. Comments and trailing commas pass. */
  brokenLine?: number
  /** Where it stops being JSON for an agent that takes neither. */
  looseLine?: number
  /** The line of each key at its top. */
  keys: Record<string, number>
  /** Claude Code's `claudeMdExcludes`. */
  excludes?: string[]
  /** Gemini's `context.fileName`, Codex's fallback names, or OpenCode's `instructions`. */
  contextFiles?: string[]
  /** Codex's `project_doc_max_bytes`. */
  maxBytes?: number
  claims?: SettingsClaim[]
}

function strings(value: unknown): string[] | undefined {
  return value === undefined ? undefined : stringsOf(value).filter(Boolean)
}

/** Values come from the masked text. Masking can break the syntax, so that is checked on the real one. */
export async function readAgentSettings(text: string, masked: string, syntax: 'json' | 'toml'): Promise<AgentSettings> {
  const read = syntax === 'json' ? readJsonSettings : readTomlSettings
  try {
    const real = await read(text)
    return masked === text ? real : {...(await read(masked)), brokenLine: real.brokenLine, looseLine: real.looseLine}
  } catch (error) {
    // The parsers recurse, and no real settings are nested that deep.
    if (error instanceof RangeError) return {keys: {}, brokenLine: 1}
    throw error
  }
}

function readJsonSettings(text: string): AgentSettings {
  const [errors, strictErrors]: [ParseError[], ParseError[]] = [[], []]
  const root = parseTree(text, errors, {allowTrailingComma: true, allowEmptyContent: true})
  parseTree(text, strictErrors, {disallowComments: true, allowEmptyContent: true})
  const locate = locator(text)
  const valueAt = (...path: string[]): unknown => {
    const node = root && findNodeAtLocation(root, path)
    return node && getNodeValue(node)
  }
  const properties: Node[] = root?.type === 'object' ? (root.children ?? []) : []
  return {
    brokenLine: errors[0] && locate(errors[0].offset).line,
    looseLine: strictErrors[0] && locate(strictErrors[0].offset).line,
    keys: Object.fromEntries(
      properties.map(({children, offset}) => [String(children?.[0]?.value), locate(offset).line])
    ),
    claims: root && extractSettingsClaims(text, root),
    excludes: strings(valueAt('claudeMdExcludes')),
    contextFiles: strings(valueAt('context', 'fileName') ?? valueAt('contextFileName') ?? valueAt('instructions'))
  }
}

async function readTomlSettings(text: string): Promise<AgentSettings> {
  const {parse, TomlError} = await import('smol-toml')
  try {
    const settings = parse(text)
    const {project_doc_max_bytes: maxBytes, project_doc_fallback_filenames: names} = settings
    return {
      keys: {},
      claims: claimsIn(settings, text),
      contextFiles: strings(names),
      maxBytes: typeof maxBytes === 'number' ? maxBytes : undefined
    }
  } catch (error) {
    if (error instanceof TomlError) return {keys: {}, brokenLine: error.line}
    throw error
  }
}

const maxClaimsPlaced = 500

/** The claims of settings that are not JSON. Their parser gives no places, so each path is looked for from `line` on. */
export function claimsIn(settings: unknown, source: string, line = 1): SettingsClaim[] {
  const json = JSON.stringify(settings)
  const root = parseTree(json)
  const code = source
    .split('\n')
    .map((text, index) => (index < line - 1 || /^\s*#/.test(text) ? '' : text))
    .join('\n')
  const locate = locator(code)
  const searches = memoized((text: string) =>
    code.matchAll(new RegExp(`(?<![\\w.-])${escapeRegExp(text)}(?![\\w./-])`, 'g'))
  )
  return (root ? extractSettingsClaims(json, root) : []).slice(0, maxClaimsPlaced).flatMap((claim) => {
    const found = searches(claim.text).next().value
    return found ? {...claim, ...locate(found.index)} : []
  })
}
