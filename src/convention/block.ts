import {FenceTracker} from '../markdown/fences.js'
import type {Message} from '../support/locale.js'
import {resolveFrom} from '../support/paths.js'
import {fold, quote} from '../support/text.js'
import {findDate} from './dates.js'
import type {Language} from './labels.js'

export const blockOpening = /^[ \t]*<!--\s*contexte\s?:\s?convention\b/im
export const newestVersion = 5

const exceptionTypes = ['fiche', 'lien', 'archive', 'secret', 'verite'] as const
export type ExceptionType = (typeof exceptionTypes)[number]

const journals = ['date-titre', 'keep-a-changelog', 'crochets'] as const
export type Journal = (typeof journals)[number]

/** A level's settings. A folder is `null` when it is switched off. */
export interface ConventionBlock {
  line: number
  /** The line of each key. */
  lines: Record<string, number>
  /** In every language, because a block is cached. */
  faults: {line: number; key: string; message: Message}[]
  pillars?: [string, string, string]
  docs?: string | null
  archives?: string | null
  plans?: string | null
  language?: Language
  journal?: Journal
  thresholds: [file: string, lines: number][]
  deferred: [file: string, lines: number][]
  ignored: string[]
  exceptions: [ExceptionType, string][]
  deviations: string[]
}

class Malformed extends Error {
  constructor(readonly form: Message) {
    super(form.en)
  }
}

function expected(form: Message): never {
  throw new Malformed(form)
}

const unquoted = (text: string): string => text.trim().replace(/^([`"'])(.*)\1$/, '$2')

/** Commas inside braces belong to a glob, and inside backticks to a file's name. */
function items(value: string): string[] {
  return (value.match(/(?:\{[^{}]{0,200}\}|`[^`]{0,200}`(?==)|[^,])+/g) ?? []).map(unquoted).filter(Boolean)
}

function pair(item: string, form: Message): [string, string] {
  const at = item.indexOf('=')
  const [name, value] = [unquoted(item.slice(0, at)), unquoted(item.slice(at + 1))]
  return at > 0 && name && value ? [name, value] : expected(form)
}

function pathInLevel(value: string): string {
  const written = unquoted(value).replaceAll('\\', '/')
  return (
    (!/^(?:\/|[a-z]:)/i.test(written) && resolveFrom('', written)) ||
    expected({en: 'a path inside this level', fr: 'un chemin à l’intérieur de ce niveau'})
  )
}

function folder(value: string): string | null {
  return /^(?:aucune?|non|none|-)$/i.test(value) ? null : pathInLevel(value)
}

function size(item: string, pattern: RegExp, form: Message): [string, number] {
  const [name, value] = pair(item, form)
  const [, lines, date] = pattern.exec(value) ?? []
  return Number(lines) > 0 && (!date || findDate(date)?.iso) ? [pathInLevel(name), Number(lines)] : expected(form)
}

function exception(item: string): [ExceptionType, string] {
  const types = exceptionTypes.join(', ')
  const form = {en: `TYPE=GLOB, where TYPE is one of ${types}`, fr: `TYPE=GLOB, avec TYPE parmi ${types}`}
  const [type, glob] = pair(item, form)
  return [exceptionTypes.find((known) => known === fold(type)) ?? expected(form), glob]
}

function pillars(value: string): [string, string, string] {
  const [map, todos, changelog, surplus] = items(value).map(pathInLevel)
  return map && todos && changelog && !surplus
    ? [map, todos, changelog]
    : expected({
        en: 'three files: the map, the task list and the changelog',
        fr: 'trois fichiers (la carte, la liste des tâches et le journal)'
      })
}

function version(value: string): void {
  if (!/^v?\d+$/.test(value)) expected({en: 'a whole number', fr: 'un nombre entier'})
  if (Number(value.replace('v', '')) > newestVersion)
    expected({
      en: `at most ${newestVersion}; a newer block needs a newer cloture-agent`,
      fr: `${newestVersion} au plus ; un bloc plus récent demande de mettre cloture-agent à jour`
    })
}

function language(value: string): Language {
  return /^fr(?:$| |ancais|ench)/.test(fold(value))
    ? 'fr'
    : /^en(?:$| |glish)/.test(fold(value))
      ? 'en'
      : expected({en: 'fr or en', fr: 'fr ou en'})
}

