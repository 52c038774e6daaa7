import type {Tree} from '../snapshot/tree.js'
import {memoized, unique, weakMemoize} from '../support/collections.js'
import {ancestorsOf, childOf, relativeTo} from '../support/paths.js'
import {escapeRegExp} from '../support/text.js'
import {type KindRow, kindRows} from './kinds.js'
import {isTemplate, isVendored} from './set-aside.js'

export interface DocumentKind extends KindRow {
  /** The folder that a document speaks from: the project or plugin that holds it. */
  base(path: string): string
}

/** A file under the name by which an agent finds it, which may lead through symlinks. */
export interface Located {
  path: string
  kind: DocumentKind
}

// The table's globs are few and plain, and compiling them with a library would cost every hook milliseconds.
const sourceOf = (glob: string): string =>
  glob.replace(/\*\*\/|\*|\{(.*?)\}|[^*{]+/g, (part, choices?: string) => {
    if (choices) return `(?:${choices.replaceAll(',', '|')})`
    return part === '**/' ? '(?:.*/)?' : part === '*' ? '[^/]*' : escapeRegExp(part)
  })

const patternOf = memoized(({paths}: KindRow) => new RegExp(`(?:^|/)(?:${paths.map(sourceOf).join('|')})$`))

function baseIn(row: KindRow, path: string): string | undefined {
  const start = patternOf(row).exec(path)?.index
  return start === undefined ? undefined : path.slice(0, start)
}

const kindFor = memoized((row: KindRow): DocumentKind => ({...row, base: (path) => baseIn(row, path) ?? ''}))
const publishedKindFor = memoized((row: KindRow): DocumentKind => ({...kindFor(row), about: 'user-project'}))

/** For whoever has stored a kind by its id and what it speaks of. */
export function kindFrom({id, about}: Pick<KindRow, 'id' | 'about'>): DocumentKind {
  const row = kindRows.find((each) => each.id === id) as KindRow
  return about === row.about ? kindFor(row) : publishedKindFor(row)
}

export function isPlugin({paths}: Tree, folder: string): boolean {
  const has = (holder: string, name: string): boolean => paths.hasFile(childOf(holder, `.claude-plugin/${name}.json`))
  // A plugin that a marketplace lists needs no manifest of its own.
  const isListed =
    /(?:^|\/)plugin(?:s\/[^/]+)?$/.test(folder) && ancestorsOf(folder).some((above) => has(above, 'marketplace'))
  return has(folder, 'plugin') || has(folder, 'marketplace') || isListed
}

/** The folder of the plugin that holds a file. */
export function pluginOf(tree: Tree, path: string): string | undefined {
  return ancestorsOf(path).find((folder) => isPlugin(tree, folder))
}

export function kindOf(tree: Tree, path: string): DocumentKind | undefined {
  for (const row of kindRows) {
    const base = baseIn(row, path)
    if (base === undefined || (row.within === 'root' && base) || (row.within === 'plugin' && !isPlugin(tree, base)))
      continue
    return isTemplate(base) ? publishedKindFor(row) : kindFor(row)
  }
  return undefined
}

/** A tool's folder, or a name that a row could have. It spares most paths the look at every row. */
const mayMatch = memoized((_: void) => {
  const heads = kindRows.flatMap(({paths}) => paths.map((glob) => sourceOf(glob.replace(/\/.*/, '/'))))
  return new RegExp(`(?:^|/)(?:${unique(heads).join('|')})`)
})

/** The paths behind symlinks to folders, where the link may be or lie in a tool's folder. */
const linkedPaths = weakMemoize((tree: Tree): string[] => {
  const {paths, snapshot} = tree
  const behind = (link: string, depth: number): string[] => {
    const real = tree.realPath(link)
    if (!real || depth > 2 || !paths.hasFolder(real)) return []
    return paths.under(real).flatMap((path) => {
      const seen = childOf(link, relativeTo(real, path))
      return snapshot.special.has(path) ? [seen, ...behind(seen, depth + 1)] : seen
    })
  }
  return [...snapshot.special.keys()].flatMap((link) => (/(?:^|\/)\./.test(link) ? behind(link, 0) : []))
})

/** The paths that match, as an agent sees them. */
export function visiblePaths(tree: Tree, pattern: RegExp): string[] {
  return [...tree.paths.matching(pattern), ...linkedPaths(tree).filter((path) => pattern.test(path))].sort()
}

/** Every file of a known kind. One that a symlink leads to is there under each of its names. */
export const locate = weakMemoize((tree: Tree): Located[] => {
  return visiblePaths(tree, mayMatch()).flatMap((path) => {
    const kind = isVendored(path) ? undefined : kindOf(tree, path)
    return kind && tree.fileAt(path) !== undefined ? {path, kind} : []
  })
})
