import {randomUUID} from 'node:crypto'
import type {Finding, Report} from '../model.js'
import {formatMarkdown} from '../report/markdown.js'
import {visible} from '../report/plain.js'
import {totalsOf, worstFirst} from '../report/totals.js'
import {shorten} from '../support/text.js'
import {type Api, createOnce, unrepeated} from './api.js'

const batchSize = 50
const summaryBytes = 65_000
const levels = {error: 'failure', warning: 'warning', notice: 'notice'} as const

interface Annotation {
  path: string
  start_line: number
  end_line: number
  annotation_level: (typeof levels)[keyof typeof levels]
  title: string
  message: string
}

function annotationOf({path, line = 1, severity, rule, message}: Finding): Annotation {
  return {
    path,
    start_line: line,
    end_line: line,
    annotation_level: levels[severity],
    title: `cloture ${rule}`,
    message: visible(message)
  }
}

export interface CheckRun {
  name: string
  sha: string
  passed: boolean
  linkBase: string
}

export async function publishCheckRun(
  {octokit, repo}: Api,
  report: Report,
  annotated: Finding[],
  {name, sha, passed, linkBase}: CheckRun
): Promise<void> {
  const {checks} = octokit.rest
  const annotations = worstFirst(annotated).map(annotationOf)
  const output = {
    title: shorten(totalsOf(report), 255),
    summary: formatMarkdown(report, {linkBase, maxBytes: summaryBytes})
  }
  const batch = (start: number): Annotation[] => annotations.slice(start, start + batchSize)
  const externalId = randomUUID()

  // It is complete from the first request on, so a later failure cannot leave it running for ever.
  const verdict = {status: 'completed', conclusion: passed ? 'success' : 'failure'} as const
  const id = await createOnce(
    async () =>
      (
        await checks.create({
          ...repo,
          name,
          head_sha: sha,
          external_id: externalId,
          ...verdict,
          output: {...output, annotations: batch(0)},
          ...unrepeated
        })
      ).data.id,
    async () =>
      (
        await octokit.paginate(checks.listForRef, {...repo, ref: sha, check_name: name, filter: 'all', per_page: 100})
      ).find((run) => run.external_id === externalId)?.id
  )
  for (let start = batchSize; start < annotations.length; start += batchSize) {
    await createOnce<unknown>(
      () => checks.update({...repo, check_run_id: id, output: {...output, annotations: batch(start)}, ...unrepeated}),
      async () =>
        (await checks.get({...repo, check_run_id: id})).data.output.annotations_count > start ? true : undefined
    )
  }
}
