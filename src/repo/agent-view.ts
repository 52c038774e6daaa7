import type {Doc} from './repo.js'

export interface MemoryEntry {
  line: number
  text: string
  /** The title of the section that it stands in. */
  heading: string
}

export interface MemoryFile {
  path: string
  /** Notes about the machine, notes about the user, the agent's identity, or what it is told to do. */
  kind: 'memory' | 'user' | 'soul' | 'instructions'
  /** It is kept for one project, so project facts are at home in it. */
  perProject?: boolean
  /** Against each limit that its platform sets. */
  sizes: {amount: number; limit: number; unit: 'characters' | 'lines' | 'bytes'}[]
  /** With secrets blanked out. */
  entries: MemoryEntry[]
  digest: string
}

/** A memory file through which the agent finds the notes beside it. */
export interface MemoryIndex {
  path: string
  /** Undefined when the index was never written. */
  doc?: Doc
  notes: Doc[]
}

export interface AgentSkill {
  doc: Doc
  /** It was not bundled with the agent or installed from elsewhere. */
  own: boolean
  pinned: boolean
  /** When it was last used, viewed, patched or created, where the platform records that. */
  lastActive?: string
  /** How long it may go unused, where the platform retires such skills. */
  idleDays?: number
}

/** One agent's home, as the memory rules see it. Paths are absolute. */
export interface AgentView {
  platform: string
  today: string
  memories: MemoryFile[]
  /** What the platform loads of them all together. */
  totalCharacters?: number
  indexes: MemoryIndex[]
  skills: AgentSkill[]
  /** The digest of SOUL.md that the last close saw. */
  soulAtLastClose?: string
  /** Undefined when it cannot be told. `from` is the file that a relative path is written in. */
  exists(written: string, from: string): boolean | undefined
}
