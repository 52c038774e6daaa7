import {type RunnerName, runners} from '../../claims/command/runners/index.js'
import {isInTestOrDemoFolder, isVendored} from '../../documents/set-aside.js'
import type {Repo} from '../../repo/repo.js'
import {unique} from '../../support/collections.js'
import {isSourceFile} from '../../support/file-kinds.js'
import formats from '../../support/formats.cjs'
import {byDepth, childOf, nameOf, parentOf, relativeTo, withAncestors} from '../../support/paths.js'
import {type Table, valueAt} from '../../support/values.js'

/** What one manifest declares. Nothing in it has been checked yet. */
interface Declared {
  name?: unknown
  description?: unknown
  /** From the manifest's folder. */
  entryPoints?: unknown[]
  /** Each command under the name of its task. */
  commands: [task: string, command: string][]
}

export interface Package extends Declared {
  /** The manifest. */
  path: string
  folder: string
  /** False for a task runner's file, which makes no module of its folder. */
  isModule: boolean
}

interface Place {
  repo: Repo
  folder: string
  /** Whether that file is in the folder. */
  has(name: string): boolean
}

/** The table under these keys, or an empty one: a manifest may hold anything. */
function tableAt(value: unknown, ...keys: string[]): Table {
  const found = valueAt(value, ...keys)
  return typeof found === 'object' && found ? (found as Table) : {}
}

const runBy = (runner: string, tasks: string[]): Declared['commands'] =>
  tasks.map((task) => [task, `${runner} ${task}`])

/** The first tool with a sign in the folder, or else in the nearest one above that has any. */
function toolFor(folder: string, tools: string[], isUsed: (tool: string, at: string) => boolean): string | undefined {
  return withAncestors(folder).flatMap((at) => tools.filter((tool) => isUsed(tool, at)))[0]
}

const lockfiles: Record<string, string[]> = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json']
}

function readNode(text: string, {repo: {tree}, folder}: Place): Declared {
  const manifest = formats.parseJson(text) ?? {}
  const {name, description, bin, main} = manifest
  const scripts = tableAt(manifest, 'scripts')
  const isUsed = (tool: string, at: string): boolean =>
    String(formats.parseJson(tree.text(childOf(at, 'package.json')) ?? '')?.packageManager).startsWith(`${tool}@`) ||
    (lockfiles[tool] ?? []).some((file) => tree.exists(childOf(at, file)))
  const started = (typeof scripts.start === 'string' ? scripts.start : '')
    .split(' ')
    // After an option, a file may be one to ignore or to load first.
    .filter((word, index, words) => isSourceFile(word) && !words[index - 1]?.startsWith('-'))
  // The package manager runs these by itself.
  const isLifecycle = (task: string): boolean =>
    /^(?:prepare|prepublishOnly|(?:pre|post)(?:install|pack))$/.test(task) ||
    (/^(?:pre|post)/.test(task) && task.replace(/^(?:pre|post)/, '') in scripts)
  return {
    name,
    description,
    entryPoints: [bin, ...Object.values(tableAt(bin)), main, ...started],
    commands: runBy(
      `${toolFor(folder, Object.keys(lockfiles), isUsed) ?? 'npm'} run`,
      Object.keys(scripts).filter((task) => !isLifecycle(task))
    )
  }
}

const pythonTools = [
  {task: 'test', tool: 'pytest', command: 'pytest', files: ['pytest.ini', 'conftest.py', 'tests/conftest.py']},
  {task: 'lint', tool: 'ruff', command: 'ruff check', files: ['ruff.toml', '.ruff.toml']}
]

