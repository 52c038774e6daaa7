import type {ConventionMode, Finding, LevelInfo, Report, Skipped, Summary} from '../model.js'
import {childrenOf} from '../levels/children.js'
import type {Layout, Level, Repo} from '../repo/repo.js'
import type {Workspace} from './workspace.js'
import {isWithin, shownFolder} from '../support/paths.js'
import {compareText, shellWord} from '../support/text.js'
import {notesFor, unreadNotes, unstagedNotes} from './notes.js'

export interface Outcome {
  findings: Finding[]
  preexisting: number
  skipped: Skipped[]
  /** The files and folders that the check was given, and a test for what lies in them. */
  only: readonly string[] | undefined
  isNamed(path: string): boolean
  convention: ConventionMode
  staged: boolean
  /** It runs in a hook or on a change, where advice on setting up would be repeated at every commit. */
  isGate: boolean
  /** How many findings the baseline hides. */
  tolerated: number
}

export function sortFindings(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (left, right) =>
      compareText(left.path, right.path) ||
      (left.line ?? 0) - (right.line ?? 0) ||
      (left.column ?? 0) - (right.column ?? 0) ||
      compareText(left.rule, right.rule) ||
      compareText(left.subject, right.subject)
  )
}

export function summarize(findings: readonly Finding[], rest: Pick<Summary, 'preexisting' | 'files'>): Summary {
  const amount = (wanted: Finding['severity']): number => findings.filter(({severity}) => severity === wanted).length
  return {errors: amount('error'), warnings: amount('warning'), notices: amount('notice'), ...rest}
}

export function blocks({errors, warnings}: Summary, strict: boolean): boolean {
  return errors > 0 || (strict && warnings > 0)
}

export function describeLevels(layout: Layout, scope = ''): LevelInfo[] {
  const commandFor = (folder: string, level?: Level): string => {
    const hasNested = level && childrenOf(layout, level).some(({kind}) => kind === 'level')
    return `cloture check --root ${shellWord(folder.startsWith('-') ? `./${folder}` : shownFolder(folder))}${hasNested ? ' --no-nested' : ''}`
  }
  const all = layout.levels.flatMap((level): LevelInfo[] => {
    const {root, adopted, map, parent} = level
    const zones = childrenOf(layout, level).filter(({kind}) => kind === 'zone')
    return [
      {
        path: shownFolder(root),
        kind: 'level',
        adopted,
        map,
        ...(parent && {parent: shownFolder(parent.root)}),
        command: commandFor(root, level)
      },
      ...zones.map((zone): LevelInfo => ({
        path: zone.root,
        kind: 'zone',
        adopted,
        map: zone.map,
        parent: shownFolder(root),
        command: commandFor(zone.root)
      }))
    ]
  })
  return all.filter(({path}) => isWithin(path, scope))
}

export function buildReport(workspace: Workspace, repo: Repo, outcome: Outcome): Report {
  const {findings, preexisting, skipped, only, isNamed, staged} = outcome
  const {snapshot} = repo.tree
  const asStored = (finding: Finding): Finding => ({
    ...finding,
    path: snapshot.storedPath(finding.path),
    ...(finding.fix && {fix: {...finding.fix, path: snapshot.storedPath(finding.fix.path)}})
  })
  const sorted = sortFindings(findings).map(asStored)
  const files = repo.docs.filter(({path}) => isWithin(path, workspace.scope) && isNamed(path)).length
  return {
    version: 1,
    findings: sorted,
    skipped,
    summary: summarize(sorted, {preexisting, files}),
    levels: describeLevels(repo, workspace.scope),
    notes: [
      ...(only ? unreadNotes(repo, only) : notesFor(workspace, repo, outcome)),
      ...(staged ? unstagedNotes(workspace, repo, findings) : [])
    ]
  }
}
