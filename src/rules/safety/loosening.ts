import type {ConventionBlock} from '../../convention/block.js'
import type {ConventionMode, Severity} from '../../model.js'
import {say} from '../../support/locale.js'
import {shownFolder} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Level, Repo} from '../../repo/repo.js'
import {type RuleLevels, type Settings, settingsFile, severityRank} from '../../settings/settings.js'

/** How a change relaxes one settings file. */
export interface Loosening {
  path: string
  line?: number
  /** Steps that weaken the gate whatever they hide today. */
  steps: string[]
  /** Layout and size settings, which are worth a word only when they hide something. */
  quietSteps: string[]
  /** The head's settings with these steps undone. */
  settings: Settings
  adjustBlock?: (block: ConventionBlock, root: string) => ConventionBlock
}

export interface RuleDefaults {
  id: string
  severity: Severity
  mandatory?: boolean
}
const modeRank: Record<ConventionMode, number> = {off: 0, auto: 1, required: 2}

function added<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const known = new Set(before.map((item) => JSON.stringify(item)))
  return after.filter((item) => !known.has(JSON.stringify(item)))
}

function lowered(before: Settings, after: Settings, rules: readonly RuleDefaults[]): string[] {
  const globs = new Set([before, after].flatMap(({overrides}) => overrides.flatMap(({files}) => files)))
  const levelsFor = ({rules: all, overrides}: Settings, glob?: string): RuleLevels =>
    overrides.reduce(
      (levels, {files, rules: own}) => (glob !== undefined && files.includes(glob) ? {...levels, ...own} : levels),
      all
    )
  return rules.flatMap(({id, severity}) => {
    const stepAt = (glob?: string): string | undefined => {
      const [old, now] = [levelsFor(before, glob)[id] ?? severity, levelsFor(after, glob)[id] ?? severity]
      if (severityRank[now] >= severityRank[old]) return undefined
      const where = glob === undefined ? '' : say({en: ` for ${quote(glob)}`, fr: ` pour ${quote(glob)}`})
      return now === 'off'
        ? say({en: `switches off ${quote(id)}${where}`, fr: `désactive ${quote(id)}${where}`})
        : say({en: `lowers ${quote(id)} to ${now}${where}`, fr: `abaisse ${quote(id)} à ${now}${where}`})
    }
    return stepAt() ?? [...globs].flatMap((glob) => stepAt(glob) ?? [])
  })
}

function ofSettings(before: Settings, after: Settings, rules: readonly RuleDefaults[]): Loosening {
  const fingerprints = ({allow}: Settings): string[] => allow.map(({fingerprint}) => fingerprint)
  const steps = [
    ...lowered(before, after, rules),
    ...added(before.ignore, after.ignore).map((glob) =>
      say({en: `ignores ${quote(glob)}`, fr: `ignore ${quote(glob)}`})
    ),
    ...added(fingerprints(before), fingerprints(after)).map((fingerprint) =>
      /^[\da-f]{16}$/.test(fingerprint)
        ? say({en: `allows ${quote(fingerprint)}`, fr: `autorise ${quote(fingerprint)}`})
        : say({en: 'allows a finding', fr: 'autorise un problème'})
    ),
    ...(after.baseline && after.baseline !== before.baseline
      ? [say({en: `sets the baseline to ${quote(after.baseline)}`, fr: `fixe \`baseline\` à ${quote(after.baseline)}`})]
      : []),
    ...(modeRank[after.convention] < modeRank[before.convention]
      ? [say({en: `sets \`convention\` to ${after.convention}`, fr: `fixe \`convention\` à ${after.convention}`})]
      : [])
  ]
  const quietSteps = added(after.include, before.include).map((glob) =>
    say({en: `stops including ${quote(glob)}`, fr: `cesse d’inclure ${quote(glob)}`})
  )
  // Pinning a rule that has two severities to the lower one, or reordering overrides, shows only in what it hides.
  const severities = ({rules: all, overrides}: Settings): string => JSON.stringify([all, overrides])
  if (steps.length === 0 && severities(before) !== severities(after))
    quietSteps.push(say({en: 'alters the severities of rules', fr: 'modifie la gravité de certaines règles'}))
  return {path: settingsFile, steps, quietSteps, settings: before}
}

const listKeys = [
  ['ignorer', 'ignored'],
  ['exceptions', 'exceptions']
] as const
const quietKeys = [
  ['piliers', 'pillars'],
  ['docs', 'docs'],
  ['archives', 'archives'],
  ['plans', 'plans'],
  ['seuils', 'thresholds'],
  ['ajourne', 'deferred'],
  ['ecarts', 'deviations']
] as const

function ofBlock(head: Repo, level: Level, old: Level | undefined): Loosening[] {
  const {block, blockPath} = level
  if (!block || !blockPath) return []
  const before = old?.block
  const entries = listKeys.flatMap(([key, field]) =>
    added<string | string[]>(before?.[field] ?? [], block[field]).map((entry) => {
      const written = quote(`${key}: ${[entry].flat().join('=')}`)
      return {key, step: say({en: `adds ${written}`, fr: `ajoute ${written}`})}
    })
  )
  const valueIn = (side: ConventionBlock | undefined, field: keyof ConventionBlock): unknown =>
    side ? side[field] : field !== 'pillars' && Array.isArray(block[field]) ? [] : undefined
  const changed = old?.adopted
    ? quietKeys.filter(([, field]) => JSON.stringify(valueIn(before, field)) !== JSON.stringify(block[field]))
    : []
  const undone = Object.fromEntries([...listKeys, ...changed].map(([, field]) => [field, valueIn(before, field)]))
  return [
    {
      path: blockPath,
      line: block.lines[entries[0]?.key ?? changed[0]?.[0] ?? ''],
      steps: entries.map(({step}) => step),
      quietSteps: changed.map(([key]) =>
        say({
          en: `alters ${quote(key)} in the convention block`,
          fr: `modifie ${quote(key)} dans le bloc de convention`
        })
      ),
      settings: head.settings,
      adjustBlock: (found, root) => (root === level.root ? {...found, ...undone} : found)
    }
  ]
}

function ofAdoption(
  head: Repo,
  level: Level,
  old: Level | undefined,
  isDeleted: (path: string) => boolean
): Loosening[] {
  const {map, todos, imposed, root} = level
  if (!imposed || !old?.adopted || old.imposed) return []
  // Deleting a pillar is an error of its own.
  if ([old.map, old.todos, old.changelog].some(isDeleted)) return []
  const folder = quote(shownFolder(root))
  const step = say({
    en: `ends the convention in ${folder}, where neither a convention block nor a resume block is left`,
    fr: `met fin à la convention dans ${folder}, où il ne reste ni bloc de convention ni bloc de reprise`
  })
  return [{path: old.block ? map : todos, steps: [step], quietSteps: [], settings: head.settings}]
}

/** `before` is the base's own `.cloture.json`. `counterpart` finds the base's level for one of the head's. */
export function findLoosenings(
  head: Repo,
  before: Settings,
  counterpart: (level: Level) => Level | undefined,
  isDeleted: (path: string) => boolean,
  rules: readonly RuleDefaults[]
): Loosening[] {
  const all = [
    ofSettings(before, head.settings, rules),
    ...head.levels.flatMap((level) => [
      ...ofBlock(head, level, counterpart(level)),
      ...ofAdoption(head, level, counterpart(level), isDeleted)
    ])
  ]
  return all.filter(({steps, quietSteps}) => steps.length + quietSteps.length > 0)
}
