import {type ManifestKind, manifestsOf} from '../../repo/manifests.js'
import {isVendored} from '../../documents/layout.js'
import type {Repo} from '../../repo/repo.js'
import {unique} from '../../support/collections.js'
import {isSourceFile} from '../../support/file-kinds.js'
import {childOf, nameOf, parentOf, relativeTo, resolveFrom} from '../../support/paths.js'

/** What the repository proves about one folder. Paths run from that folder. */
export interface Survey {
  name: string
  /** Drawn lines, below the root's own. */
  tree: string[]
  entryPoints: {path: string; source: string}[]
  commands: string[]
}

const maxPerFolder = 24
const maxTreeLines = 90
const maxCommands = 15
const isPlainName = (name: string): boolean => /^[\p{L}\p{N}_@[(][^`|#<>\p{C}]*$/u.test(name)

function subfolders(repo: Repo, folder: string): string[] {
  const isShown = (path: string): boolean =>
    isPlainName(nameOf(path)) && !isVendored(`${path}/`) && !repo.isLeftOut(path)
  return repo.tree.paths.children(folder).folders.filter(isShown)
}

/** Two levels of folders where they fit, and never the inside of a folder that has a map of its own. */
function drawTree(repo: Repo, root: string, ownMaps: string[]): string[] {
  const draw = (folder: string, indent: string, depth: number): string[] => {
    const folders = subfolders(repo, folder)
    // Listing only some of the folders would make the map look complete when it is not.
    if (folders.length > (depth === 2 ? maxTreeLines : maxPerFolder)) return []
    return folders.flatMap((path, index) => {
      const isLast = index === folders.length - 1
      const opens = depth > 1 && !ownMaps.includes(path) && repo.tree.paths.under(path).some(isSourceFile)
      return [
        `${indent}${isLast ? '└──' : '├──'} ${nameOf(path)}/`,
        ...(opens ? draw(path, `${indent}${isLast ? ' ' : '│'}   `, depth - 1) : [])
      ]
    })
  }
  const deep = draw(root, '', 2)
  return deep.length <= maxTreeLines ? deep : deep.filter((line) => /^[├└]/.test(line))
}

function readPackage({tree}: Repo, root: string): Record<string, unknown> {
  try {
    return (JSON.parse(tree.text(childOf(root, 'package.json')) ?? '{}') as Record<string, unknown> | null) ?? {}
  } catch {
    return {}
  }
}

function entryPointsOf(repo: Repo, root: string): Survey['entryPoints'] {
  const {tree} = repo
  const {bin, main, scripts} = readPackage(repo, root)
  const start = (scripts as Record<string, unknown> | undefined)?.start
  const section =
    /^\[(?:project|tool\.poetry)\.scripts\]\n([^[]*)/m.exec(tree.text(childOf(root, 'pyproject.toml')) ?? '')?.[1] ?? ''
  const modules = Array.from(section.matchAll(/=\s*["']([\w.]+):/g), ([, module = '']) => module.replaceAll('.', '/'))
  const has = (name: string): boolean => tree.exists(childOf(root, name))
  const goCommands = tree.paths
    .children(childOf(root, 'cmd'))
    .folders.map((folder) => `${relativeTo(root, folder)}/main.go`)
  const declared: [source: string, paths: unknown[]][] = [
    [
      'package.json',
      [
        ...(bin && typeof bin === 'object' ? (Object.values(bin) as unknown[]) : [bin]),
        main,
        ...String(typeof start === 'string' ? start : '')
          .split(' ')
          // After an option, a file may be one to ignore or to load first.
          .filter((word, index, words) => isSourceFile(word) && !words[index - 1]?.startsWith('-'))
      ]
    ],
    [
      'pyproject.toml',
      modules.flatMap((module) =>
        ['', 'src/'].flatMap((base) => [`${base}${module}.py`, `${base}${module}/__init__.py`])
      )
    ],
    ['Cargo.toml', ['src/main.rs', 'src/lib.rs']],
    ['go.mod', ['main.go', ...goCommands]]
  ]
  const found = declared.flatMap(([source, paths]) => {
    const named = has(source)
      ? unique(paths.flatMap((path) => (typeof path === 'string' ? (resolveFrom('', path) ?? []) : [])))
      : []
    return named.filter((path) => isPlainName(path) && tree.fileAt(childOf(root, path))).map((path) => ({path, source}))
  })
  return found.slice(0, maxCommands)
}

const usualFirst = /^(?:dev|start|build|test|lint|typecheck|check|format|fmt|deploy|install|all)$/

const lockfiles = {pnpm: ['pnpm-lock.yaml'], yarn: ['yarn.lock'], bun: ['bun.lock', 'bun.lockb']}

function packageManagerOf(repo: Repo, root: string): string {
  const isUsed = ([name, files]: [string, string[]]): boolean =>
    [root, ''].some(
      (folder) =>
        String(readPackage(repo, folder).packageManager).startsWith(`${name}@`) ||
        files.some((file) => repo.tree.exists(childOf(folder, file)))
    )
  return Object.entries(lockfiles).find(isUsed)?.[0] ?? 'npm'
}

function commandsOf(repo: Repo, root: string): string[] {
  const runners: [ManifestKind, RegExp, string][] = [
    ['package', /^package\.json$/, `${packageManagerOf(repo, root)} run`],
    ['make', /^(?:GNUm|[Mm])akefile$/, 'make'],
    ['just', /^\.?[Jj]ustfile$/, 'just']
  ]
  return runners.flatMap(([kind, file, runner]) => {
    const own = [...manifestsOf(repo, kind)].filter(([path]) => parentOf(path) === root && file.test(nameOf(path)))
    const names = unique(own.flatMap(([, tasks]) => tasks.names)).filter((name) => /^[a-z][\w:-]{0,40}$/i.test(name))
    const ordered = [
      ...names.filter((name) => usualFirst.test(name)),
      ...names.filter((name) => !usualFirst.test(name))
    ]
    return ordered.slice(0, maxCommands).map((name) => `${runner} ${name}`)
  })
}

export function survey(repo: Repo, root: string, folderName: string, ownMaps: string[]): Survey {
  const {name} = readPackage(repo, root)
  return {
    name: [name, folderName].find((each): each is string => typeof each === 'string' && isPlainName(each)) ?? 'project',
    tree: drawTree(repo, root, ownMaps),
    entryPoints: entryPointsOf(repo, root),
    commands: commandsOf(repo, root)
  }
}
