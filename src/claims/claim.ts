import type {Revision, Removal} from '../history/history.js'
import type {Witness} from '../history/written.js'
import type {Point, Severity} from '../model.js'
import type {Doc} from '../repo/repo.js'
import type {Tree} from '../snapshot/tree.js'
import type {Source} from './source.js'

/**
 * How firmly a sentence says that a thing exists, from the strongest to the weakest. `hedged` holds some word of doubt.
 * `absent` says that it is gone or still to come, and makes no claim at all.
 */
const wordings = ['plain', 'hedged', 'conditional', 'prohibited', 'example', 'toBeCreated', 'absent'] as const
export type Wording = (typeof wordings)[number]

export function weakest(...given: Wording[]): Wording {
  let found: Wording = 'plain'
  for (const wording of given)
    if (wording !== found && wordings.indexOf(wording) > wordings.indexOf(found)) found = wording
  return found
}

/** A plain claim carries no wording, which keeps the cache small. */
export const worded = (wording: Wording): Claim['wording'] => (wording === 'plain' ? undefined : wording)

/** Whether its wording is that weak, or weaker. */
export const isAsWeakAs = ({wording = 'plain'}: Claim, level: Wording): boolean => weakest(wording, level) === wording

/** Something that a document says of its repository. It is plain JSON, and depends on the document's text alone. */
export interface Claim extends Point {
  /** Exactly what stands at that point. */
  text: string
  wording?: Wording
  /** It stands in a fence, so the lines around it are no part of its sentence. */
  fenced?: boolean
}

export interface Holds {
  holds: true
  /** The file or folder that makes it true. */
  target: string
  /** It was found only by the end of its path. */
  loose?: boolean
  /** Another file fits as well. */
  ambiguous?: boolean
  /** The places that it would mean first, if they were there. */
  places?: string[]
}

export interface Fails {
  holds: false
  /** What it is worth without proof: `explicit` is an error, `likely` a warning, and `doubtful` no finding. */
  certainty: 'explicit' | 'likely' | 'doubtful'
  /** The file or folder that it is about, as far as can be told. */
  target?: string
  /** Where it was looked for. History is searched only if a path that ends in one has changed since it was written. */
  places?: string[]
  /** For a path: history is searched only if some path has ended in this. */
  sought?: string
  /** For what a file says: the text that would have to be in one of those places. */
  needle?: string
  /** A map lists it as a part of the repository. That is explicit, once git shows that the place was a real one. */
  inventoried?: boolean
  /** The path that differs from it by letter case alone. */
  miscased?: string
  /** What it leads to today, in place of the nearer file that it led to. */
  secondMatch?: Holds
}

/** The same words held in one commit, and fail since another. */
export interface Proof {
  held: Holds
  heldIn: Witness
  brokenIn: Revision
}

export interface Failure extends Fails {
  /** None for a claim that is too doubtful to be a finding. */
  severity?: Severity
  proof?: Proof
  /** How its target went, when it did. */
  removal?: Removal
  /** Where its target is now, if the document may be rewritten to say so. */
  movedTo?: string
}

/** Undefined for text that turns out to claim nothing of this repository. */
export type Verdict = Holds | Failure | undefined

export interface ClaimKind<Data extends Claim> {
  id: string
  /** Runs on today's tree and on old ones, so it looks at nothing else. */
  check(claim: Data, tree: Tree, source: Source): Holds | Fails | undefined
  /**
   * For a check that reads the claim's own document and no other path: what that has to hold for the check to pass.
   * It spares git the listing of old commits, and most documents the dating.
   */
  ownText?: string
  /** Proof is necessary, not sufficient: this tells when the text is right all the same. */
  isExempt?(claim: Data, failure: Failure, doc: Doc): boolean
  /** What a proven claim earns, where that is less than an error. */
  maxSeverity?(claim: Data, failure: Failure, doc: Doc): Severity
}
