import type {AdrStatus} from '../convention/adr.js'
import type {ChangelogEntry} from '../convention/changelog.js'
import type {ArchiveHeader} from '../convention/archive-header.js'
import type {Language} from '../convention/labels.js'
import type {Placeholder} from '../convention/placeholders.js'
import type {ResumeBlock, Task} from '../convention/todos.js'
import type {Control} from '../markdown/controls.js'
import type {LogEntry} from '../markdown/log.js'
import type {Refusal} from '../markdown/refusal.js'
import type {Table} from '../markdown/tables.js'
import type {Point} from '../model.js'
import type {Secret, Span} from '../secrets/mask.js'
import type {Claims} from '../claims/extract.js'
import type {PageHeader} from '../convention/page-header.js'
import type {AgentSettings} from './agent-settings.js'
import type {FrontMatter} from './front-matter.js'
import type {ScannerTrigger} from './scanner-triggers.js'
import type {Mention} from './mentions.js'
import type {SkillFacts} from './skill.js'

/** The parts of a Markdown file that its role calls for, or the syntax of an agent's settings. */
export type FactGroup =
  | 'anchors'
  | 'claims'
  | 'pillar'
  | 'page'
  | 'adr'
  | 'archive'
  | 'tables'
  | 'skill'
  | 'in-skill'
  | 'loading'
  | 'json'
  | 'toml'

/** What a file says. It depends on the file's content alone, is plain JSON, and holds no secret. */
export interface Facts {
  lines: number
  characters: number
  blank?: boolean
  binary?: boolean
  /** `unscanned` marks content that could not even be searched for secrets. */
  refusal?: Refusal & {unscanned?: boolean}
  secrets?: Secret[]
  secretSpans?: Span[]
  hiddenText?: (Point & {kind: string; isInert?: boolean})[]
  homePaths?: (Point & {home: string})[]
  controls?: Control[]
  anchors?: string[]
  claims?: Claims
  logEntries?: LogEntry[]
  /** Where its passages lie, as `encodeExtents` writes it. */
  extents?: string
  pillar?: PillarFacts
  page?: PageHeader
  adr?: AdrStatus
  archive?: {header?: ArchiveHeader; entryDigests?: string[]}
  tables?: Table[]
  skill?: SkillFacts
  mentions?: Mention[]
  frontMatter?: FrontMatter
  scannerTriggers?: ScannerTrigger[]
  agentSettings?: AgentSettings
}

export interface PillarFacts {
  language?: Language
  resumes: ResumeBlock[]
  tasks: Task[]
  entries: ChangelogEntry[]
  placeholders: Placeholder[]
}
