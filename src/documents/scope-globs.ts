import ignore from 'ignore'
import {type Matcher, globMatcher} from '../support/globs.js'
import {memoized} from '../support/collections.js'

const maxExpansions = 1000

function expandBraces(glob: string): string[] {
  const done: string[] = []
  for (const pending = [glob]; pending.length && done.length + pending.length <= maxExpansions;) {
    const next = pending.pop() as string
    const [, before, choices, after] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(next) ?? []
    if (choices === undefined) done.push(next)
    else pending.push(...choices.split(',').map((choice) => `${before}${choice.trim()}${after}`))
    if (pending.length === 0) return done
  }
  return []
}

/** Claude Code matches as `.gitignore` does, whatever its manual says, and in any letter case. */
function claudeMatcher(globs: readonly string[]): Matcher {
  const patterns = globs.flatMap(expandBraces).map((glob) => glob.replace(/\/\*\*$/, ''))
  // A pattern with very many wildcards backtracks for minutes.
  const rules = ignore({allowRelativePaths: true}).add(patterns.filter((glob) => glob.split(/\*+/).length < 12))
  return (path) => path !== '' && rules.ignores(path)
}

const plainMatcher = memoized((glob: string) => globMatcher(glob.replace(/^\.?\//, '').replace(/\/$/, '')))

/** Where the manuals disagree on whether `*.ts` reaches into folders, it is taken to. */
const startsAtRoot = ['copilot-rule', 'cline-rule']

/** Matches paths from a rule's base folder, as the agent of that kind of rule does. */
export function scopeMatcher(kind: string, globs: readonly string[]): Matcher {
  if (kind.startsWith('claude-')) return claudeMatcher(globs)
  const matchers = (negated: boolean): Matcher[] =>
    globs
      .filter((glob) => glob.startsWith('!') === negated)
      .map((glob) => glob.replace(/^!/, ''))
      .map((glob) => plainMatcher(glob.includes('/') || startsAtRoot.includes(kind) ? glob : `**/${glob}`))
  const [wanted, unwanted] = [matchers(false), matchers(true)]
  return (path) => wanted.some((matches) => matches(path)) && !unwanted.some((matches) => matches(path))
}
