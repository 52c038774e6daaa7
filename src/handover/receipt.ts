import type {Finding} from '../model.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'

export type StepName =
  'changelog' | 'resume' | 'intents' | 'corrections' | 'questions' | 'narrative' | 'example' | 'sync'

export interface Result {
  status: 'done' | 'skipped' | 'failed'
  reason?: string
}

export interface Step extends Result {
  step: StepName
  level?: string
}

export interface Receipt {
  closed: boolean
  steps: Step[]
  /** The files that were written and stay so, whether or not it closed. */
  written: string[]
  /** Errors that this work introduced. */
  introduced: Finding[]
  /** Older errors, and warnings, in the levels of the input. They fail nothing. */
  findings: Finding[]
  /** Secrets in an agent's home, and a changed SOUL.md. They fail nothing. */
  agent: Finding[]
  dryRun: boolean
  diff?: string[]
}

export const done = (reason?: string): Result => ({status: 'done', ...(reason && {reason})})
export const skipped = (reason: string): Result => ({status: 'skipped', reason})
export const failed = (reason: string): Result => ({status: 'failed', reason})
export const noneGiven = (): Result => skipped(say({en: 'none given', fr: 'rien de fourni'}))
export const leftToOrchestrator = (): Result =>
  skipped(say({en: 'it is left to the orchestrator', fr: 'cela revient à l’orchestrateur'}))

/** One step's failure is reported, and does not stop the others. */
export async function tryStep(work: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof UserError) return failed(error.message)
    throw error
  }
}
