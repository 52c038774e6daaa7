import type {Doc} from './repo.js'

export interface MemoryEntry {
  line: number
  text: string
  /** The title of the section that it stands in. */
  heading: string
}

export interface MemoryFile {
  path: string
  /** Notes about the machine, about the user, or the agent's identity. */
  kind: 'memory' | 'user' | 'soul'
  /** It is kept for one project, so project facts are at home in it. */
  perProject?: boolean
  /** Against each limit that its platform sets. */
  sizes: {amount: number; limit: number; unit: 'characters' | 'lines' | 'bytes'}[]
  /** With secrets blanked out. */
  entries: MemoryEntry[]
  digest: string
}

export interface AgentSkill {
  doc: Doc
  /** It was not bundled with the agent or installed from elsewhere. */
  own: boolean
  pinned: boolean
  /** When it was last used, viewed, patched or created, where the platform records that. */
  lastActive?: string
}

/** One agent's home, as the memory rules see it. Paths are absolute. */
export interface AgentView {
  platform: string
  today: string
  memories: MemoryFile[]
  skills: AgentSkill[]
  /** The digest of SOUL.md that the last close saw. */
  soulAtLastClose?: string
  /** Undefined when it cannot be told. `from` is the file that a relative path is written in. */
  exists(written: string, from: string): boolean | undefined
}
