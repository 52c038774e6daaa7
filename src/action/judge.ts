import {existsSync, readdirSync} from 'node:fs'
import {join, resolve} from 'node:path'
import {type Checked, checkIn} from '../engine/check.js'
import {enclosingWorkTree} from '../git/git.js'
import {readSettings} from '../repo/settings.js'
import {Workspace} from '../repo/workspace.js'
import {ruleIds, rules} from '../rules/index.js'
import {UserError} from '../support/errors.js'
import {type Comparison, findComparison} from './base.js'
import type {Event} from './event.js'
import {Fetcher} from './fetch.js'
import type {Inputs} from './inputs.js'

export interface Judgement extends Checked {
  workspace: Workspace
  /** Why the check is incomplete, with the remedy. It fails the step. */
  incomplete?: string
}

/** With `path:` on actions/checkout, the repository is the workspace's one subfolder. */
function checkoutFolder(root: string): string {
  const top = resolve(process.env.GITHUB_WORKSPACE ?? '.')
  if (root !== '.' && existsSync(resolve(top, root))) return top
  const names = readdirSync(top)
  if (names.length === 0)
    throw new UserError('The workspace is empty. Add `uses: actions/checkout@v7` before this step.')
  const clones = names.includes('.git') ? [] : names.filter((name) => existsSync(join(top, name, '.git')))
  if (clones.length > 1) throw new UserError('The workspace holds several checkouts. Name one in the input `root`.')
  return clones[0] === undefined ? top : join(top, clones[0])
}

export async function judgeCheckout(inputs: Inputs, event: Event): Promise<Judgement> {
  const cwd = checkoutFolder(inputs.root)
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
  const {baseline} = await readSettings((await open().commit(repository.head)).snapshot, ruleIds)
  if (baseline) await fetchBaseline(fetcher, baseline)
  const workspace = open()
  const checked = await checkIn(workspace, options, comparison.base ? [comparison.base] : undefined)
  noteComparison(checked, comparison)

  const gap = fetcher.failure ?? (inputs.fetch ? checked.report.skipped[0]?.reason : undefined)
  const remedy =
    'Give the job `contents: read`, or check out with `fetch-depth: 0`; `fetch: false` accepts a partial check.'
  return {
    ...checked,
    workspace,
    incomplete: gap && `History could not be fetched, so not everything could be checked (${gap}). ${remedy}`
  }
}

/** The checkout has no tags and no other branches, and the baseline may be either. */
async function fetchBaseline(fetcher: Fetcher, name: string): Promise<void> {
  if (!/^\w[\w./-]*$/.test(name) || (await fetcher.attempt(name, name))) return
  if (name.startsWith('origin/'))
    await fetcher.attempt(`refs/heads/${name.slice('origin/'.length)}`, `refs/remotes/${name}`)
  else await fetcher.attempt(`refs/tags/${name}`, `refs/tags/${name}`)
}

function noteComparison({report}: Checked, {unavailable, note}: Comparison): void {
  if (note) report.notes.push(note)
  if (!unavailable) return
  report.notes.push('The base commit is not in this clone, so the whole tree was judged, older findings included.')
  report.skipped.push(
    ...rules.filter((rule) => rule.change).map(({id}) => ({rule: id, reason: 'the base commit is not in this clone'}))
  )
}
