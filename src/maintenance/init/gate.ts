import {createScanner} from 'jsonc-parser'
import {Session} from '../../engine/session.js'
import {type GitRepository, findCommit, mergeBase} from '../../git/repository.js'
import type {Finding} from '../../model.js'
import {settingsFile} from '../../settings/settings.js'
import {unique} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {count, listed} from '../../support/text.js'
import type {Draft} from '../../write/draft.js'
import type {Task} from '../maintain.js'
import {requireCommittable} from '../requirements.js'
import {workflowTemplate} from './templates.js'

const workflowFile = '.github/workflows/cloture.yml'

/** Drafts the workflow, and a baseline so that it starts green. Neither is touched where a workflow runs the Action already. */
export async function draftGate(
  task: Task,
  {workflow, pillars}: {workflow: boolean; pillars: boolean}
): Promise<string[]> {
  const {repo, draft, workspace} = task
  const existing = repo.tree.paths
    .under('.github/workflows')
    .find((path) => path === workflowFile || /^[^#\n]*uses:.*\/cloture-agent@/m.test(repo.tree.text(path) ?? ''))
  if (existing)
    return workflow
      ? [say({en: `${existing} already runs the check.`, fr: `${existing} lance déjà la vérification.`})]
      : []
  const {repository} = workspace
  const branch = mainBranch(repository)
  if (workflow) {
    requireCommittable(repo, workflowFile)
    draft.create(workflowFile, workflowTemplate(branch))
  }
  if (!repository?.head || repo.settings.baseline !== undefined) return []
  // Whoever adopts the convention wants to hear of warnings.
  const counts = ({severity}: Finding): boolean => severity === 'error' || (severity === 'warning' && !pillars)
  return draftBaseline(task, {...repository, head: repository.head}, branch, counts)
}

function mainBranch(repository: GitRepository | undefined): string {
  const ask = (...args: string[]): string | undefined => repository?.git.attempt(args)?.trim()
  const ofOrigin = ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '')
  const usual = ['main', 'master'].find((name) => ask('rev-parse', '--verify', '--quiet', `refs/heads/${name}`))
  return ofOrigin ?? usual ?? ask('symbolic-ref', '--short', 'HEAD') ?? 'main'
}

async function draftBaseline(
  {repo, draft, workspace}: Task,
  repository: GitRepository & {head: string},
  branch: string,
  counts: (finding: Finding) => boolean
): Promise<string[]> {
  const {head} = repository
  const findingsSince = async (...bases: string[]): Promise<Finding[]> => {
    const {findings} = await new Session({cwd: workspace.root, at: head, bases}).check()
    return findings.filter(counts)
  }
  const old = await findingsSince()
  if (old.length === 0) return []

  // A commit that the main branch has outlives any rebase or squash, and every clone gets it.
  const tip = findCommit(repository, `refs/remotes/origin/${branch}`) ?? findCommit(repository, `refs/heads/${branch}`)
  const shared = (tip && mergeBase(repository, tip, head)) ?? head
  const known = new Set(old.map(({fingerprint}) => fingerprint))
  const later = shared === head ? [] : (await findingsSince(shared)).filter(({fingerprint}) => known.has(fingerprint))
  const commit = later.length ? head : shared
  requireCommittable(repo, settingsFile)
  writeBaseline(draft, commit)
  const set = say({
    en: `Set \`baseline\` in ${settingsFile}, which tolerates ${count(old.length, 'old finding')}. \`cloture check --no-baseline\` lists all.`,
    fr: `La \`baseline\` de ${settingsFile} tolère ${count(old.length, 'ancien problème', 'anciens problèmes')}. \`cloture check --no-baseline\` affiche tout.`
  })
  const places = listed(unique(later.map(({path}) => path)))
  const caution = say({
    en: `It names ${commit.slice(0, 7)}, because of findings in ${places} that are newer than ${branch}. That commit must reach ${branch} without a rebase or a squash.`,
    fr: `Elle désigne ${commit.slice(0, 7)}, à cause de problèmes plus récents que ${branch} dans ${places}. Ce commit doit rejoindre ${branch} sans rebase ni squash.`
  })
  return later.length ? [set, caution] : [set]
}

/** By hand, because the settings may be JSON5, and their comments and layout must stay. */
function writeBaseline(draft: Draft, commit: string): void {
  const file = draft.exists(settingsFile) ? draft.open(settingsFile) : draft.create(settingsFile, '')
  const text = file.text.trim() ? file.text : '{\n}\n'
  const scanner = createScanner(text, true)
  scanner.scan()
  const start = scanner.getPosition()
  scanner.scan()
  const comma = text[scanner.getTokenOffset()] === '}' ? '' : ','
  const indent = /^[ \t]+(?=\S)/m.exec(text.slice(start))?.[0] ?? '  '
  const edited = `${text.slice(0, start)}\n${indent}"baseline": "${commit}"${comma}${text.slice(start)}`
  file.splice(1, file.lines.length, edited.split('\n'))
}
