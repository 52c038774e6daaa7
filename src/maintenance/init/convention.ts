import {basename} from 'node:path'
import type {Language} from '../../convention/labels.js'
import {makeLevel} from '../../documents/layout.js'
import {lint} from '../../engine/lint.js'
import {loadRepo} from '../../engine/load.js'
import type {Finding} from '../../model.js'
import type {Repo} from '../../repo/repo.js'
import {docIndex} from '../../rules/docs/doc-index.js'
import {rules} from '../../rules/index.js'
import {levelPointer} from '../../rules/levels/level-pointer.js'
import {overlaySnapshot} from '../../snapshot/overlay.js'
import {UserError} from '../../support/errors.js'
import {type Message, say} from '../../support/locale.js'
import {childOf, isWithin, nameOf, shownFolder} from '../../support/paths.js'
import {count, listed, quote} from '../../support/text.js'
import {Draft} from '../../write/draft.js'
import type {Task} from '../maintain.js'
import {pathArgument, requireCommittable} from '../requirements.js'
import {likelyLanguage, pillarNames} from './existing.js'
import {type Plan, layDown, newBlockHome} from './lay-down.js'
import {type InitOverrides, overridesForErrors, overridesForForeignFolders} from './overrides.js'

export interface ConventionOptions {
  date: string
  language?: Language
  profile?: string
  zones: string[]
  withClaude: boolean
}

function planFor({repo, workspace}: Task, options: ConventionOptions): Plan {
  const root = workspace.scope
  const known = repo.levelOf(root).root === root ? repo.levelOf(root) : makeLevel(root)
  const [map = '', todos = '', changelog = ''] = pillarNames(repo, known).map((name) => childOf(root, name))
  for (const path of [map, todos, changelog]) requireCommittable(repo, path)
  const zones = options.zones.map((zone) => pathArgument(workspace, zone))
  const unfit = zones.find((zone) => zone === root || !repo.tree.paths.hasFolder(zone))
  if (unfit !== undefined)
    throw new UserError(
      say({
        en: `\`--zone\` needs a folder with files in it, below the level: ${quote(unfit || '.')} is not one.`,
        fr: `\`--zone\` attend un dossier non vide situé sous le niveau : ${quote(unfit || '.')} n’en est pas un.`
      })
    )
  return {
    ...options,
    repo,
    zones,
    level: {...known, map, todos, changelog},
    folderName: nameOf(root) || basename(workspace.root),
    language: known.block?.language ?? options.language ?? likelyLanguage(repo, root),
    profile: options.profile
  }
}

/** Drafts once on trial to see what the rules would say, and then for good. Returns what to tell the user. */
export async function draftConvention(task: Task, options: ConventionOptions): Promise<string[]> {
  const {repo, workspace, draft} = task
  const plan = planFor(task, options)
  const {root} = plan.level
  const withDraft = ({writes}: Draft): Promise<Repo> => {
    const snapshot = overlaySnapshot(repo.tree.snapshot, new Map(writes.map(({path, after}) => [path, after])))
    return loadRepo({snapshot, history: () => Promise.resolve(repo.history)}, workspace.store, {
      settings: repo.settings
    })
  }
  const drafted = async (into: Draft, overrides: InitOverrides): Promise<Repo> => {
    await layDown(into, plan, overrides)
    // The rules' own fixes point the parent to a new level, and list the pages in the index.
    const found = lint(await withDraft(into), [levelPointer, docIndex], () => true)
    const isOurs = ({rule, level, subject}: Finding): boolean =>
      rule === docIndex.id ? level === shownFolder(root) : isWithin(subject, root)
    into.apply(found.filter(isOurs).flatMap(({fix}) => fix ?? []))
    return withDraft(into)
  }
  const errorsOf = (view: Repo): Finding[] =>
    lint(view, rules, (path) => isWithin(path, root)).filter(({severity}) => severity === 'error')
  const known = new Set(errorsOf(repo).map(({fingerprint}) => fingerprint))
  const addedErrors = (view: Repo): Finding[] => errorsOf(view).filter(({fingerprint}) => !known.has(fingerprint))

  let overrides: InitOverrides = plan.level.block ? {} : overridesForForeignFolders(repo, root)
  if (newBlockHome(plan)) {
    const trial = await drafted(new Draft(workspace.root, repo.tree.snapshot), overrides)
    overrides = {...overrides, ...overridesForErrors(trial, addedErrors(trial), root, plan.date)}
  }
  const writesBefore = draft.writes.length
  const result = await drafted(draft, overrides)
  const notes =
    draft.writes.length === writesBefore
      ? [{en: 'The convention is already laid down here.', fr: 'La convention est déjà en place ici.'}]
      : whatIsLeft(result, root, addedErrors(result))
  return [...settingNotes(plan, overrides), ...notes].map(say)
}

function settingNotes(plan: Plan, overrides: InitOverrides): Message[] {
  const hasNewBlock = newBlockHome(plan) !== undefined
  const notes = Object.entries(overrides).map(([key, {value, why}]): Message => {
    const setting = `\`${key}: ${value}\``
    return hasNewBlock
      ? {
          en: `Set ${setting} in the convention block: ${why}.`,
          fr: `${setting} a été mis dans le bloc de convention : ${why}.`
        }
      : {
          en: `${why}, so it was left alone. Add a convention block with ${setting} to ${plan.level.map}.`,
          fr: `${why} : rien n’y a été touché. Ajoutez à ${plan.level.map} un bloc de convention avec ${setting}.`
        }
  })
  if (plan.profile && !hasNewBlock)
    notes.push({
      en: '`--profile` was not applied, because no block was written. Set `profil` by hand.',
      fr: '`--profile` est resté sans effet, car aucun bloc n’a été écrit. Renseignez `profil` à la main.'
    })
  return notes
}

function whatIsLeft({docs}: Repo, root: string, errors: Finding[]): Message[] {
  const notes: Message[] = []
  const places = listed(errors.map(({path, rule}) => `${rule} ${say({en: 'in', fr: 'dans'})} ${path}`))
  if (errors.length)
    notes.push({
      en: `Files that are now read have ${count(errors.length, 'error')} to fix: ${places}.`,
      fr: `Les fichiers désormais lus ont ${count(errors.length, 'erreur')} à corriger : ${places}.`
    })
  const questions = docs.filter(({path}) => isWithin(path, root)).flatMap(({facts}) => facts.pillar?.placeholders ?? [])
  if (questions.length)
    notes.push({
      en: `Next: answer ${count(questions.length, 'question')} marked TODO(cloture). \`cloture check\` shows where.`,
      fr: `Ensuite : répondez à ${count(questions.length, 'question marquée', 'questions marquées')} TODO(cloture). \`cloture check\` indique où.`
    })
  return notes
}