function readPython(text: string, place: Place): Declared {
  const manifest = formats.parseToml(text) ?? {}
  const project = {...tableAt(manifest, 'tool', 'poetry'), ...tableAt(manifest, 'project')}
  const isUsed = (tool: string, at: string): boolean => place.repo.tree.exists(childOf(at, `${tool}.lock`))
  const manager = toolFor(place.folder, ['uv', 'poetry', 'pdm'], isUsed)
  const run = manager ? `${manager} run ` : ''
  // A tool is in use when it has settings, or is among the dependencies, wherever this manager lists those.
  const tools = pythonTools.filter(
    ({tool, files}) => files.some(place.has) || new RegExp(`"${tool}(?![\\w-])`).test(JSON.stringify(manifest))
  )
  const modules = Object.values(tableAt(project, 'scripts')).flatMap((target) =>
    typeof target === 'string' ? target.replace(/:.*/, '').replaceAll('.', '/') : []
  )
  const install = manager ? `${manager} ${manager === 'uv' ? 'sync' : 'install'}` : 'pip install -e .'
  return {
    name: project.name,
    description: project.description,
    entryPoints: modules.flatMap((module) =>
      ['', 'src/'].flatMap((base) => [`${base}${module}.py`, `${base}${module}/__init__.py`])
    ),
    commands: [
      ...(manager || project.name ? [['install', install] as [string, string]] : []),
      ...tools.map(({task, command}): [string, string] => [task, run + command])
    ]
  }
}

function readRust(text: string): Declared {
  const manifest = formats.parseToml(text) ?? {}
  const {name, description} = {...tableAt(manifest, 'workspace', 'package'), ...tableAt(manifest, 'package')}
  const binaries = Object.values(tableAt(manifest, 'bin')).map((binary) => tableAt(binary).path)
  const scope = 'workspace' in manifest ? ' --workspace' : ''
  return {
    name,
    description,
    entryPoints: ['src/main.rs', ...binaries, 'src/lib.rs'],
    commands: ['build', 'test'].map((task) => [task, `cargo ${task}${scope}`])
  }
}

function readGo(text: string, {repo, folder}: Place): Declared {
  const programs = repo.tree.paths.children(childOf(folder, 'cmd')).folders
  return {
    name: /^module\s+(?:\S*?\/)??([^\s/]+)(?:\/v\d+)?\s/m.exec(text)?.[1],
    entryPoints: ['main.go', ...programs.map((program) => `${relativeTo(folder, program)}/main.go`)],
    commands: ['build', 'test'].map((task) => [task, `go ${task} ./...`])
  }
}

interface ManifestKind {
  files: string[]
  isModule: boolean
  read(text: string, place: Place): Declared
}

/** The tasks that people type, which leaves out patterns, files and private names. */
function tasksOf(runner: RunnerName, command: string = runner): ManifestKind {
  const {format} = runners[runner]
  const namesIn = (text: string): string[] => format.read(text, '').names.filter((name) => /^[a-z][\w-]*$/i.test(name))
  return {files: format.entries, isModule: false, read: (text) => ({commands: runBy(command, unique(namesIn(text)))})}
}

const manifests: ManifestKind[] = [
  {files: ['package.json'], isModule: true, read: readNode},
  {files: ['pyproject.toml'], isModule: true, read: readPython},
  {files: ['Cargo.toml'], isModule: true, read: readRust},
  {files: ['go.mod'], isModule: true, read: readGo},
  tasksOf('make'),
  tasksOf('just'),
  tasksOf('task'),
  tasksOf('mise', 'mise run')
]

const aside = /(?:^|\/)(?:\.[^/]+|templates?|archives?|docs?\/[^/]+)\//
const isAside = (path: string): boolean => aside.test(path) || isInTestOrDemoFolder(path) || isVendored(path)
const maxPackages = 500

/** The manifests at and below `root`, shallowest first. A folder of `ownMaps` speaks for itself. */
export function findPackages(repo: Repo, root: string, ownMaps: string[]): Package[] {
  const isOurs = (path: string): boolean =>
    !isAside(relativeTo(root, path)) &&
    !repo.isLeftOut(path) &&
    !ownMaps.some((folder) => path.startsWith(`${folder}/`))
  return manifests
    .flatMap((kind) =>
      repo.tree.paths
        .under(root)
        .filter((path) => kind.files.includes(nameOf(path)) && isOurs(path))
        .map((path) => ({...kind, path}))
    )
    .sort((left, right) => byDepth(left.path, right.path))
    .slice(0, maxPackages)
    .map(({path, isModule, read}) => {
      const folder = parentOf(path)
      const has = (name: string): boolean => repo.tree.exists(childOf(folder, name))
      return {path, folder, isModule, ...read(repo.tree.text(path) ?? '', {repo, folder, has})}
    })
}
