import picomatch from 'picomatch'
import type {PathList} from './path-list.js'
import {isWithin, parentOf} from './paths.js'

export type Matcher = (path: string) => boolean

/** Brackets and parentheses are left out: in a path they are route folders such as `[id]` and `(main)`. */
export function isGlob(text: string): boolean {
  return /[*?]|\{[^{}]*,[^{}]*\}/.test(text)
}

/** The folder that holds everything the glob can match. */
export function globBase(glob: string): string {
  const wild = glob.search(/[*?{]/)
  return wild < 0 ? glob : parentOf(glob.slice(0, wild + 1))
}

// A pattern with many wildcards backtracks for minutes, and no real one has that many.
const maxWildcards = 12

/** Matches the paths that the glob names, and everything under the folders that it names. */
export function globMatcher(glob: string): Matcher {
  const plain = glob.replace(/(?:^|\/)\*\*(?:\/\*)?$/, '')
  if (!isGlob(plain)) return (path) => isWithin(path, plain)
  const crowded = plain.split('/').some((segment) => (segment.match(/\*+/g)?.length ?? 0) > 5)
  if (crowded || plain.length > 1000 || (plain.match(/\*+|\{/g)?.length ?? 0) > maxWildcards) return () => false
  const escaped = plain.replace(/[()+@!|]/g, '\\$&')
  return picomatch([escaped, `${escaped}/**`], {dot: true, windows: false, nonegate: true, noextglob: true})
}

export function matching(paths: PathList, glob: string): readonly string[] {
  const base = globBase(glob)
  if (base === glob) return paths.hasFile(glob) ? [glob] : paths.under(glob)
  const candidates = paths.under(base)
  return candidates.length === 0 || glob === `${base}/**` ? candidates : candidates.filter(globMatcher(glob))
}

/** Globs from settings, relative to a folder. As in `.gitignore`, one without a slash matches at any depth. */
export function settingMatcher(globs: readonly string[], folder = ''): Matcher {
  if (globs.length === 0) return () => false
  const matchers = globs.map((written) => {
    const glob = written.normalize('NFC').replaceAll('\\', '/').replace(/\/$/, '')
    const anchored = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`
    return globMatcher(folder ? `${folder}/${anchored}` : anchored)
  })
  return (path) => matchers.some((matches) => matches(path))
}
