import type {Field, FrontMatter, Glob} from '../facts/front-matter.js'
import type {Doc} from '../repo/repo.js'
import type {KindRow} from './kinds.js'

/** When an agent brings a rule in: always, for files that match, when its description fits, or only when asked to. */
export type When = 'always' | 'globs' | 'described' | 'by-hand' | 'never'

/** Why front matter does not do what it says. `key` is the one at fault, and `needs` is what it lacks. */
export interface ScopeFault {
  kind: 'late' | 'unclosed' | 'invalid' | 'tab' | 'wrong-key' | 'empty' | 'lacks' | 'unknown-value'
  line: number
  key?: string
  needs?: string
}

export interface Attachment {
  when: When
  globs: Glob[]
  fault?: ScopeFault
}

type Fields = Partial<FrontMatter['fields']>
type Reading = When | [When, ScopeFault]

const lacks = (key: string, {line, text}: Field, needs: string): ScopeFault => ({
  kind: 'lacks',
  line,
  key: `${key}: ${text}`,
  needs
})

/** For the agents in which one key names the mode, and each mode needs keys of its own. */
function byMode(fields: Fields, key: string, modes: Record<string, [When, ...string[]]>): Reading | undefined {
  const mode = fields[key]
  if (!mode?.text) return undefined
  const [when, ...needed] = Object.hasOwn(modes, mode.text) ? (modes[mode.text] ?? []) : []
  if (!when) return ['by-hand', {kind: 'unknown-value', line: mode.line, key, needs: Object.keys(modes).join(', ')}]
  const missing = needed.find((name) => !(fields[name]?.globs?.length ?? fields[name]?.text))
  return missing ? ['by-hand', lacks(key, mode, missing)] : when
}

const described = ({description}: Fields): When => (description?.text ? 'described' : 'by-hand')
const emptyList = (when: When, paths: Field | undefined): Reading =>
  paths && /^\[\s*\]$/.test(paths.text) ? [when, {kind: 'empty', line: paths.line}] : 'always'

/** How each kind of rule is read. `strict` ones lose all their front matter to faulty YAML. */
const readers: Record<string, {strict?: string[]; read(fields: Fields, isScoped: boolean): Reading}> = {
  'claude-rule': {strict: ['invalid'], read: ({paths}, isScoped) => (isScoped ? 'globs' : emptyList('always', paths))},
  'claude-skill': {strict: ['invalid'], read: (_, isScoped) => (isScoped ? 'globs' : 'always')},
  'cline-rule': {
    strict: ['invalid', 'repaired'],
    read: ({paths}, isScoped) => (isScoped ? 'globs' : emptyList('never', paths))
  },
  'cursor-rule': {
    read: (fields, isScoped) =>
      fields.alwaysApply?.text === 'true' ? 'always' : isScoped ? 'globs' : described(fields)
  },
  'copilot-rule': {read: (fields, isScoped) => (isScoped ? 'globs' : described(fields))},
  'windsurf-rule': {
    read: (fields) =>
      byMode(fields, 'trigger', {
        always_on: ['always'],
        glob: ['globs', 'globs'],
        model_decision: ['described', 'description'],
        manual: ['by-hand']
      }) ?? 'by-hand'
  },
  'kiro-rule': {
    read: (fields, isScoped) =>
      byMode(fields, 'inclusion', {
        always: ['always'],
        fileMatch: ['globs', 'fileMatchPattern'],
        auto: ['described', 'name', 'description'],
        manual: ['by-hand']
      }) ??
      (isScoped && fields.fileMatchPattern
        ? [
            'always',
            {kind: 'lacks', line: fields.fileMatchPattern.line, key: 'fileMatchPattern', needs: 'inclusion: fileMatch'}
          ]
        : 'always')
  }
}

const isEverything = ({text}: Glob): boolean => /^(?:\*\*\/)?\*{1,2}$/.test(text)

/** When a document of this kind loads, going by its front matter. */
export function attachmentOf({id, scopeKey = ''}: KindRow, {facts: {frontMatter}}: Pick<Doc, 'facts'>): Attachment {
  const reader = readers[id]
  if (!reader) return {when: 'always', globs: []}
  const read = (fields: Fields): Attachment => {
    const globs = fields[scopeKey]?.globs ?? []
    const [when, fault] = [reader.read(fields, globs.length > 0)].flat() as [When, ScopeFault?]
    // Claude Code takes a lone `**` for no scope at all.
    const isUnscoped = id === 'claude-rule' && globs.every(({text}) => text === '**')
    return {when: isUnscoped ? 'always' : when, globs: when === 'globs' && !isUnscoped ? globs : [], fault}
  }
  const {fields = {}, fault} = frontMatter ?? {}
  const meant = read(fields)
  if (fault && (fault.kind === 'late' || fault.kind === 'unclosed' || reader.strict?.includes(fault.kind))) {
    const real = read({})
    const kind = fault.kind === 'repaired' ? 'invalid' : fault.kind
    return real.when === meant.when ? real : {...real, fault: {kind, line: fault.line}}
  }
  // Claude Code repairs `[**/*.ts]` into one text, brackets and all.
  const scope = fields[scopeKey]
  if (id === 'claude-rule' && scope?.line === fault?.line && scope?.text.startsWith('['))
    return {when: 'never', globs: [], fault: {kind: 'invalid', line: scope.line}}
  if (fault?.code === 'TAB_AS_INDENT' && meant.when === 'globs')
    return {...meant, fault: {kind: 'tab', line: fault.line}}

  // Another agent's key, in a file that says in no other way when it loads.
  const [key, stray] = Object.entries(fields).find(([name, {globs}]) => name !== scopeKey && globs?.length) ?? []
  const isSettled = meant.when === 'globs' || [fields.trigger, fields.inclusion].some(Boolean)
  const isMeantAlways = fields.alwaysApply?.text === 'true' || stray?.globs?.some(isEverything)
  const isLost = stray && !isSettled && !(meant.when === 'always' && isMeantAlways) && id !== 'windsurf-rule'
  return isLost ? {...meant, fault: {kind: 'wrong-key', line: stray.line, key}} : meant
}
