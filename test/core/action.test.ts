import Ajv from 'ajv-draft-04'
import fs from 'node:fs'
import {createRequire} from 'node:module'
import {describe, expect, test} from 'vitest'
import {english, monorepo, token} from '../support/fixtures.js'
import {GitHub} from '../support/github.js'
import {Project, lines, link, moved, plus, replacing} from '../support/project.js'
import {checkOut, payloadOf, pullRequest, runAction} from '../support/runner.js'

const withDebt = {...english, 'AGENTS.md': '[old](old.md)\n'}
const rename = {'src/post/tag.ts': moved('src/post/label.ts')}
const harmless = {'src/stock/count.ts': plus('// checked')}
const manyLinks = (count) => ({'CLAUDE.md': `@AGENTS.md\n${lines(count, (n) => `- [a](gone-${n}.md)`)}`})
const files = ({annotations}) => annotations.map((line) => /file=([^,]+)/.exec(line)[1])

function onPullRequest(project, commits, options = {}) {
  const payload = pullRequest(project, ...commits)
  return runAction(project, options.event ?? 'pull_request', payload, {
    workspace: checkOut(project, options.branch ?? 'merge'),
    ...options
  })
}

describe('what it judges', () => {
  test('a pull request at depth 1 fails for what it broke, names the commit, and leaves the checkout alone', async () => {
    const project = new Project({...withDebt, 'big.txt': 'old\n'}, {'big.txt': 'new\n'})
    const result = await onPullRequest(project, [rename, harmless])
    expect([result.status, files(result), result.outputs.errors]).toEqual([1, ['CODEMAP.md'], '1'])
    expect(result.annotations[0]).toMatch(
      new RegExp(`line=13,.*renamed to \`src/post/tag.ts\` in ${project.git('rev-parse', '--short=7', 'topic^')}`)
    )
    expect(result.summary).toMatch(
      /1 older finding[^]*\(https:\/\/github\.example\.invalid\/acme\/shop\/blob\/\w{40}\/CODEMAP\.md\?plain=1#L13\)/
    )
    expect(JSON.parse(project.read(result.outputs.report)).findings).toHaveLength(1)
    const inCheckout = (...args) => project.git('-C', '../checkout', ...args)
    expect([inCheckout('status', '--porcelain'), inCheckout('rev-parse', 'HEAD')]).toEqual([
      '',
      project.git('rev-parse', 'merge')
    ])
    expect(inCheckout('rev-list', '--objects', '--missing=print', 'HEAD')).toContain(
      `?${project.git('rev-parse', 'main^:big.txt')}`
    )
  })

  test.each([['merge'], ['topic']])(
    'a harmless one passes beside old debt, on a checkout of the %s',
    async (branch) => {
      expect(await onPullRequest(new Project(withDebt), [harmless], {branch})).toMatchObject({
        status: 0,
        annotations: []
      })
    }
  )

  test('`scope: all` and a push judge everything, and `strict` adds the warnings', async () => {
    expect(files(await onPullRequest(new Project(withDebt), [harmless], {inputs: {scope: 'all'}}))).toEqual([
      'AGENTS.md'
    ])
    const project = new Project(english, {'TODOS.md': plus('- [x] Done')})
    const push = (strict) =>
      runAction(project, 'push', payloadOf('push', {deleted: false}), {
        inputs: {strict},
        workspace: checkOut(project, 'main')
      })
    expect([(await push(false)).status, (await push(true)).status]).toEqual([0, 1])
  })

  test('a merge queue is compared with its base', async () => {
    const project = new Project(withDebt)
    const payload = payloadOf('merge_group', {merge_group: {base_sha: project.git('rev-parse', 'HEAD')}})
    project.commit(rename).commit(harmless)
    expect(files(await runAction(project, 'merge_group', payload, {workspace: checkOut(project, 'main')}))).toEqual([
      'CODEMAP.md'
    ])
  })

  test.each([['0'], ['1']])(
    '`scope: changes` falls back on the default branch when `before` is all %ss',
    async (digit) => {
      const project = new Project(withDebt)
      pullRequest(project, rename)
      const payload = payloadOf('push', {
        before: digit.repeat(40),
        deleted: false,
        ref: 'refs/heads/topic',
        repository: {default_branch: 'main'}
      })
      expect(
        files(
          await runAction(project, 'push', payload, {inputs: {scope: 'changes'}, workspace: checkOut(project, 'topic')})
        )
      ).toEqual(['CODEMAP.md'])
    }
  )

  test('a force push is compared with the default branch, even while its old tip can be had', async () => {
    const project = new Project(english)
    const before = pullRequest(project, harmless).pull_request.head.sha
    project.git('checkout', '--quiet', 'main')
    project.commit(withDebt).git('branch', 'old', 'topic')
    project.git('rebase', '--quiet', 'main', 'topic')
    const fields = {before, forced: true, deleted: false, ref: 'refs/heads/topic', repository: {default_branch: 'main'}}
    const options = {inputs: {scope: 'changes'}, workspace: checkOut(project, 'topic')}
    expect((await runAction(project, 'push', payloadOf('push', fields), options)).status).toBe(0)
  })

  test("an earlier step's commit does not bring in what main gained meanwhile", async () => {
    const project = new Project(english)
    const {pull_request: request} = pullRequest(project, harmless)
    project.git('checkout', '--quiet', 'main')
    const payload = {...pullRequest(project.commit(withDebt)), pull_request: request}
    const workspace = checkOut(project, 'merge')
    project.git('-C', workspace, 'commit', '--quiet', '--allow-empty', '--message=Format')
    expect((await runAction(project, 'pull_request', payload, {workspace})).status).toBe(0)
  })

  test('a deleted branch has nothing to judge, and later steps still get their files', async () => {
    const project = new Project(withDebt)
    const result = await runAction(project, 'push', payloadOf('push', {deleted: true}), {
      inputs: {'sarif-file': 'a.sarif'}
    })
    expect([result.status, result.annotations]).toEqual([0, []])
    expect([project.has(result.outputs.report), project.has('a.sarif')]).toEqual([true, true])
  })

  test('`pull_request_target` fails on a default checkout, and judges a checkout of the merge', async () => {
    const event = 'pull_request_target'
    expect(await onPullRequest(new Project(english), [harmless], {event, branch: 'main'})).toMatchObject({
      status: 1,
      messages: [expect.stringContaining('none of this pull request')]
    })
    expect(files(await onPullRequest(new Project(withDebt), [rename], {event}))).toEqual(['CODEMAP.md'])
  })

  test.each([[{}], [{root: './'}], [{root: 'src/app'}], [{root: 'src/app/apps/till'}]])(
    'a checkout in a subfolder, with %j',
    async (inputs) => {
      const project = new Project(monorepo, {'apps/till/TODOS.md': plus('- [x] Done')})
      checkOut(project, 'main', 'work/src/app')
      expect(files(await runAction(project, 'schedule', {}, {inputs, workspace: project.path('../work')}))).toEqual([
        'apps/till/TODOS.md'
      ])
    }
  )

  test('a failed fetch fails a clean tree with the remedy, and `fetch: false` lists what it skipped', async () => {
    const project = new Project(english)
    const payload = pullRequest(project, harmless)
    const workspace = checkOut(project, 'merge')
    project.git('-C', workspace, 'remote', 'set-url', 'origin', project.path('../nowhere'))
    expect(await runAction(project, 'pull_request', payload, {workspace})).toMatchObject({
      status: 1,
      messages: [expect.stringContaining('fetch-depth: 0')]
    })
    const offline = await runAction(project, 'pull_request', payload, {workspace, inputs: {fetch: false}})
    expect([offline.status, offline.summary]).toEqual([0, expect.stringMatching(/doc-drift[^]*silent-deletion/)])
  })

  test('versions and names keep their proof at depth 1, and old files are fetched together', async () => {
    const sources = (mark) => Object.fromEntries(Array.from({length: 30}, (_, n) => [`lib/${n}.ts`, `${mark}(${n})\n`]))
    const told = {'AGENTS.md': 'On Node 20, call `mixInk()`.\n', '.nvmrc': '20\n', 'ink.ts': 'function mixInk() {}\n'}
    const project = new Project({...told, ...sources('old')}, sources('new'))
    const env = {GIT_TRACE: project.path('../trace')}
    const {annotations} = await onPullRequest(project, [{'.nvmrc': '24\n', 'ink.ts': 'export {}\n'}], {env})
    expect(annotations).toEqual([expect.stringContaining('node 20'), expect.stringContaining('mixInk')])
    expect(project.read('../trace').match(/built-in: git fetch/g).length).toBeLessThan(10)
  })

  test('a base whose content cannot be fetched fails the step', async () => {
    const project = new Project(english)
    const payload = pullRequest(project, {'CHANGELOG.md': (text) => text.replace(/## 2026-01-20[^]*/, '')})
    const workspace = checkOut(project, 'merge')
    project.git('-C', workspace, 'fetch', '--quiet', '--unshallow', '--filter=blob:none')
    project.git('-C', workspace, 'remote', 'set-url', 'origin', project.path('../nowhere'))
    expect(await runAction(project, 'pull_request', payload, {workspace})).toMatchObject({
      status: 1,
      messages: [expect.stringContaining('lacks the content')]
    })
  })

  test.each([
    ['tag', 'adopted'],
    ['tag', '@shop/web@1.0.0'],
    ['branch', 'legacy']
  ])('a baseline that is the %s %s is fetched', async (kind, baseline) => {
    const project = new Project(withDebt)
    project.git(kind, baseline)
    project.commit({'.cloture.json': JSON.stringify({baseline})})
    expect((await runAction(project, 'schedule', {}, {workspace: checkOut(project, 'main')})).status).toBe(0)
    const offline = await runAction(
      project,
      'schedule',
      {},
      {workspace: checkOut(project, 'main'), inputs: {fetch: false}}
    )
    expect([files(offline), offline.summary]).toEqual([['AGENTS.md'], expect.stringContaining('baseline is not in')])
  })

  test("a level that lost a pillar is judged by its parent's job", async () => {
    const result = await onPullRequest(
      new Project(monorepo),
      [{'apps/till/TODOS.md': null, 'apps/till/CODEMAP.md': '# Till\n'}],
      {inputs: {nested: false}}
    )
    expect(files(result)).toEqual(['apps/till/TODOS.md'])
  })

  test('a bad input fails with its name', async () => {
    expect(await runAction(new Project(english), 'schedule', {}, {inputs: {strict: 'yes'}})).toMatchObject({
      status: 1,
      messages: [expect.stringContaining('`strict`')]
    })
  })
})

describe('what people see', () => {
  test("`language` reaches the log and the summary, SARIF keeps old findings, and no line looks like ESLint's", async () => {
    const project = new Project({...withDebt, '.cloture.json': '{"language": "fr"}'})
    const {output, summary} = await onPullRequest(project, [rename], {inputs: {'sarif-file': '../out.sarif'}})
    for (const text of [output, summary]) expect(text).toMatch(/1 erreur \(\d+ fichiers lus\)\. 1 problème antérieur/)
    expect(output).toMatch(/^ L13:\d+ +erreur/m)
    const {results} = JSON.parse(project.read('../out.sarif')).runs[0]
    expect(results.map(({ruleId, baselineState}) => `${ruleId} ${baselineState}`)).toEqual([
      'dead-link unchanged',
      'dead-path new'
    ])
  })

  test('annotations stay within the cap, errors first, while the log and the summary hold everything', async () => {
    const result = await runAction(
      new Project(english, {...manyLinks(30), 'AGENTS.md': '`src/cart/none.ts`\n'}),
      'schedule',
      {}
    )
    expect(result.annotations.map((line) => line.split(' ')[0])).toEqual([...Array(10).fill('::error'), '::warning'])
    for (const text of [result.output, result.summary]) expect(new Set(text.match(/gone-\d+/g)).size).toBe(30)
  })

  test('past its size limit the summary says how many it left out', async () => {
    const {summary} = await runAction(new Project({'AGENTS.md': '', ...manyLinks(6000)}), 'schedule', {})
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
    expect(
      Number(/([\d,]+) more findings left out/.exec(summary)[1].replace(',', '')) + summary.match(/^\| ❌/gm).length
    ).toBe(6000)
  })

  test('text from the repository stays text, and a secret stays out', async () => {
    const github = await GitHub.start()
    const change = {'TODOS.md': plus(`- [x] @team <img src=x> [a](https://example.invalid) | \` ##[error] ${token}`)}
    const {output, summary} = await onPullRequest(new Project(english), [change], {github, inputs: {comment: true}})
    for (const text of [summary, github.comments[0].body])
      expect(text).not.toMatch(/@team|(?<!\\)<img|(?<!\\)\[a|https:\/\/example/)
    expect(output).not.toContain('##[')
    expect(output + summary + github.comments[0].body).not.toContain(token.slice(4))
  })

  test('one comment, found on any page, turns to an all-clear; a clean pull request gets none', async () => {
    const github = await GitHub.start()
    const project = new Project(english)
    const run = (change) => onPullRequest(project, [change], {github, inputs: {comment: true, review: false}})
    await run(harmless)
    expect(github.comments).toEqual([])
    for (let id = 1; id <= 120; id += 1) github.comments.push({id, body: 'Nice.', user: {type: 'User'}})
    await run(rename)
    expect(github.comments[120].body).toContain('dead-path')
    github.comments[0].body = github.comments[120].body
    await run({'CODEMAP.md': replacing('label.ts', 'tag.ts')})
    expect(github.comments.slice(120)).toMatchObject([{body: expect.stringContaining('all clear')}])
    expect(github.comments[0].body).toContain('dead-path')
  })

  test('a provable fix on a line of the diff is suggested once, and one outside it is not', async () => {
    const github = Object.assign(await GitHub.start(), {diff: {'AGENTS.md': [1]}})
    const project = new Project(english)
    for (const change of [{...rename, 'AGENTS.md': 'See `src/Cart/total.ts`.\n'}, harmless]) {
      expect((await onPullRequest(project, [change], {github, inputs: {comment: true}})).messages).toEqual([])
    }
    expect(github.reviewComments).toMatchObject([
      {path: 'AGENTS.md', line: 1, body: expect.stringContaining('```suggestion\nSee `src/cart/total.ts`.\n```')}
    ])
  })

  test("annotations and suggestions are on the head's lines when main has moved", async () => {
    const github = Object.assign(await GitHub.start(), {diff: {'AGENTS.md': [10]}})
    const project = new Project({...english, 'AGENTS.md': lines(8, (n) => `Rule ${n}.`)})
    pullRequest(project, {'AGENTS.md': plus('See `src/Cart/total.ts`.')})
    project.git('checkout', '--quiet', 'main')
    project.commit({'AGENTS.md': (text) => `# Rules\n\n${text}`})
    const result = await onPullRequest(project, [], {github, inputs: {comment: true, 'check-run': true}})
    expect(result.annotations).toEqual([expect.stringContaining('line=10,')])
    expect([github.checkRuns[0].annotations[0].start_line, github.reviewComments[0].line]).toEqual([10, 10])
  })

  test('a moved page, or an equal line outside the diff, gets no suggestion', async () => {
    const github = Object.assign(await GitHub.start(), {diff: {'AGENTS.md': [23]}})
    const citation = 'See `src/post/label.ts`.'
    const page = `${citation}\n${lines(20, (n) => `Rule ${n}.`)}`
    const project = new Project({...english, 'AGENTS.md': page, 'a/AGENTS.md': `${citation}\nMore.\n`})
    const change = {...rename, 'AGENTS.md': plus(citation), 'b/AGENTS.md': moved('a/AGENTS.md')}
    expect((await onPullRequest(project, [change], {github, inputs: {comment: true}})).messages).toEqual([])
    expect(github.reviewComments).toMatchObject([{path: 'AGENTS.md', line: 23}])
  })

  test('a run that cannot check says so in the summary and in the comment', async () => {
    const github = await GitHub.start()
    const change = {'.cloture.json': '{"rulez": {}}'}
    const {status, summary} = await onPullRequest(new Project(english), [change], {github, inputs: {comment: true}})
    expect(status).toBe(1)
    for (const text of [summary, github.comments[0].body]) expect(text).toMatch(/could not be done.*rulez/)
  })

  test('the SARIF is not written through a link that leaves the workspace', async () => {
    const project = new Project({...english, out: link('../home')})
    const {status} = await runAction(project, 'schedule', {}, {inputs: {'sarif-file': 'out/a.sarif'}})
    expect([status, project.has('~/a.sarif')]).toEqual([1, false])
  })

  test('the SARIF is valid', async () => {
    const project = new Project(withDebt, {'CHANGELOG.md': null, 'my docs/AGENTS.md': '[a](b.md)\n'})
    await runAction(project, 'schedule', {}, {inputs: {'sarif-file': 'out/cloture.sarif'}})
    const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json')
    const sarif = JSON.parse(fs.readFileSync(project.path('out/cloture.sarif'), 'utf8'))
    const ajv = new Ajv({strict: false, unicodeRegExp: false, validateFormats: false})
    expect([ajv.validate(schema, sarif), ajv.errors]).toEqual([true, null])
    expect(sarif.runs[0].results.map(({locations}) => locations[0].physicalLocation.artifactLocation.uri)).toEqual([
      'AGENTS.md',
      'CHANGELOG.md',
      'my%20docs/AGENTS.md'
    ])
  })
})

describe('faults of the API', () => {
  const publishing = {comment: true, 'check-run': true}
  const run = (github, change = manyLinks(120)) =>
    onPullRequest(new Project(withDebt), [change], {github, inputs: publishing})

  test.each([
    ['none', []],
    [
      'a 502 after each write took effect',
      [/POST \/check-runs/, /PATCH \/check-runs/, /POST \/issues/].map((on) => ({on, status: 502, afterwards: true}))
    ],
    ['a 500 before it did', [/PATCH \/check-runs/, /GET \/issues/].map((on) => ({on, status: 500}))],
    [
      'a rate limit',
      [
        {on: /POST \/check-runs/, status: 403, message: 'secondary rate limit', headers: {'retry-after': '1'}},
        {on: /POST \/issues/, status: 429, headers: {'retry-after': '1'}}
      ]
    ],
    ['an answer that never comes', [{on: /POST \/issues/, hang: true, afterwards: true}]]
  ])('with %s, each annotation and the comment arrive exactly once', async (_, faults) => {
    const github = Object.assign(await GitHub.start(), {faults})
    expect(await run(github)).toMatchObject({status: 1, messages: []})
    expect(github.checkRuns).toMatchObject([{conclusion: 'failure', head_sha: expect.stringMatching(/^\w{40}$/)}])
    expect(github.checkRuns[0].annotations.map(({start_line: line}) => line)).toEqual(
      Array.from({length: 120}, (_, index) => index + 2)
    )
    expect(github.comments).toHaveLength(1)
  })

  test('after a long rate limit nothing more is sent', async () => {
    const faults = [{on: /./, status: 429, headers: {'retry-after': '60'}, always: true}]
    const github = Object.assign(await GitHub.start(), {faults})
    expect((await run(github, rename)).messages).toEqual([expect.stringContaining('rate limit')])
    expect(github.requests).toHaveLength(1)
  })

  test.each([403, 404, 422, 503, 'no server'])('%s changes no verdict, and gives one notice', async (status) => {
    const github = Object.assign(await GitHub.start(), {faults: [{on: /./, status, always: true}]})
    if (status === 'no server') github.stop()
    const isClean = status === 404 || status === 503
    const result = await run(github, isClean ? harmless : rename)
    expect([result.status, result.annotations.length, result.messages]).toEqual([
      Number(!isClean),
      Number(!isClean),
      [expect.stringMatching(/^::notice::Could not publish/)]
    ])
    expect(github.requests.length).toBeLessThan(12)
  })
})
