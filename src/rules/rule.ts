import type {ExceptionType} from '../convention/block.js'
import type {Edit, Evidence, Finding, Severity, Size, Skipped} from '../model.js'
import type {AgentView} from '../repo/agent-view.js'
import type {Doc, Repo, Role} from '../repo/repo.js'
import type {Loosening} from './safety/loosening.js'
import {type Message, say} from '../support/locale.js'

/** What a rule reports. The engine adds the rest of a finding. */
export interface Problem {
  subject: string
  message: string
  line?: number
  column?: number
  /** The column after its last character, on the same line. Without it, the finding runs to the end of its line. */
  endColumn?: number
  evidence?: Evidence
  /** When it differs from the rule's own. */
  severity?: Severity
  fix?: Edit
  size?: Size
  /** The file that it is about, which an `exceptions` glob may name instead of the document. */
  target?: string
}

export type PlacedProblem = Problem & {path: string}

/** A commit, a branch or a pull request, seen as the states before and after it. */
export interface Change {
  base: Repo
  head: Repo
  /** Where a file of the base is at the head. Undefined when it was deleted. */
  follow(path: string): string | undefined
  /** For each settings file that the change relaxes: how, and the findings that this hides. */
  loosenings: (Loosening & {hidden: Finding[]})[]
}

/** File contents by path. `null` deletes a file, and `«…»` stands for something that cannot be printed. */
export type FileMap = Record<string, string | null>

/** A small repository. It is both a test and the rule's page in `cloture explain`. */
export interface Example {
  files: FileMap
  /** A later commit. */
  then?: FileMap
  daysLater?: number
}

export const families = [
  'Pillars',
  'Archives',
  'Levels',
  'Docs',
  'References',
  'Skills',
  'Loading',
  'Safety',
  'Memory'
] as const

/** A rule touches no disk, process or clock: it looks only at what it is handed. */
export interface Rule {
  id: string
  family: (typeof families)[number]
  severity: Severity
  /** Completes "Fires when…". */
  summary: string
  /** Why it matters, and what to know. */
  details: string
  bad: Example
  good: Example
  /** It applies only in levels that have adopted the convention. */
  adoptedOnly?: boolean
  /** The type under `exceptions` in the convention block that lifts it. */
  exception?: ExceptionType
  /**
   * What it cannot do without full history. With `all` it does not run then. That is told only where it has a document
   * to look at: one of its roles, or one that `concerns` picks, without reading its facts.
   */
  needsHistory?: 'all' | {part: Message; concerns?(doc: Doc): boolean}
  /** What it leaves unchecked in a repository that is past one of the limits. */
  leavesOut?(repo: Repo): Omit<Skipped, 'rule'> | undefined
  /** It counts from the date of HEAD, so it cannot run outside git. */
  needsToday?: boolean
  /** It tests what a text asserts. Such a finding follows its line into another file, and is proved by old files. */
  checksClaims?: boolean
  /** Its severity says how much history proves, so a higher one does not make a finding new. */
  severityIsEvidence?: boolean
  /** Settings may raise its severity, and nothing may lower or silence it. */
  mandatory?: boolean
  /** It is the one rule that reports an empty file of its roles. */
  checksEmpty?: boolean
  /** The documents that `document` is called for. */
  roles?: readonly Role[]
  document?(doc: Doc): Iterable<Problem>
  /** Called for every file that is read, even an unreadable one. No comment can silence what it finds. */
  file?(doc: Doc, ruleIds: readonly string[]): Iterable<Problem>
  /** For findings that belong to no file that is read. */
  repository?(repo: Repo): Iterable<PlacedProblem>
  change?(change: Change): Iterable<PlacedProblem>
  /** Whether a warning that a change brings is an error, because git shows what that change broke. */
  blocks?(finding: Finding, change: Pick<Change, 'base' | 'head' | 'follow'>): boolean
  agent?(view: AgentView): Iterable<PlacedProblem>
}

/** The documents whose references are claims. */
export const presentTense: Role[] = [
  'map',
  'zone-map',
  'todos',
  'page',
  'docs-index',
  'instructions',
  'prompt',
  'memory',
  'skill',
  'skill-page',
  'included'
]

/** For `needsHistory`, of a rule with claims that count only with proof. */
export const forProof = {part: {en: 'proving that a claim once held', fr: 'prouver qu’une affirmation a été vraie'}}

export const skillFiles: Role[] = ['skill', 'skill-page', 'skill-asset']

export const fixAdvice = (): string => say({en: 'Run `cloture check --fix`.', fr: 'Lancez `cloture check --fix`.'})

export function sizeIn(unit: string, amount: number): Size {
  return {unit, amounts: {[unit]: amount}}
}
