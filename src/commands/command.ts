import {isIsoDate} from '../convention/dates.js'
import {formatJson} from '../report/json.js'
import {plainLines} from '../report/plain.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {didYouMean, listed, quote} from '../support/text.js'

export interface Option {
  /** The name of its value in the help. A switch has none. */
  value?: string
  choices?: readonly string[]
  multiple?: boolean
  help: string
}

export interface Command {
  /** What follows the command's name in its usage line. */
  operands?: {name: string; min: number; max: number}
  options: Record<string, Option>
  /** Further help, below the options. */
  notes?: string
  /** Returns the exit code. */
  run(args: Arguments): Promise<number> | number
  /** For a command whose caller must not get exit 2: tells of the fault in its own way, and returns the exit code. */
  onFault?(fault: string, argv: string[]): number
}

export const common = {
  root: {value: 'DIR', help: 'work on this folder instead of the whole repository'},
  format: {choices: ['text', 'json'], help: 'how to print the result'},
  'dry-run': {help: 'show what would change, and write nothing'},
  date: {value: 'YYYY-MM-DD', help: 'the date to use for today'},
  home: {value: 'DIR', help: "the agent's home, instead of finding it"},
  strict: {help: 'also exit 1 on warnings'}
} satisfies Record<string, Option>

export class Arguments {
  constructor(
    private readonly values: Record<string, string | boolean | (string | boolean)[] | undefined>,
    readonly operands: string[]
  ) {}

  has(name: string): boolean {
    return this.values[name] !== undefined
  }

  text(name: string): string | undefined {
    return this.list(name).at(-1)
  }

  list(name: string): string[] {
    return [this.values[name] ?? []].flat().map(String)
  }

  /** Only commands that stamp or compare a date read the clock, and only here. */
  get date(): string {
    const now = new Date()
    const date =
      this.text('date') ?? new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
    if (!isIsoDate(date))
      throw new UserError(
        say({
          en: `\`--date\` needs a real day as YYYY-MM-DD, not ${quote(date)}.`,
          fr: `\`--date\` attend une date réelle, sous la forme AAAA-MM-JJ, pas ${quote(date)}.`
        })
      )
    return date
  }

  get writing(): {root: string | undefined; date: string; dryRun: boolean} {
    return {root: this.text('root'), date: this.date, dryRun: this.has('dry-run')}
  }

  /** Prints the data as JSON, or else the lines. */
  print(data: unknown, lines: () => readonly string[]): void {
    process.stdout.write(this.text('format') === 'json' ? formatJson(data) : plainLines(lines()))
  }
}

export function requireChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throw new UserError(
      say({
        en: `${quote(name)} takes ${listed(choices, Infinity, 'or')}, not ${quote(value)}.${didYouMean(value, choices)}`,
        fr: `${quote(name)} attend ${listed(choices, Infinity, 'ou')}, pas ${quote(value)}.${didYouMean(value, choices)}`
      })
    )
}

export function requireOneBase(args: Arguments): void {
  if (args.has('staged') && args.has('base'))
    throw new UserError(
      say({
        en: '`--staged` and `--base` each choose what to compare with. Give one of them.',
        fr: '`--staged` et `--base` choisissent chacun le point de comparaison. N’en donnez qu’un.'
      })
    )
}
