import type {Checked} from '../engine/run.js'
import {Session, type SessionOptions} from '../engine/session.js'
import {standingFindings} from '../engine/standing.js'
import type {Finding} from '../model.js'
import {enclosingWorkTree} from '../git/git.js'
import {readSettings} from '../settings/read.js'
import {Workspace} from '../engine/workspace.js'
import type {Review} from '../review/model.js'
import {ruleIds, rules} from '../rules/index.js'
import {followSettingsLocale, say} from '../support/locale.js'
import {type Comparison, findComparison} from './base.js'
import {findCheckout} from './checkout.js'
import {PullRequestDiff} from './diff.js'
import type {Event} from './event.js'
import {Fetcher} from './fetch.js'
import type {Inputs} from './inputs.js'
import {reviewEvent} from './review.js'

export interface CheckedCheckout extends Checked {
  workspace: Workspace
  /** Why the check is incomplete, with the remedy. It fails the step. */
  incomplete?: string
  diff?: PullRequestDiff
  review?: Review
  /** What the report leaves out as old. It costs a second check. */
  standing(): Promise<Finding[]>
}

export async function checkCheckout(inputs: Inputs, event: Event): Promise<CheckedCheckout> {
  const cwd = findCheckout(inputs.root)
  const place = {cwd, root: inputs.root, network: inputs.fetch}
  const {repository} = new Workspace(place)
  const options = {nested: inputs.nested, convention: inputs.convention}
  if (!repository?.head) {
    const workspace = new Workspace(place)
    const checked = await checkWith(options, workspace)
    return {...checked, incomplete: inputs.fetch ? withoutHistory(workspace) : undefined}
  }

  const fetcher = new Fetcher(repository, inputs.fetch, inputs.token)
  // The commit is checked rather than the disk, where earlier steps may have left files.
  const open = (): Workspace => new Workspace({...place, at: repository.head})
  const settings = await readSettings((await open().commit(repository.head)).snapshot, ruleIds)
  followSettingsLocale(settings.language)
  const comparison = await findComparison({repository, head: repository.head, fetcher}, event, inputs.scope)
  const baseline = settings.baseline && (await fetcher.named(settings.baseline))
  // Where nothing could be fetched, a baseline that is missing is no mistake in the settings.
  const lacksBaseline = settings.baseline !== undefined && !baseline && (!inputs.fetch || fetcher.failure !== undefined)
  const bases = comparison.base ? [comparison.base] : undefined
  const checked = await checkWith({...options, bases, baseline: lacksBaseline ? null : baseline}, open())
  if (lacksBaseline)
    checked.report.notes.push(
      say({
        en: 'The baseline is not in this clone, so the findings that it tolerates are shown.',
        fr: 'La baseline manque dans ce clone : les problèmes qu’elle tolère sont donc affichés.'
      })
    )
  noteComparison(checked, comparison)

  const gap = fetcher.failure ?? (inputs.fetch ? checked.report.skipped.find(({limit}) => !limit)?.reason : undefined)
  return {
    ...checked,
    review:
      inputs.review && !fetcher.failure ? await reviewEvent(checked.workspace, event, comparison.base) : undefined,
    diff: event.pullRequest && new PullRequestDiff(repository, event.pullRequest),
    incomplete:
      gap &&
      say({
        en: `History could not be fetched, so not everything could be checked (${gap}). Give the job \`contents: read\`, or check out with \`fetch-depth: 0\`; \`fetch: false\` accepts a partial check.`,
        fr: `L’historique n’a pas pu être récupéré, la vérification est donc incomplète (${gap}). Accordez \`contents: read\` au job, ou faites le checkout avec \`fetch-depth: 0\` ; \`fetch: false\` accepte une vérification partielle.`
      })
  }
}

async function checkWith(options: SessionOptions, workspace: Workspace): Promise<CheckedCheckout> {
  const checked = await new Session(options, workspace).run()
  return {...checked, workspace, standing: () => standingFindings(options, checked.report, workspace)}
}

function withoutHistory({root}: Workspace): string {
  const remedy = enclosingWorkTree(root)
    ? say({en: 'Check out a commit first', fr: 'Faites d’abord le checkout d’un commit'})
    : say({en: 'Install git before actions/checkout', fr: 'Installez git avant actions/checkout'})
  return say({
    en: `There is no git history here, so not everything could be checked. ${remedy}, or accept that with \`fetch: false\`.`,
    fr: `Sans historique git, la vérification est incomplète. ${remedy}, ou acceptez-le avec \`fetch: false\`.`
  })
}

function noteComparison({report}: Checked, {unavailable, note}: Comparison): void {
  if (note) report.notes.push(note)
  if (!unavailable) return
  report.notes.push(
    say({
      en: 'The base commit is not in this clone, so the whole tree was checked, older findings included.',
      fr: 'Le commit de base manque dans ce clone : tout le dépôt a été vérifié, anciens problèmes compris.'
    })
  )
  const reason = say({en: 'the base commit is not in this clone', fr: 'le commit de base manque dans ce clone'})
  report.skipped.push(...rules.filter((rule) => rule.change).map(({id}) => ({rule: id, reason})))
}
