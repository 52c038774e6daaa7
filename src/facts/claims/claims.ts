import type {Link} from '../../markdown/links.js'
import type {Point} from '../../model.js'
import type {Doubts} from './tone.js'

type Claim = Point & Doubts

export interface PathClaim extends Claim {
  /** As written, without a line number or a symbol after it. */
  text: string
  /** Folders that the headings and list items above it name, nearest first. */
  under?: string[]
  /** What follows the path to cite lines, such as `:12-30`. */
  lines?: string
}

export interface TreeEntry extends Claim {
  text: string
  /** The index of the entry that it is drawn under. */
  parent?: number
  /** It is drawn, but its comment says that it is gone or still to come. */
  excused?: boolean
}

export interface DrawnTree {
  entries: TreeEntry[]
  /** The first entry holds all the others, and may be named unlike its folder. */
  rooted: boolean
  under?: string[]
}

export interface SymbolClaim extends Claim {
  name: string
  /** The indexes of the paths that it is cited with. */
  paths: number[]
}

export type Runner = 'npm' | 'pnpm' | 'yarn' | 'bun' | 'make' | 'just'

export interface CommandClaim extends Claim {
  runner: Runner
  name: string
  /** Where a `cd` or an option runs it. */
  folder?: string
}

/** What the present-tense text of a document asserts about its repository. */
export interface Claims {
  paths: PathClaim[]
  links: (Link & Claim)[]
  trees?: DrawnTree[]
  symbols?: SymbolClaim[]
  commands?: CommandClaim[]
  imports?: PathClaim[]
}
