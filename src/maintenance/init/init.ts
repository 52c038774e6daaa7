import {basename} from 'node:path'
import type {Language} from '../../convention/labels.js'
import {lint} from '../../engine/lint.js'
import type {GitRepository} from '../../git/repository.js'
import type {Finding} from '../../model.js'
import {makeLevel} from '../../documents/layout.js'
import {loadRepo} from '../../engine/load.js'
import type {Repo} from '../../repo/repo.js'
import {rules} from '../../rules/index.js'
import {levelPointer} from '../../rules/levels/level-pointer.js'
import {scanSecrets} from '../../secrets/scan.js'
import {overlaySnapshot} from '../../snapshot/overlay.js'
import {UserError} from '../../support/errors.js'
import {childOf, isWithin, nameOf} from '../../support/paths.js'
import {count, listed, quote} from '../../support/text.js'
import {Draft} from '../../write/draft.js'
import {type Outcome, type Task, type UpkeepOptions, pathArgument, requireCommittable, upkeep} from '../outcome.js'
import {type InitOverrides, overridesForForeignFolders, overridesForErrors} from './overrides.js'
import {likelyLanguage, pillarNames} from './existing.js'
import {installHook} from './hook.js'
import {type Plan, layDown, newBlockHome} from './lay-down.js'

export interface InitOptions extends UpkeepOptions {
  language?: Language
  profile?: string
  zones: string[]
  withClaude: boolean
  workflow: boolean
  /** This command's own file, when a hook is to be installed. */
  hookProgram?: string
  /** Drafts more, to be written with the rest or not at all. Returns its notes. */
  alsoDraft?: (task: Task) => string[]
}

export async function init(options: InitOptions): Promise<Outcome> {
  const {hookProgram, profile = '', root = '', dryRun} = options
  if ((await scanSecrets(profile)).secrets.length)
    throw new UserError('`--profile` holds a secret. Give a word such as `app`.')
  let hooked: GitRepository | undefined
  const outcome = await upkeep(options, `init ${root}`, async (task) => {
    if (hookProgram) hooked = task.workspace.requireGit('--hook')
    const notes = await adopt(task, planFor(task, options))
    return [...(options.alsoDraft?.(task) ?? []), ...notes]
  })
  return hooked && hookProgram
    ? {...outcome, notes: [installHook(hooked, hookProgram, dryRun), ...outcome.notes]}
    : outcome
}

function planFor({repo, workspace}: Task, options: InitOptions): Plan {
  const root = workspace.scope
  const known = repo.levelOf(root).root === root ? repo.levelOf(root) : makeLevel(root)
  const [map = '', todos = '', changelog = ''] = pillarNames(repo, known).map((name) => childOf(root, name))
  for (const path of [map, todos, changelog]) requireCommittable(repo, path)
  const zones = options.zones.map((zone) => pathArgument(workspace, zone))
  const unfit = zones.find((zone) => zone === root || !repo.tree.paths.hasFolder(zone))
  if (unfit !== undefined)
    throw new UserError(
      `\`--zone\` needs a folder with files in it, below the level: ${quote(unfit || '.')} is not one.`
    )
  return {
    ...options,
    repo,
    zones,
    level: {...known, map, todos, changelog},
    folderName: nameOf(root) || basename(workspace.root),
    language: known.block?.language ?? options.language ?? likelyLanguage(repo, root),
    profile: options.profile,
    workflowBranch: options.workflow ? mainBranch(workspace.repository) : undefined
  }
}

function mainBranch(repository: GitRepository | undefined): string {
  const ask = (...args: string[]): string | undefined => repository?.git.attempt(args)?.trim()
  const ofOrigin = ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '')
  const usual = ['main', 'master'].find((name) => ask('rev-parse', '--verify', '--quiet', `refs/heads/${name}`))
  return ofOrigin ?? usual ?? ask('symbolic-ref', '--short', 'HEAD') ?? 'main'
}

/** Drafts once on trial to see what the rules would say, and then for good. */
async function adopt({repo, workspace, draft}: Task, plan: Plan): Promise<string[]> {
  const {root} = plan.level
  const withDraft = ({writes}: Draft): Promise<Repo> => {
    const snapshot = overlaySnapshot(repo.tree.snapshot, new Map(writes.map(({path, after}) => [path, after])))
    return loadRepo({snapshot, history: () => Promise.resolve(repo.history)}, workspace.store, {
      settings: repo.settings
    })
  }
  const errorsOf = (view: Repo): Finding[] =>
    lint(view, rules, (path) => isWithin(path, root)).filter(({severity}) => severity === 'error')
  const known = new Set(errorsOf(repo).map(({fingerprint}) => fingerprint))
  const addedErrors = (view: Repo): Finding[] => errorsOf(view).filter(({fingerprint}) => !known.has(fingerprint))

  let overrides: InitOverrides = plan.level.block ? {} : overridesForForeignFolders(repo, root)
  const hasNewBlock = newBlockHome(plan) !== undefined
  if (hasNewBlock) {
    const trial = new Draft(workspace.root)
    layDown(trial, plan, overrides)
    const view = await withDraft(trial)
    overrides = {...overrides, ...overridesForErrors(view, addedErrors(view), root, plan.date)}
  }
  layDown(draft, plan, overrides)
  const pointers = lint(await withDraft(draft), [levelPointer], () => true)
  draft.apply(pointers.flatMap(({fix, subject}) => (fix && isWithin(subject, root) ? fix : [])))
  const settings = Object.entries(overrides).map(([key, {value, why}]) =>
    hasNewBlock
      ? `Set \`${key}: ${value}\` in the convention block: ${why}.`
      : `${why}, so it was left alone. Add a convention block with \`${key}: ${value}\` to ${plan.level.map}.`
  )
  if (plan.profile && !hasNewBlock)
    settings.push('`--profile` was not applied, because no block was written. Set `profil` by hand.')
  if (draft.writes.length === 0) return ['The convention is already laid down here.', ...settings]

  const result = await withDraft(draft)
  const questions = result.docs
    .filter(({path}) => isWithin(path, root))
    .flatMap(({facts}) => facts.pillar?.placeholders ?? []).length
  const errors = addedErrors(result).map(({path, rule}) => `${rule} in ${path}`)
  return [
    ...settings,
    ...(errors.length
      ? [`Files that are now read have ${count(errors.length, 'error')} to mend: ${listed(errors)}.`]
      : []),
    ...(questions
      ? [`Next: answer ${count(questions, 'question')} marked TODO(cloture). \`cloture check\` shows where.`]
      : [])
  ]
}
