import {say} from '../support/locale.js'
import {type Api, createOnce, unrepeated} from './api.js'

export const commentBytes = 60_000

export interface Comment {
  pullNumber: number
  /** Tells this step's comment from another level's. */
  key: string
  /** Undefined when there is nothing to report. */
  body: string | undefined
}

/** One comment, updated in place. A clean pull request that never had one gets none. */
export async function publishComment({octokit, repo}: Api, {pullNumber, key, body}: Comment): Promise<void> {
  const {issues, users} = octokit.rest
  const marker = `<!-- cloture-agent ${key} -->`
  const text = `${marker}\n${
    body ??
    say({
      en: '✅ cloture: all clear.',
      fr: '✅ cloture : rien à signaler.'
    })
  }`

  const findOwn = async (): Promise<{id: number; body?: string} | undefined> => {
    const comments = await octokit.paginate(issues.listComments, {...repo, issue_number: pullNumber, per_page: 100})
    const marked = comments.filter((comment) => comment.body?.startsWith(marker))
    const ofBot = marked.find(({user}) => user?.type !== 'User')
    if (ofBot || marked.length === 0) return ofBot
    // Anyone can paste the marker. A person's comment is ours only when the token is that person's.
    const login = await users.getAuthenticated().then(
      ({data}) => data.login,
      () => undefined
    )
    return marked.find(({user}) => user?.login === login)
  }

  const existing = await findOwn()
  if (existing && existing.body !== text) await issues.updateComment({...repo, comment_id: existing.id, body: text})
  else if (!existing && body)
    await createOnce<unknown>(
      () => issues.createComment({...repo, issue_number: pullNumber, body: text, ...unrepeated}),
      findOwn
    )
}
