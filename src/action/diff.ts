import {type StructuredPatchHunk, parsePatch} from 'diff'
import {committedChanges} from '../git/changes.js'
import {type GitRepository, mergeBase} from '../git/repository.js'
import type {Finding} from '../model.js'
import {memoized} from '../support/collections.js'
import type {PullRequest} from './event.js'

/** A pull request as GitHub shows it. That is its head, while the checked commit is its merge, with other line numbers. */
export class PullRequestDiff {
  private readonly base: string | undefined

  constructor(
    private readonly repository: GitRepository,
    private readonly request: PullRequest
  ) {
    this.base = mergeBase(repository, request.base, request.head)
  }

  /** The finding, on its line in the head. A line that only the base branch has gives the nearest one. */
  readonly placed = (finding: Finding): Finding =>
    finding.line === undefined ? finding : {...finding, line: this.lineInHead(finding.path, finding.line)}

  lineInHead(path: string, line: number): number {
    const hunk = this.sinceHead(path).findLast(({newStart}) => newStart <= line)
    if (!hunk) return line
    const below = line - (hunk.newStart + hunk.newLines)
    return below < 0 ? Math.max(1, hunk.oldStart - Number(hunk.oldLines === 0)) : hunk.oldStart + hunk.oldLines + below
  }

  /** The text of the head's lines that lie in the diff, which are the only ones that take a review comment. */
  readonly shownLines = memoized((path: string): Map<number, string> => {
    const {base} = this
    const from = base && this.renames(base).get(path)
    const hunks = base ? this.hunks(3, base, this.request.head, from ? [path, from] : [path]) : []
    return new Map(
      hunks.flatMap(({newStart, lines}) =>
        lines
          .filter((line) => /^[ +]/.test(line))
          .map((text, index) => [newStart + index, text.slice(1).replace(/\r$/, '')] as const)
      )
    )
  })

  private readonly renames = memoized((base: string) => {
    const {changes} = committedChanges(this.repository.git, base, this.request.head)
    return new Map(changes.map(({storedPath, storedFrom}) => [storedPath, storedFrom]))
  })

  private readonly sinceHead = memoized((path: string) =>
    this.hunks(0, this.request.head, this.repository.head ?? 'HEAD', [path])
  )

  private hunks(context: number, from: string, to: string, paths: string[]): StructuredPatchHunk[] {
    const flags = ['-p', `-U${context}`, '--no-ext-diff', '--no-textconv', '-M']
    const patch = this.repository.git.attempt(['diff-tree', ...flags, from, to, '--', ...paths]) ?? ''
    return parsePatch(patch).flatMap(({hunks}) => hunks)
  }
}
