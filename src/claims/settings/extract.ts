import type {Node} from 'jsonc-parser'
import {isGlob} from '../../support/globs.js'
import {nameOf} from '../../support/paths.js'
import {locator} from '../../support/text.js'
import {commandsOf} from '../command/shell.js'
import type {SettingsClaim} from './check.js'

/** A word of a command or a path of a manifest, and the JSON string that holds it. */
interface Word {
  value: string
  node: Node
}

type Found = Word & Pick<SettingsClaim, 'use' | 'folder' | 'unsure'>

const partKeys = ['skills', 'commands', 'agents', 'outputStyles', 'hooks', 'mcpServers', 'lspServers']
const commandKeys = ['command', 'bash', 'powershell']
const launcher =
  /^(?:node|bunx?|deno|tsx|ts-node|npx|pnpm|(?:ba|z)?sh|python[\d.]*|py|uv|ruby|perl|php|pwsh|powershell|env|exec|source|\.)(?:\.exe)?$/
const script = /\.(?:[cm]?[jt]s|(?:ba|z)?sh|py|rb|pl|php|ps1|cmd|bat)$/
const variable =
  /^(?:(?<plugin>\$\{?(?:CLAUDE_)?PLUGIN_ROOT\}?)|\$\{?[A-Z]+_PROJECT_DIR(?::-[^}]*)?\}?|\$\{workspaceFolder\}|\$\(git rev-parse --show-toplevel\))\//
const maxCommandLength = 5000

const valueOf = (object: Node, key: string): Node | undefined =>
  object.type === 'object'
    ? object.children?.findLast(({children}) => children?.[0]?.value === key)?.children?.[1]
    : undefined

function wordsOf(node: Node | undefined): Word[] {
  const items = node?.type === 'array' ? (node.children ?? []) : node ? [node] : []
  return items.flatMap((item) => (typeof item.value === 'string' ? {value: item.value, node: item} : []))
}

/** `sh -c` runs a line of its own. */
const opened = (words: Word[]): Word[][] =>
  words[2] && /^(?:\S*\/)?(?:ba|z)?sh -l?c$/.test(`${words[0]?.value} ${words[1]?.value}`)
    ? commandsIn(words[2])
    : [words]

const commandsIn = ({value: line, node}: Word): Word[][] =>
  line.length > maxCommandLength
    ? []
    : commandsOf(line).flatMap(({values}) => opened(values.map((value) => ({value, node}))))

function* inCommands(commands: Word[][], folder: string | undefined, isGuarded: boolean): Generator<Found> {
  let isElsewhere = false
  for (const [program, ...rest] of commands) {
    if (!program) continue
    // What a container runs lies in its image.
    if (/^(?:docker|podman|ssh)$/.test(program.value)) continue
    isElsewhere ||=
      (program.value === 'cd' && `${rest[0]?.value}/`.replace(variable, '') !== '') ||
      rest.some(({value}) => /^(?:--(?:directory|dir|cwd|prefix|filter)|-C)(?:=|$)/.test(value))
    const run = launcher.test(nameOf(program.value)) ? rest.find(({value}) => script.test(value)) : undefined
    for (const word of [program, ...rest]) {
      if (word !== run && !word.value.includes('/')) continue
      const unsure = isGuarded || (isElsewhere && !variable.test(word.value))
      yield {...word, use: word === program || word === run ? 'script' : 'argument', folder, unsure}
    }
  }
}

/** Hooks and servers have one shape in every agent: a `command`, perhaps with `args` and a `cwd`. */
function* scriptsUnder(node: Node): Generator<Found> {
  const args = valueOf(node, 'args')
  const cwd = wordsOf(valueOf(node, 'cwd'))[0]?.value
  const folder = cwd && `${cwd}/`.replace(variable, '')
  for (const key of folder && /^[/~]|[$:]/.test(folder) ? [] : commandKeys) {
    const given = valueOf(node, key)
    const [line, ...others] = wordsOf(given)
    if (!line) continue
    const isSplit = args !== undefined || given?.type === 'array'
    const commands = isSplit ? opened([line, ...others, ...wordsOf(args)]) : commandsIn(line)
    yield* inCommands(commands, folder, /(?:^|\s)(?:test|\[\[?) (?:! )?-[efxs] /.test(line.value))
  }
  for (const child of node.children ?? []) yield* scriptsUnder(child)
}

const partsOf = (node: Node | undefined, folder?: string): Found[] =>
  wordsOf(node).map((word) => ({...word, use: 'part', folder}))

/** A marketplace's plugins. Those that come from elsewhere have an object for a source. */
function* listedPlugins(root: Node, plugins: Node): Generator<Found> {
  const metadata = valueOf(root, 'metadata')
  const pluginRoot = wordsOf(metadata && valueOf(metadata, 'pluginRoot'))[0]?.value
  for (const plugin of plugins.children ?? []) {
    const [source] = partsOf(valueOf(plugin, 'source'))
    if (!source) continue
    const folder = source.value.startsWith('./') ? undefined : pluginRoot
    yield {...source, folder, unsure: pluginRoot !== undefined}
    for (const key of partKeys)
      for (const part of partsOf(valueOf(plugin, key), folder ? `${folder}/${source.value}` : source.value))
        yield {...part, unsure: pluginRoot !== undefined}
  }
}

function foundUnder(root: Node, key: string, value: Node): Iterable<Found> {
  if (key === 'plugins') return listedPlugins(root, value)
  // OpenCode skips an instruction file that is not there, so one may be optional.
  if (key === 'instructions') return wordsOf(value).map((word) => ({...word, use: 'argument'}))
  return [...(partKeys.includes(key) ? partsOf(value) : []), ...scriptsUnder(value)]
}

/** Under every key, since which of them count depends on the kind of file. */
export function extractSettingsClaims(source: string, root: Node): SettingsClaim[] {
  const locate = locator(source)
  return (root.type === 'object' ? (root.children ?? []) : []).flatMap(({children: [name, value] = []}) => {
    const key = String(name?.value)
    return Array.from(value ? foundUnder(root, key, value) : []).flatMap(({value: word, node, use, folder, unsure}) => {
      const prefix = variable.exec(word)
      const text = word.slice(prefix?.[0].length)
      const offset = source.slice(node.offset, node.offset + node.length).indexOf(text)
      const isPath =
        /^[\p{L}\p{N}_.][\p{L}\p{M}\p{N}_ ./@+*-]*$/u.test(text) && (key === 'instructions' || !isGlob(text))
      if (!isPath || offset < 0) return []
      const anchor: SettingsClaim['anchor'] = prefix ? (prefix.groups?.plugin ? 'plugin' : 'project') : undefined
      return {
        ...locate(node.offset + offset),
        text,
        fenced: true,
        key,
        use,
        anchor,
        folder,
        unsure: unsure || undefined
      }
    })
  })
}
