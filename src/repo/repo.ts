import type {ConventionBlock} from '../convention/block.js'
import type {AgentId} from '../documents/agents.js'
import type {DocumentKind} from '../documents/match.js'
import type {Facts} from '../facts/facts.js'
import type {History} from '../history/history.js'
import type {Matcher} from '../support/globs.js'
import type {Tree} from '../snapshot/tree.js'
import type {Settings} from '../settings/settings.js'

/** What a file is to the convention. A file may be several things: one file can be two pillars. */
export type Role =
  | 'map'
  | 'zone-map'
  | 'todos'
  | 'changelog'
  | 'page'
  | 'docs-index'
  | 'adr'
  | 'log'
  | 'archive'
  | 'archive-index'
  | 'instructions'
  | 'imported'
  | 'prompt'
  | 'agent-settings'
  | 'memory'
  | 'skill'
  | 'skill-page'
  | 'skill-asset'
  | 'included'
  | 'other'

/** All paths run from the repository's root. */
export interface Level {
  root: string
  parent?: Level
  adopted: boolean
  /** Its own files do not show adoption: it is a level only because it was one, or was asked to be. */
  imposed?: boolean
  block?: ConventionBlock
  blockPath?: string
  map: string
  todos: string
  changelog: string
  /** Undefined when switched off. */
  docs?: string
  archives?: string
  plans?: string
  /** The folders of its zones. */
  zones: string[]
}

export interface Layout {
  /** Parents before their children; the first is the root. */
  levels: [Level, ...Level[]]
  levelOf(path: string): Level
  /** Matches what the settings and the blocks leave out of everything. */
  isLeftOut: Matcher
  /** It is an agent's home, whose skills are all in use wherever they lie. */
  isHome?: boolean
}

export interface Doc {
  repo: Repo
  path: string
  roles: Role[]
  level: Level
  /** The folder of the skill that holds it. */
  skill?: string
  /** Its row in the table of what agents load. */
  kind?: DocumentKind
  /** It is read without having been asked for, so its findings are warnings at most. */
  advisory?: boolean
  /** For each agent that imports it or reads its imports: how many more hops that agent follows from here. */
  hopsLeft?: Partial<Record<AgentId, number>>
  facts: Facts
}

/** Everything that a rule may look at. */
export interface Repo extends Layout {
  tree: Tree
  history: History
  settings: Settings
  docs: Doc[]
  /** Follows a symlink to the document that it names. */
  doc(path: string): Doc | undefined
  /** For documents, and for the Markdown files that they link into. */
  anchorsOf(path: string): string[] | undefined
  /** The days after which a page's check is old. */
  staleness: number
}
