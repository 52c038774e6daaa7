import type {Mention} from '../facts/mentions.js'
import type {Tree} from '../snapshot/tree.js'
import {parentOf, resolveFrom} from '../support/paths.js'
import type {AgentId} from './agents.js'

/** What keeps an import from loading, although the file that it names is there. */
export type Obstacle = 'punctuation' | 'space' | 'first-letter' | 'folder' | NonNullable<Mention['place']>

export interface Import {
  mention: Mention
  /** The path as its writer meant it. */
  written: string
  /** The file that it names, under that name. */
  path: string
  obstacle?: Obstacle
}

interface Dialect {
  /** The places other than prose in which it reads an import. */
  places: Mention['place'][]
  /** The path that it takes a mention for. */
  read(mention: Mention): string | undefined
  /** Its manual does not say where a path starts, so the project's folder counts too. */
  fromBase?: boolean
}

/** A mention without the punctuation and markup of the sentence around it. */
const meant = ({word}: Mention): string =>
  word
    .replace(/[#`*<|，。、；：）].*|\]\(.*|['’]s$/, '')
    .replace(/[.,:;!?)\]}"'”’»_~]+$/, '')
    .replaceAll('\\ ', ' ')

/** Claude Code looks in each run of Markdown text, so emphasis and a link's brackets are no part of the path. */
function readAsClaude({word, before}: Mention): string | undefined {
  const opensRun = !before || /[*_~`>]/.test(before) || (before === '[' && word.includes(']('))
  const run = word.replace(/(?:[#`*<]|~~|\]\().*/, '')
  return opensRun && /^[\w./~-]/.test(run)
    ? (before === '_' ? run.replace(/_+\W*$/, '') : run).replaceAll('\\ ', ' ')
    : undefined
}

const generous: Dialect = {places: ['table', 'html'], read: meant, fromBase: true}

const dialects: Partial<Record<AgentId, Dialect>> = {
  claude: {places: ['table'], read: readAsClaude},
  gemini: {
    places: ['table', 'html', 'comment', 'indented', 'open-fence'],
    read: ({word, before}) => (!before && /^[./a-z]/i.test(word) ? word : undefined)
  },
  copilot: generous,
  cursor: generous,
  kiro: {places: ['kiro'], read: ({word, place}) => (place === 'kiro' ? word : undefined), fromBase: true}
}

/** A file that holds mentions, and the folder of its project. */
export interface Importer {
  path: string
  base: string
  mentions: readonly Mention[]
}

/** The files of the repository that a document imports for one agent, or would but for an obstacle. */
export function importsOf(tree: Tree, agent: AgentId, {path, base, mentions}: Importer): Import[] {
  const dialect = dialects[agent]
  if (!dialect) return []
  const folders = dialect.fromBase ? [parentOf(path), base] : [parentOf(path)]
  const fileOf = (written: string | undefined): string | undefined =>
    !written || /^[/~]/.test(written)
      ? undefined
      : folders
          .map((folder) => resolveFrom(folder, written.normalize('NFC')))
          .find((place) => place !== undefined && tree.fileAt(place) !== undefined)

  return mentions.flatMap((mention): Import | [] => {
    const {place, word, after} = mention
    if ((place === 'kiro') !== (agent === 'kiro')) return []
    const isRead = !place || dialect.places.includes(place)
    const spaced = /^(?: [^\s.]+){0,4}?\.\w+/.exec(after)?.[0]
    const readings: [string | undefined, Obstacle | undefined][] = [
      [isRead ? dialect.read(mention) : undefined, undefined],
      [meant(mention), isRead ? (/^[ -~]/.test(word) ? 'punctuation' : 'first-letter') : place],
      [isRead && spaced ? word + spaced : undefined, 'space']
    ]
    for (const [written = '', obstacle] of readings) {
      const file = fileOf(written)
      if (file !== undefined) return {mention, written, path: file, obstacle}
    }
    // In a sentence, `@docs/` only points to the folder.
    const folder = isRead && mention.alone && resolveFrom(parentOf(path), meant(mention).normalize('NFC'))
    return folder && tree.paths.hasFolder(folder)
      ? {mention, written: meant(mention), path: folder, obstacle: 'folder'}
      : []
  })
}
