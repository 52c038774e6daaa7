import type {Tree} from '../../snapshot/tree.js'
import type {Message} from '../../support/locale.js'
import type {Claim, Fails} from '../claim.js'
import type {Manifest} from './manifests.js'
import type {RunnerName} from './runners/index.js'

/** A word of a command, without its quotes. */
export interface Word {
  text: string
  offset: number
}

/** Its text is the name of a script, target, recipe or task. */
export interface CommandClaim extends Claim {
  runner: RunnerName
  /** The subcommand before the name, such as `run`. */
  verb?: string
  /** Each `cd`, folder option and manifest option that leads to where it runs. */
  steps?: string[]
  /** The last `cd` stood on an earlier line, and people often leave out the way back. */
  isCarried?: boolean
  /** The workspace packages that it selects. */
  packages?: string[]
  /** The words between the runner and this one, which may take it as an argument. */
  after?: string[]
}

export type Call = Word & Pick<CommandClaim, 'verb' | 'steps' | 'packages' | 'after'>

/** What one manifest lets you run. It is cached by the manifest's content. */
export interface Tasks {
  /** A `%` stands for any text. */
  names: string[]
  /** It defines names that cannot be read without running it. */
  open?: boolean
  /** Other manifests that it draws on, each with what it puts before their names. */
  includes?: {path: string; prefix?: string; isOptional?: boolean}[]
  /** Those of its names that take the next word as an argument. */
  takeArguments?: string[]
  /** For a package: its name, and the programs that it is known to have at hand. */
  package?: string
  programs?: string[]
  hasDependencies?: boolean
}

/** A kind of manifest. */
export interface Format {
  /** What it defines, and what its files are called. */
  task: Message
  file: Message
  /** The paths that a runner looks for in a folder, in order. */
  entries: string[]
  /** The nearest of these is the only one that a runner reads. */
  isPerFolder?: boolean
  /** Every file that may define a task. */
  files: RegExp
  read(text: string, path: string): Tasks
}

/**
 * What an option does. `folder`, `file`, `package` and `value` take a value. With `everywhere` the folder no longer
 * tells which manifest is meant, and with `skip` no task is run, or it need not exist.
 */
export type OptionRole = 'folder' | 'file' | 'package' | 'value' | 'everywhere' | 'skip'

export interface Runner {
  /** What starts it, besides its name in the list of runners. */
  aliases?: string[]
  format: Format
  /** Separated by spaces. */
  options: Partial<Record<OptionRole, string>>
  /** The options after a task's name are the task's own. */
  passesOptionsOn?: boolean
  /** Among the words that are no options, those that name a task. */
  callsIn(operands: Word[]): Call[]
  /** Whether the command means something other than a task, such as a file or a dependency's program. */
  meansOther?(claim: CommandClaim, manifests: Manifest[], tree: Tree): boolean
  /** What a name is worth that no manifest defines, when all of them were read in full. */
  certaintyOf(claim: CommandClaim, manifests: Manifest[]): Fails['certainty']
  /** Too few of its findings have been measured for even a proven one to block. */
  onlyWarns?: boolean
}
