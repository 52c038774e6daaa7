import type {Finding, Severity} from '../model.js'
import {isReadable, linesOf} from '../repo/docs.js'
import type {Doc, Level, Repo} from '../repo/repo.js'
import {type Settings, severityRank} from '../settings/settings.js'
import {weakMemoize} from '../support/collections.js'
import {UserError, messageOf} from '../support/errors.js'
import {settingMatcher} from '../support/globs.js'
import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {shownFolder} from '../support/paths.js'
import {quote} from '../support/text.js'
import type {PlacedProblem, Problem, Rule} from './rule.js'

export function canRun(rule: Rule, {history}: Repo): boolean {
  return rule.needsHistory !== 'all' || !history.gap
}

export function findingsIn(rule: Rule, doc: Doc): Finding[] {
  const {repo, path, roles, level} = doc
  const applies =
    rule.roles?.some((role) => roles.includes(role)) &&
    (isReadable(doc) || (rule.checksEmpty && doc.facts.blank)) &&
    (level.adopted || !rule.adoptedOnly) &&
    canRun(rule, repo)
  return applies ? collect(rule, repo, () => rule.document?.(doc), path) : []
}

/** Runs one of a rule's methods, and passes what it reports through the settings. A crash stops the run. */
export function collect(
  rule: Rule,
  repo: Repo,
  run: () => Iterable<Problem | PlacedProblem> | undefined,
  path = ''
): Finding[] {
  const findings: Finding[] = []
  try {
    for (const problem of run() ?? []) {
      const finding = toFinding(rule, repo, {path, ...problem})
      if (finding) findings.push(finding)
    }
  } catch (error) {
    if (error instanceof UserError) throw error
    const remedy = say({
      en: 'This is a fault in cloture-agent: please report it. Until then, switch the rule off in .cloture.json.',
      fr: 'C’est un défaut de cloture-agent : merci de le signaler. D’ici là, désactivez la règle dans .cloture.json.'
    })
    throw new UserError(
      say({
        en: `The rule ${rule.id} crashed${path ? ` on ${quote(path)}` : ''}: ${messageOf(error)}. ${remedy}`,
        fr: `La règle ${rule.id} a planté${path ? ` sur ${quote(path)}` : ''} : ${messageOf(error)}. ${remedy}`
      }),
      {cause: error}
    )
  }
  return findings
}

const overridesOf = weakMemoize(({overrides}: Settings) =>
  overrides.map(({files, rules}) => ({matches: settingMatcher(files), rules}))
)

const exceptionsOf = weakMemoize(({block, root}: Level) =>
  (block?.exceptions ?? []).map(([type, glob]) => ({type, matches: settingMatcher([glob], root)}))
)

function configuredSeverity(rule: Rule, settings: Settings, path: string): Severity | 'off' | undefined {
  const override = overridesOf(settings).findLast(({matches, rules}) => rules[rule.id] && matches(path))
  const configured = override?.rules[rule.id] ?? settings.rules[rule.id]
  return rule.mandatory && configured && severityRank[configured] < severityRank[rule.severity] ? undefined : configured
}

/** Settings have the last word on a severity, and an advisory document never blocks. */
export function mayRaise(rule: Rule, repo: Repo, {path, severity}: Finding): boolean {
  return severity === 'warning' && !configuredSeverity(rule, repo.settings, path) && !repo.doc(path)?.advisory
}

export function isSwitchedOff(rule: Rule, {rules, overrides}: Settings): boolean {
  return (
    !rule.mandatory &&
    rules[rule.id] === 'off' &&
    overrides.every((override) => (override.rules[rule.id] ?? 'off') === 'off')
  )
}

function isExcepted(rule: Rule, level: Level | undefined, paths: string[]): boolean {
  if (!level) return false
  return (
    exceptionsOf(level).some(({type, matches}) => type === rule.exception && paths.some(matches)) ||
    isExcepted(rule, level.parent, paths)
  )
}

function endOf(repo: Repo, {path, column = 1, endColumn}: PlacedProblem, line: number): Partial<Finding> {
  const doc = endColumn === undefined ? repo.doc(path) : undefined
  const end = endColumn ?? (doc ? (linesOf(doc)[line - 1]?.trimEnd().length ?? 0) + 1 : column)
  return {endLine: line, endColumn: Math.max(column, end)}
}

function toFinding(rule: Rule, repo: Repo, problem: PlacedProblem): Finding | undefined {
  const {path, subject, message, line, column, fix, size, target, evidence} = problem
  const level = repo.levelOf(path)
  const wanted = configuredSeverity(rule, repo.settings, path) ?? problem.severity ?? rule.severity
  const severity = wanted === 'error' && repo.doc(path)?.advisory ? 'warning' : wanted
  const fingerprint = digest(`${rule.id}\0${path}\0${subject}`)
  const isSilenced =
    (rule.adoptedOnly && !level.adopted) ||
    repo.isLeftOut(path) ||
    isExcepted(rule, level, target === undefined ? [path] : [path, target]) ||
    repo.settings.allow.some((allowed) => allowed.fingerprint === fingerprint)
  if (severity === 'off' || (isSilenced && !rule.mandatory)) return undefined
  const place = line === undefined ? {} : {line, column: column ?? 1, ...endOf(repo, problem, line)}
  const extras = {...(fix && {fix}), ...(size !== undefined && {size}), ...(evidence && {evidence})}
  return {
    rule: rule.id,
    severity,
    path,
    ...place,
    subject,
    fingerprint,
    message,
    level: shownFolder(level.root),
    fixable: Boolean(fix),
    ...extras
  }
}
