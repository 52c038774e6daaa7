import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {pathToFileURL} from 'node:url'
import {expect, onTestFinished, test, vi} from 'vitest'
import {createMessageConnection} from 'vscode-languageserver/node'
import {code, token} from '../support/fixtures.js'
import {Project, cli, moved} from '../support/project.js'

const text = '# Shop\n\nLabels come from `src/post/label.ts`.\n'

async function editor(project, env = {}) {
  const server = spawn(process.execPath, [cli, 'lsp', '--stdio'], {cwd: project.home, env: {...project.env, ...env}})
  const connection = createMessageConnection(server.stdout, server.stdin)
  onTestFinished(() => void server.kill())
  const [shown, messages, versions] = [{}, [], {}]
  connection.onNotification('textDocument/publishDiagnostics', ({uri, diagnostics}) => void (shown[uri] = diagnostics))
  connection.onNotification('window/showMessage', ({message}) => void messages.push(message))
  connection.listen()
  await connection.sendRequest('initialize', {processId: null, rootUri: null, capabilities: {}})
  const uriOf = (name) => pathToFileURL(project.path(name)).href
  return {
    messages,
    type(name, text) {
      const textDocument = {uri: uriOf(name), version: (versions[name] = (versions[name] ?? 0) + 1)}
      return textDocument.version === 1
        ? connection.sendNotification('textDocument/didOpen', {
            textDocument: {...textDocument, languageId: 'markdown', text}
          })
        : connection.sendNotification('textDocument/didChange', {textDocument, contentChanges: [{text}]})
    },
    close: (name) => connection.sendNotification('textDocument/didClose', {textDocument: {uri: uriOf(name)}}),
    /** Waits until the file shows just these, and returns them. */
    shows: (name, ...expected) =>
      vi.waitFor(() => {
        expect(shown[uriOf(name)]?.map(({code, range}) => `${code}:${range.start.line + 1}`)).toEqual(expected)
        return shown[uriOf(name)]
      }, 60_000),
    async quit() {
      await connection.sendRequest('shutdown')
      const ended = once(server, 'exit')
      await connection.sendNotification('exit')
      return (await ended)[0]
    }
  }
}

test('it follows typing without starting git, and changes made outside the editor', async () => {
  const project = new Project({...code, 'AGENTS.md': text})
  const {type, close, shows, quit} = await editor(project, {GIT_TRACE: project.path('~/trace')})
  type('AGENTS.md', `${text}\nSee [the plan](plan.md).\n`)
  const [{codeDescription}] = await shows('AGENTS.md', 'dead-link:5')
  expect(codeDescription.href).toMatch(/#dead-link$/)

  const trace = project.read('~/trace')
  type('AGENTS.md', `${text}\nSee [the plan](plan.md).\n\nThe key is ${token}.\n`)
  expect(JSON.stringify(await shows('AGENTS.md', 'dead-link:5', 'secret:7'))).not.toContain(token)
  type('AGENTS.md', `${text}\nSee [the plan](plan.md).\n`)
  await shows('AGENTS.md', 'dead-link:5')
  expect(project.read('~/trace')).toBe(trace)

  project.write({'plan.md': '# Plan\n', 'src/post/tag.ts': moved('src/post/label.ts')})
  await shows('AGENTS.md', 'dead-path:3')
  const head = project.commit().git('rev-parse', '--short=7', 'HEAD')
  await vi.waitFor(async () => expect((await shows('AGENTS.md', 'dead-path:3'))[0].message).toContain(head), 60_000)

  type('packages/new/CLAUDE.md', 'Not saved: [the plan](plan.md).\n')
  await shows('packages/new/CLAUDE.md', 'dead-link:1')
  close('AGENTS.md')
  await shows('AGENTS.md')
  expect(await quit()).toBe(0)
})

test("it tells of broken settings in the user's language, and recovers when they are mended", async () => {
  const project = new Project({...code, '.cloture.json': '{"rules": '})
  const {type, shows, messages} = await editor(project, {LANG: 'fr_FR.UTF-8'})
  type('AGENTS.md', 'See [the plan](plan.md).\n')
  await shows('AGENTS.md')
  await vi.waitFor(() => expect(messages).toEqual([expect.stringMatching(/pas pu vérifier.*\.cloture\.json/)]), 60_000)
  project.write({'.cloture.json': '{}'})
  await shows('AGENTS.md', 'dead-link:1')
})
