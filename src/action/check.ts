import {type Checked, checkIn} from '../engine/check.js'
import {enclosingWorkTree} from '../git/git.js'
import {readSettings} from '../settings/read.js'
import {Workspace} from '../engine/workspace.js'
import type {Review} from '../review/model.js'
import {ruleIds, rules} from '../rules/index.js'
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
}

export async function checkCheckout(inputs: Inputs, event: Event): Promise<CheckedCheckout> {
  const cwd = findCheckout(inputs.root)
  const place = {cwd, root: inputs.root, network: inputs.fetch}
  const {repository} = new Workspace(place)
  const options = {nested: inputs.nested, convention: inputs.convention}
  if (!repository?.head) {
    const workspace = new Workspace(place)
    const remedy = enclosingWorkTree(workspace.root)
      ? 'Check out a commit first'
      : 'Install git before actions/checkout'
    const incomplete = inputs.fetch
      ? `There is no git history here, so not everything could be checked. ${remedy}, or accept that with \`fetch: false\`.`
      : undefined
    return {...(await checkIn(workspace, options)), workspace, incomplete}
  }

  const fetcher = new Fetcher(repository, inputs.fetch, inputs.token)
  const comparison = await findComparison({repository, head: repository.head, fetcher}, event, inputs.scope)
  // The commit is judged rather than the disk, where earlier steps may have left files.
  const open = (): Workspace => new Workspace({...place, at: repository.head})
  const settings = await readSettings((await open().commit(repository.head)).snapshot, ruleIds)
  const baseline = settings.baseline && (await fetcher.named(settings.baseline))
  // Where nothing could be fetched, a baseline that is missing is no mistake in the settings.
  const lacksBaseline = settings.baseline !== undefined && !baseline && (!inputs.fetch || fetcher.failure !== undefined)
  const workspace = open()
  const bases = comparison.base ? [comparison.base] : undefined
  const checked = await checkIn(workspace, {...options, baseline: lacksBaseline ? null : baseline}, bases)
  if (lacksBaseline)
    checked.report.notes.push('The baseline is not in this clone, so the findings that it tolerates are shown.')
  noteComparison(checked, comparison)

  const gap = fetcher.failure ?? (inputs.fetch ? checked.report.skipped[0]?.reason : undefined)
  const remedy =
    'Give the job `contents: read`, or check out with `fetch-depth: 0`; `fetch: false` accepts a partial check.'
  return {
    ...checked,
    workspace,
    review: inputs.review ? await reviewEvent(workspace, event, comparison.base) : undefined,
    diff: event.pullRequest && new PullRequestDiff(repository, event.pullRequest),
    incomplete: gap && `History could not be fetched, so not everything could be checked (${gap}). ${remedy}`
  }
}

function noteComparison({report}: Checked, {unavailable, note}: Comparison): void {
  if (note) report.notes.push(note)
  if (!unavailable) return
  report.notes.push('The base commit is not in this clone, so the whole tree was judged, older findings included.')
  report.skipped.push(
    ...rules.filter((rule) => rule.change).map(({id}) => ({rule: id, reason: 'the base commit is not in this clone'}))
  )
}
