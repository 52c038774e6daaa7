import {expect, test} from 'vitest'
import {parse} from 'yaml'
import {code} from '../support/fixtures.js'
import {fencesIn} from '../support/product.js'
import {Project, cli, isWindows, moved, plus} from '../support/project.js'

test.skipIf(isWindows)("the manual's job blames each pipeline for its own change, and reports every finding", () => {
  const {script, artifacts} = parse(fencesIn('docs/gitlab.md', 'yaml')[0]).cloture
  const project = new Project({
    ...code,
    'AGENTS.md': 'See [it](plan.md).\n\nSee [it](plan.md), and `src/post/label.ts`.\n'
  })
  const zeros = '0'.repeat(40)
  const run = (variables) => {
    const shell = ['cloture() { "$NODE" "$CLI" "$@"; }', ...script].join('\n')
    const env = {NODE: process.execPath, CLI: cli, CI_COMMIT_BEFORE_SHA: zeros, ...variables}
    const {status} = project.exec('sh', ['-ec', shell], {env})
    const report = JSON.parse(project.read(artifacts.reports.codequality))
    project.write({[artifacts.reports.codequality]: null})
    return {status, report}
  }
  const fork = project.git('rev-parse', 'HEAD')
  const first = run({})
  expect(first.status).toBe(1)
  expect(first.report).toEqual(
    [1, 3].map((begin, index) => ({
      description: expect.stringContaining('plan.md'),
      check_name: 'dead-link',
      fingerprint: expect.stringMatching(`:${index + 1}$`),
      severity: 'major',
      location: {path: 'AGENTS.md', lines: {begin}}
    }))
  )

  const target = project.commit({'src/post/tag.ts': moved('src/post/label.ts')}).git('rev-parse', 'HEAD')
  expect(run({CI_COMMIT_BEFORE_SHA: fork}).status).toBe(1)

  project.git('switch', '--quiet', '--create', 'request', fork)
  project.commit({'src/cart/total.ts': plus('// cents')})
  expect(run({CI_MERGE_REQUEST_DIFF_BASE_SHA: fork})).toEqual({status: 0, report: first.report})

  project.git('switch', '--quiet', '--detach', target)
  project.git('merge', '--quiet', '--no-edit', 'request')
  const merged = run({CI_MERGE_REQUEST_DIFF_BASE_SHA: fork, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target})
  expect([merged.status, merged.report.length]).toEqual([0, 3])
})
