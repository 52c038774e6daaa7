import type {Point} from '../model.js'
import type {AgentId} from './agents.js'

/** Something that was written for an agent and does not reach it. */
export interface LoadFault extends Partial<Point> {
  path: string
  subject: string
  agent: AgentId
  /** One sentence each: what the agent does, and what to do about it. */
  why: string
  remedy: string
  /** The rest of the file does load. */
  partial?: boolean
}
