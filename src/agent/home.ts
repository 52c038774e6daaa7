import fastGlob from 'fast-glob'
import {existsSync, readFileSync, readdirSync, statSync} from 'node:fs'
import {join, resolve} from 'node:path'
import type {MemoryFile} from '../repo/agent-view.js'
import {readableText} from '../support/encoding.js'
import {causeOf, codeOf} from '../support/errors.js'
import {inMebibytes, limits} from '../support/limits.js'
import {say} from '../support/locale.js'

export interface MemorySpec {
  path: string
  kind: MemoryFile['kind']
  perProject?: boolean
  /** The notes that it is the index of. */
  notes?: string[]
  /** The part of it that the platform loads, when that is not all. */
  loaded?: (text: string) => string
  /** The platform counts an emoji as two characters. */
  countsUtf16?: boolean
  limits: Partial<Record<MemoryFile['sizes'][number]['unit'], number>>
}

export interface SkillRecord {
  own?: boolean
  pinned?: boolean
  lastActive?: string
  idleDays?: number
}

/** Where one agent keeps its own files. Paths are absolute, and the files may not exist. */
export interface AgentHome {
  platform: 'Hermes Agent' | 'OpenClaw' | 'Claude Code'
  root: string
  memories: MemorySpec[]
  /** What the platform loads of them all together. */
  totalCharacters?: number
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
    if (codeOf(error) !== 'ENOENT')
      problems.push(
        say({en: `Cannot list ${path}: ${causeOf(error)}.`, fr: `Impossible de lister ${path} : ${causeOf(error)}.`})
      )
    return []
  }
}

/** At any depth. The depth is bounded, because a link may loop. */
export function notesIn(folder: string): string[] {
  return fastGlob
    .sync('**/*.md', {cwd: folder, deep: 6, suppressErrors: true})
    .sort()
    .map((name) => join(folder, name))
}

export function expandHome(path: string, userHome: string): string {
  return path.replace(/^(?:~|\$HOME)(?=$|[\\/])/, () => userHome)
}

const tooLarge = (): string =>
  say({en: `it is larger than ${inMebibytes(limits.fileBytes)}`, fr: `il dépasse ${inMebibytes(limits.fileBytes)}`})

/** An absent file gives undefined in silence, and a broken one with a message. Parsers' own messages may quote a secret. */
export function readSettingsFile<Value>(
  path: string,
  parse: (text: string) => Value,
  {problems}: Search
): Value | undefined {
  let text: string | undefined
  try {
    if (statSync(path).size > limits.fileBytes) throw new Error(tooLarge())
    text = readableText(readFileSync(path)) ?? ''
    return parse(text)
  } catch (error) {
    const cause =
      text === undefined ? causeOf(error) : say({en: 'its syntax is invalid', fr: 'sa syntaxe est invalide'})
    if (codeOf(error) !== 'ENOENT')
      problems.push(
        say({
          en: `Cannot read ${path}: ${cause}. The defaults were used; fix the file.`,
          fr: `Impossible de lire ${path} : ${cause}. Les valeurs par défaut ont servi ; corrigez ce fichier.`
        })
      )
    return undefined
  }
}

export function readJson(path: string, search: Search): unknown {
  return readSettingsFile(path, (text): unknown => JSON.parse(text), search)
}

/** The folder that a variable names, else the usual one. Undefined when it is not there. */
export function rootFrom(variable: string, usual: string, {env, userHome, problems}: Search): string | undefined {
  const named = env[variable]
  const root = named ? resolve(expandHome(named, userHome)) : usual
  if (isFolder(root)) return root
  if (named)
    problems.push(
      say({
        en: `${variable} names ${root}, which is no folder.`,
        fr: `${variable} nomme ${root}, qui n’est pas un dossier.`
      })
    )
  return undefined
}

export function positive(value: unknown, otherwise: number): number {
  return Number(value) > 0 ? Number(value) : otherwise
}
