import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {type Result, done} from './receipt.js'

/** What the calls with one id have done, so that the next repeats nothing and retries the rest. */
export class Attempt {
  /** `steps` is this id's part of the record, and `save` writes the record. */
  constructor(
    private readonly steps: Record<string, string>,
    private readonly save: () => void
  ) {}

  /** The day on which this id closed. */
  get closedOn(): string | undefined {
    return this.steps.closed
  }

  recall(key: string): string | undefined {
    return this.steps[key]
  }

  note(key: string, value: string): void {
    this.steps[key] = value
    this.save()
  }

  /** A step runs again when its content was corrected, or when its file is back to what it was `before` the step. */
  async once(key: string, content: unknown, work: () => Promise<Result>, before?: string): Promise<Result> {
    const [stamp, state] = [digest(JSON.stringify(content)), before === undefined ? '' : digest(before)]
    const [doneStamp, doneState] = this.steps[key]?.split(' ') ?? []
    if (doneStamp === stamp && (!state || doneState !== state))
      return done(say({en: 'by an earlier call with this id', fr: 'par un appel précédent avec cet identifiant'}))
    const result = await work()
    if (result.status === 'done') this.note(key, `${stamp} ${state}`)
    return result
  }
}
