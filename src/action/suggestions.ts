import type {Edit, Finding} from '../model.js'
import {linesOf} from '../repo/docs.js'
import {markdownText} from '../report/markdown.js'
import {fixAdvice} from '../rules/rule.js'
import {groupBy} from '../support/collections.js'
import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {TextFile} from '../write/text-file.js'
import {type Api, createOnce, unrepeated} from './api.js'
import type {PullRequest} from './event.js'
import type {CheckedCheckout} from './check.js'

export interface Suggestion {
  path: string
  line: number
  marker: string
  body: string
}

const maxSuggestions = 30

/** One for each line of the diff that has provable fixes. */
export function findSuggestions({report, repo, diff}: CheckedCheckout): Suggestion[] {
  const fixable = report.findings.filter((finding): finding is Finding & {fix: Edit} => finding.fix !== undefined)
  return [...groupBy(fixable, ({fix}) => `${fix.line} ${fix.path}`).values()].flatMap((findings) => {
    const {path, line} = (findings[0] as {fix: Edit}).fix
    const doc = repo.doc(path.normalize('NFC'))
    const before = doc && linesOf(doc)[line - 1]
    const target = diff?.lineInHead(path, line) ?? line
    // A line with a secret matches nothing, since ours is masked.
    if (before === undefined || diff?.shownLines(path).get(target) !== before) return []
    const file = new TextFile(before)
    file.apply(findings.map(({fix}) => ({...fix, line: 1})))
    const fence = '`'.repeat(Math.max(2, ...(file.text.match(/`+/g) ?? []).map(({length}) => length)) + 1)
    const marker = `<!-- cloture-agent suggestion ${digest(`${path}\0${file.text}`)} -->`
    const reasons = findings.map(({message}) => markdownText(message.replace(` ${fixAdvice()}`, ''))).join('\n\n')
    return {
      path,
      line: target,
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
  const fresh = (await unposted()).slice(0, maxSuggestions)
  if (fresh.length === 0) return
  const comments = fresh.map(({path, line, body}) => ({path, line, body, side: 'RIGHT'}))
  const review = {
    ...repo,
    pull_number: request.number,
    commit_id: request.head,
    event: 'COMMENT',
    body: say({
      en: 'cloture can prove these fixes.',
      fr: 'cloture peut prouver ces corrections.'
    }),
    comments
  } as const
  await createOnce<unknown>(
    () => pulls.createReview({...review, ...unrepeated}),
    async () => ((await unposted()).includes(fresh[0] as Suggestion) ? undefined : true)
  )
}
