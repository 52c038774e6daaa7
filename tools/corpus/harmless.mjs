// Changes that make nothing false, or only the files that name what moved. Any other error is a false block.
import {posix} from 'node:path'
import {format} from 'prettier'
import {errorsIn} from './stage.mjs'

const instructions = /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI)\.md$/
const documents = /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)\.md$|\.claude\/.*\.md$/
const maxRewritten = 40

const rewriting =
  (rewrite) =>
  async ({files, read}) => {
    const paths = files.filter((path) => documents.test(path)).slice(0, maxRewritten)
    return {written: await Promise.all(paths.map(async (path) => [path, await rewrite(read(path))]))}
  }

const wrapping = (proseWrap) =>
  rewriting((text) => format(text, {parser: 'markdown', proseWrap, printWidth: 60, embeddedLanguageFormatting: 'off'}))

function renaming(folder, entries) {
  if (!folder) return {}
  const inside = [...entries.keys()].filter((path) => path.startsWith(`${folder}/`))
  return {moved: inside.map((path) => [path, path.replace(folder, '$&-moved')]), name: posix.basename(folder)}
}

const changes = {
  'lines wrapped': wrapping('always'),
  'lines joined': wrapping('never'),
  'line ends changed': rewriting((text) =>
    text.includes('\r') ? text.replaceAll('\r', '') : text.replaceAll('\n', '\r\n')
  ),
  'a section added': rewriting((text) => text.replace(/^## /m, '## Manners\n\nBe brief.\n\n$&')),
  'CLAUDE.md made an import'({files, entries, read}) {
    if (!files.includes('CLAUDE.md') || entries.has('AGENTS.md')) return {}
    return {written: Object.entries({'AGENTS.md': read('CLAUDE.md'), 'CLAUDE.md': '@AGENTS.md\n'}), name: 'CLAUDE.md#'}
  },
  'a package renamed'({files, entries}) {
    const folders = files.filter((path) => instructions.test(path)).map(posix.dirname)
    return renaming(
      folders.find((folder) => !/(?:^|\/)\./.test(folder)),
      entries
    )
  }
}

/** Stages each change in turn, and returns the errors in files that do not name what moved. */
export async function changeHarmlessly(stage, pin) {
  const entries = stage.entriesOf(pin)
  const files = [...entries.keys()].filter((path) => entries.get(path).startsWith('100'))
  const read = (path) => stage.git(['show', `${pin}:${path}`])
  const stored = (text) => `100644 blob ${stage.git(['hash-object', '-w', '--stdin'], text).trim()}`
  const results = []
  for (const [change, make] of Object.entries(changes)) {
    const {written = [], moved = [], name} = await make({files, entries, read})
    if (written.length + moved.length === 0) continue
    stage.set(pin, pin)
    stage.update([
      ...written.map(([path, text]) => [path, stored(text)]),
      ...moved.flatMap(([from, to]) => [[from], [to, entries.get(from)]])
    ])
    const namesIt = ({path}) => name && stage.git(['show', `:${path}`]).includes(name)
    results.push({change, errors: errorsIn(await stage.hook()).filter((error) => !namesIt(error))})
  }
  return results
}
