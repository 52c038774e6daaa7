import {parsePatch} from 'diff'
import {mergeBase} from '../git/repository.js'
import type {Edit, Finding} from '../model.js'
import {linesOf} from '../repo/docs.js'
import {markdownText} from '../report/markdown.js'
import {groupBy, memoized} from '../support/collections.js'
import {digest} from '../support/hash.js'
import {TextFile} from '../write/text-file.js'
import {type Api, createOnce, unrepeated} from './api.js'
import type {PullRequest} from './event.js'
import type {Judgement} from './judge.js'

export interface Suggestion {
  path: string
  line: number
  marker: string
  body: string
}

const mostSuggestions = 30

/** The lines of the pull request's side of the diff, which are the only ones that take a review comment. */
function linesInDiff(
  {workspace: {repository}}: Judgement,
  request: PullRequest,
  path: string
): {line: number; text: string}[] {
  const base = repository && mergeBase(repository, request.base, request.head)
  const patch =
    base &&
    repository.git.attempt([
      'diff-tree',
      '-p',
      '-U3',
      '--no-ext-diff',
      '--no-textconv',
      '-M',
      base,
      request.head,
      '--',
      path
    ])
  return (parsePatch(patch ?? '')[0]?.hunks ?? []).flatMap(({newStart, lines}) =>
    lines
      .filter((line) => /^[ +]/.test(line))
      .map((text, index) => ({line: newStart + index, text: text.slice(1).replace(/\r$/, '')}))
  )
}

/** One for each line of the diff that has provable fixes. */
export function findSuggestions(judgement: Judgement, request: PullRequest): Suggestion[] {
  const diffOf = memoized((path: string) => linesInDiff(judgement, request, path))
  const fixable = judgement.report.findings.filter(
    (finding): finding is Finding & {fix: Edit} => finding.fix !== undefined
  )
  return [...groupBy(fixable, ({fix}) => `${fix.line} ${fix.path}`).values()].flatMap((findings) => {
    const {path, line} = (findings[0] as {fix: Edit}).fix
    const doc = judgement.repo.doc(path.normalize('NFC'))
    // The judged commit is the merge, whose line numbers may differ from the head's. A line with a secret matches nothing, since ours is masked.
    const before = doc && linesOf(doc)[line - 1]
    const matches = diffOf(path).filter(({text}) => text === before)
    const target = matches.length === 1 ? matches[0] : matches.find((match) => match.line === line)
    if (before === undefined || !target) return []
    const file = new TextFile(before)
    file.apply(findings.map(({fix}) => ({...fix, line: 1})))
    const fence = '`'.repeat(Math.max(2, ...(file.text.match(/`+/g) ?? []).map(({length}) => length)) + 1)
    const marker = `<!-- cloture-agent suggestion ${digest(`${path}\0${file.text}`)} -->`
    const reasons = findings
      .map(({message}) => markdownText(message.replace(' Run `cloture check --fix`.', '')))
      .join('\n\n')
    return {
      path,
      line: target.line,
      marker,
      body: `${marker}\n${reasons}\n\n${fence}suggestion\n${file.text}\n${fence}`
    }
  })
}

export async function publishSuggestions(
  {octokit, repo}: Api,
  request: PullRequest,
  suggestions: Suggestion[]
): Promise<void> {
  if (suggestions.length === 0) return
  const {pulls} = octokit.rest
  const unposted = async (): Promise<Suggestion[]> => {
    const posted = await octokit.paginate(pulls.listReviewComments, {
      ...repo,
      pull_number: request.number,
      per_page: 100
    })
    return suggestions.filter(({marker}) => !posted.some(({body}) => body.startsWith(marker)))
  }
  const fresh = (await unposted()).slice(0, mostSuggestions)
  if (fresh.length === 0) return
  const comments = fresh.map(({path, line, body}) => ({path, line, body, side: 'RIGHT'}))
  const review = {
    ...repo,
    pull_number: request.number,
    commit_id: request.head,
    event: 'COMMENT',
    body: 'cloture can prove these fixes.',
    comments
  } as const
  await createOnce<unknown>(
    () => pulls.createReview({...review, ...unrepeated}),
    async () => ((await unposted()).includes(fresh[0] as Suggestion) ? undefined : true)
  )
}