// A justification is prose and may hold commas, so only an item with `=` starts an entry.
function deviations(value: string): string[] {
  const entries = items(value).filter((item, index) => index === 0 || /^\S+\s?=/.test(item))
  return entries.map((item) => pair(item, {en: 'FILE=justification', fr: 'FICHIER=justification'})[0])
}

const readers = new Map<string, (value: string, block: ConventionBlock) => unknown>([
  ['version', version],
  ['piliers', (value, block) => (block.pillars = pillars(value))],
  ['docs', (value, block) => (block.docs = folder(value))],
  ['archives', (value, block) => (block.archives = folder(value))],
  ['plans', (value, block) => (block.plans = folder(value))],
  ['langue', (value, block) => (block.language = language(value))],
  [
    'journal',
    (value, block) =>
      (block.journal =
        journals.find((name) => fold(name) === fold(value)) ??
        expected({en: journals.join(', '), fr: journals.join(', ')}))
  ],
  [
    'seuils',
    (value, block) =>
      block.thresholds.push(
        ...items(value).map((item) => size(item, /^(\d+)$/, {en: 'FILE=LINES', fr: 'FICHIER=LIGNES'}))
      )
  ],
  [
    'ajourne',
    (value, block) =>
      block.deferred.push(
        ...items(value).map((item) =>
          size(item, /^(\d+)\s?@(.+)$/, {en: 'FILE=LINES@YYYY-MM-DD', fr: 'FICHIER=LIGNES@AAAA-MM-JJ'})
        )
      )
  ],
  ['ignorer', (value, block) => block.ignored.push(...items(value))],
  ['exceptions', (value, block) => block.exceptions.push(...items(value).map(exception))],
  ['ecarts', (value, block) => block.deviations.push(...deviations(value))]
])

/** The first opening that is not an example in a fence. */
function openingIndex(lines: string[]): number {
  const fence = new FenceTracker()
  return lines.findIndex(
    (line) => !fence.read(line) && !fence.isInside && !/^(?: {4}|\t)/.test(line) && blockOpening.test(line)
  )
}

export function readBlock(text: string): ConventionBlock | undefined {
  const lines = text.normalize('NFC').split('\n')
  const start = openingIndex(lines)
  if (start < 0) return undefined
  const block: ConventionBlock = {
    line: start + 1,
    lines: {},
    faults: [],
    thresholds: [],
    deferred: [],
    ignored: [],
    exceptions: [],
    deviations: []
  }
  const rest = lines.slice(start).join('\n').replace(blockOpening, '')
  const [inside = ''] = rest.split('-->', 1)
  const isClosed = inside !== rest && !inside.includes('<!--')
  if (!isClosed)
    block.faults.push({
      line: block.line,
      key: 'unclosed',
      message: {
        en: 'The convention block is never closed. End it with `-->`.',
        fr: 'Le bloc de convention n’est jamais refermé. Terminez-le par `-->`.'
      }
    })

  const [body = ''] = isClosed ? [inside] : inside.split('\n\n', 1)
  for (const [index, content] of body.split('\n').entries()) {
    const [, name = '', written = ''] = /^([^:]{1,40}):(.{0,20000})$/.exec(content.trim()) ?? []
    const [key, value, line] = [fold(name), unquoted(written.replace(/\s#\s.*/, '')), block.line + index]
    const read = readers.get(key)
    if (!read || !value) continue
    block.lines[key] = line
    try {
      read(value, block)
    } catch (error) {
      if (!(error instanceof Malformed)) throw error
      const setting = quote(`${key}: ${value}`)
      const message = {
        en: `${setting} cannot be used. Expected ${error.form.en}.`,
        fr: `${setting} est inutilisable. Valeur attendue : ${error.form.fr}.`
      }
      block.faults.push({line, key, message})
    }
  }
  return block
}

export function formatBlock(entries: Record<string, string | undefined>): string {
  const lines = Object.entries(entries).flatMap(([key, value]) => (value ? `${key}: ${value}` : []))
  return ['<!-- contexte:convention', ...lines, '-->'].join('\n')
}
