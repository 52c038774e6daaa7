import type {ConventionMode, Finding, LevelInfo, Report, Skipped, Summary} from '../model.js'
import {childrenOf} from '../levels/children.js'
import type {Layout, Level, Repo} from '../repo/repo.js'
import type {Workspace} from './workspace.js'
import {diskReader} from '../snapshot/disk.js'
import {unique} from '../support/collections.js'
import {readableText} from '../support/encoding.js'
import {say} from '../support/locale.js'
import {isWithin, shownFolder} from '../support/paths.js'
import {compareText, count, listed, quote, shellWord} from '../support/text.js'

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

function notesFor({here, scope}: Workspace, repo: Repo, {convention, isGate, tolerated}: Outcome): string[] {
  const notes: string[] = []
  const child = !scope && here ? repo.levelOf(here) : undefined
  if (child?.parent)
    notes.push(
      say({
        en: `This judged the whole repository, not only ${quote(child.root)}. For that level alone, add \`--root\` with its folder.`,
        fr: `Tout le dépôt a été vérifié, pas seulement ${quote(child.root)}. Pour ce seul niveau, ajoutez \`--root\` suivi de son dossier.`
      })
    )
  if (isGate) return notes
  if (tolerated)
    notes.push(
      say({
        en: `The baseline tolerates ${count(tolerated, 'finding')}. \`cloture check --no-baseline\` shows all.`,
        fr: `La baseline tolère ${count(tolerated, 'problème')}. \`cloture check --no-baseline\` affiche tout.`
      })
    )
  if (
    convention !== 'off' &&
    !repo.levelOf(scope).adopted &&
    !repo.levels.some(({root, adopted}) => adopted && isWithin(root, scope))
  ) {
    notes.push(
      say({
        en: 'The convention is not adopted here, so its rules for the task list, changelog and docs did not run. `cloture init` lays it down.',
        fr: 'La convention n’est pas adoptée ici : ses règles sur les tâches, le journal et les fiches n’ont pas été appliquées. `cloture init` la met en place.'
      })
    )
  }
  return notes
}

/** A name that no rule reads must not look as if it had passed. */
function unreadNotes({docs, tree}: Repo, only: readonly string[]): string[] {
  const unread = only.filter((named) => !docs.some(({path}) => isWithin(path, tree.realPath(named) ?? named)))
  const names = listed(unique(unread).map((path) => quote(shownFolder(path))))
  const note = say({
    en: `No rule reads ${names}. To have a document checked, list it under \`include\` in .cloture.json.`,
    fr: `Aucune règle ne lit ${names}. Pour faire vérifier un document, ajoutez-le à \`include\` dans .cloture.json.`
  })
  return unread.length ? [note] : []
}

/** After `--fix` or an edit, the index still holds the fault, and the advice would be the same again. */
function unstagedNotes({root}: Workspace, {tree}: Repo, findings: readonly Finding[]): string[] {
  const read = diskReader(root)
  const paths = unique(findings.filter(({severity, line}) => severity === 'error' && line).map(({path}) => path))
  const edited = paths.filter((path) => {
    const content = read(tree.snapshot.storedPath(path))
    return Buffer.isBuffer(content) && readableText(content) !== tree.text(path)
  })
  return edited.length
    ? [
        say({
          en: `This judged what is staged. If your other edits to ${listed(edited.map(quote))} mend it, stage them with \`git add\`.`,
          fr: `C’est l’index qui a été vérifié. Si vos autres modifications de ${listed(edited.map(quote))} corrigent le problème, ajoutez-les avec \`git add\`.`
        })
      ]
    : []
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
