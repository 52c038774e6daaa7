import fastGlob from 'fast-glob'
import {existsSync, readFileSync, readdirSync, statSync} from 'node:fs'
import {join} from 'node:path'
import type {MemoryFile} from '../repo/agent-view.js'
import {readableText} from '../support/encoding.js'
import {causeOf, codeOf} from '../support/errors.js'
import {inMebibytes, limits} from '../support/limits.js'

export interface MemorySpec {
  path: string
  kind: MemoryFile['kind']
  perProject?: boolean
  limits: Partial<Record<MemoryFile['sizes'][number]['unit'], number>>
}

export interface SkillRecord {
  own?: boolean
  pinned?: boolean
  lastActive?: string
}

/** Where one agent keeps its own files. Paths are absolute, and the files may not exist. */
export interface AgentHome {
  platform: 'Hermes Agent' | 'OpenClaw' | 'Claude Code'
  root: string
  memories: MemorySpec[]
  /** Files that the agent obeys or recalls, which are only searched for secrets and hidden text. */
  instructions: string[]
  skillFolders: string[]
  /** What the platform records about a skill, by its name or its folder's. */
  recordOf(name: string, folder: string): SkillRecord
}

/** What a search for homes starts from, and where it leaves what went wrong. */
export interface Search {
  env: NodeJS.ProcessEnv
  userHome: string
  problems: string[]
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

export function subfoldersOf(path: string, {problems}: Search): string[] {
  try {
    return readdirSync(path)
      .sort()
      .map((name) => join(path, name))
      .filter(isFolder)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') problems.push(`Cannot list ${path}: ${causeOf(error)}.`)
    return []
  }
}

export function notesIn(folder: string): string[] {
  return fastGlob
    .sync('*.md', {cwd: folder, suppressErrors: true})
    .sort()
    .map((name) => join(folder, name))
}

export function expandHome(path: string, userHome: string): string {
  return path.replace(/^(?:~|\$HOME)(?=$|[\\/])/, () => userHome)
}

/** An absent file gives undefined in silence, and a broken one with a message. Parsers' own messages may quote a secret. */
export function readSettingsFile<Value>(
  path: string,
  parse: (text: string) => Value,
  {problems}: Search
): Value | undefined {
  let text: string | undefined
  try {
    if (statSync(path).size > limits.fileBytes) throw new Error(`it is larger than ${inMebibytes(limits.fileBytes)}`)
    text = readableText(readFileSync(path)) ?? ''
    return parse(text)
  } catch (error) {
    const cause = text === undefined ? causeOf(error) : 'its syntax is invalid'
    if (codeOf(error) !== 'ENOENT')
      problems.push(`Cannot read ${path}: ${cause}. The defaults were used; mend the file.`)
    return undefined
  }
}

/** A value inside settings of unknown shape. */
export function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (inner, key) =>
      inner && typeof inner === 'object' && Object.hasOwn(inner, key)
        ? (inner as Record<string, unknown>)[key]
        : undefined,
    value
  )
}

export function positive(value: unknown, otherwise: number): number {
  return Number(value) > 0 ? Number(value) : otherwise
}
