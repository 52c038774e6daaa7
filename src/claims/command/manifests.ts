import {isGenerated} from '../../secrets/placeholders.js'
import {memoized, weakMemoize} from '../../support/collections.js'
import {nameOf, parentOf, resolveFrom} from '../../support/paths.js'
import type {Tree} from '../../snapshot/tree.js'
import type {Runner} from './shell.js'

export type ManifestKind = 'package' | 'make' | 'just'

/** What one manifest lets you run. */
export interface Tasks {
  /** Make's patterns keep their `%`. */
  names: string[]
  /** Packages whose programs `yarn run` and `bun run` also start. */
  dependencies: string[]
  includes: string[]
  /** It defines names that cannot be read without running it. */
  open: boolean
}

export const kindOf = (runner: Runner): ManifestKind => (runner === 'make' || runner === 'just' ? runner : 'package')

const fileNames: Record<ManifestKind, RegExp> = {
  package: /(?:^|\/)package\.json$/,
  make: /(?:^|\/)(?:GNUm|[Mm])akefile(?:\.\w+)?$|\.(?:mk|make)$/,
  just: /(?:^|\/)\.?[Jj]ustfile$|\.just$/
}

const keysOf = (value: unknown): string[] => (value && typeof value === 'object' ? Object.keys(value) : [])

function readPackage(text: string): Tasks {
  try {
    const {scripts, dependencies, devDependencies, bin} = JSON.parse(text) as Record<string, unknown>
    return {
      names: keysOf(scripts),
      dependencies: [dependencies, devDependencies, bin].flatMap(keysOf),
      includes: [],
      open: false
    }
  } catch {
    return {names: [], dependencies: [], includes: [], open: true}
  }
}

function readMakefile(text: string): Tasks {
  const tasks: Tasks = {names: [], dependencies: [], includes: [], open: false}
  const variables = new Map<string, string>()
  for (const line of text
    .replace(/^ *define\s[^]*?(?:^ *endef\b|(?![^]))/gm, '')
    .replaceAll('\\\n', ' ')
    .split('\n')) {
    if (/^[\t#]/.test(line) || line.length > 20_000) continue
    const [, variable, appends, value = ''] = /^(?:export )?([\w.-]+)\s*(?::{0,2}|\?|(\+))=(.*)/.exec(line) ?? []
    if (variable) variables.set(variable, appends ? `${variables.get(variable) ?? ''} ${value}` : value)
    const expanded = line.replace(/\$[({]([\w.-]+)[)}]/g, (_, name: string) => variables.get(name) ?? '%')
    const [, optional, included] = /^ *([-s]?)include\s+(.*)/.exec(expanded) ?? []
    if (included)
      tasks.includes.push(
        ...included
          .trim()
          .split(/\s+/)
          .map((path) => (optional ? `-${path}` : path))
      )
    else if (/\$\((?:eval|foreach)\b|^\.DEFAULT\s*:/.test(line) && !variable) tasks.open = true
    else if (!variable) {
      const [, targets = '', rest = ''] = /^([^:=#]+)::?(?!=)(.*)/.exec(expanded) ?? []
      const phony = targets.trim() === '.PHONY' ? rest.split(/\s+/).filter((name) => name.includes('%')) : []
      tasks.names.push(
        ...targets
          .replace(/\$\(.*\)/, '%')
          .split(/\s+/)
          .filter(Boolean),
        ...phony
      )
    }
  }
  // The names are cached and suggested, and this file was not searched for secrets.
  return {...tasks, names: tasks.names.filter((name) => name.length < 16 || !isGenerated(name))}
}

function readJustfile(text: string): Tasks {
  const recipes = text.matchAll(/^(?:alias +|mod\?? +)([\w-]+)|^@?([A-Za-z_][\w-]*)(?: [^\n]{0,500}?)?:(?!=)/gm)
  const includes = Array.from(text.matchAll(/^import(\?)? +['"]([^'"\n]+)/gm), ([, optional, path = '']) =>
    optional ? `-${path}` : path
  )
  return {
    names: Array.from(recipes, ([, alias, recipe]) => alias ?? recipe ?? ''),
    dependencies: [],
    includes,
    open: /^set fallback/m.test(text)
  }
}

export const taskReaders: Record<ManifestKind, (text: string) => Tasks> = {
  package: readPackage,
  make: readMakefile,
  just: readJustfile
}

function collect(tree: Tree, kind: ManifestKind): Map<string, Tasks> {
  const found = new Map<string, Tasks>()
  const queue = tree.paths.matching(fileNames[kind]).filter((path) => !path.includes('node_modules/'))
  for (const path of queue) {
    if (found.has(path)) continue
    const tasks = tree.derive(path, `tasks ${kind}`, taskReaders[kind]) ?? {
      names: [],
      dependencies: [],
      includes: [],
      open: true
    }
    let {open} = tasks
    for (const written of tasks.includes) {
      const included = resolveFrom(parentOf(path), written.replace(/^-/, ''))
      if (included !== undefined && tree.fileAt(included)) queue.push(included)
      // What an absent include defines cannot be known, unless it is optional or only holds settings.
      else if (!written.startsWith('-') && !/\*|^\.env/.test(nameOf(written))) open = true
    }
    found.set(path, {...tasks, open})
  }
  return found
}

const caches = weakMemoize((tree: Tree) => memoized((kind: ManifestKind) => collect(tree, kind)))

/** Every manifest of a kind in the repository, by path. */
export function manifestsOf(tree: Tree, kind: ManifestKind): Map<string, Tasks> {
  return caches(tree)(kind)
}

export function defines({names}: Tasks, name: string): boolean {
  return names.some((known) => {
    const [head = '', ...rest] = known.split('%')
    return rest.length
      ? name.startsWith(head) && name.endsWith(rest.at(-1) ?? '')
      : known === name || name.startsWith(`${known}::`)
  })
}
