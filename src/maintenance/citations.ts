import {splitTarget} from '../markdown/link-target.js'
import {linksIn} from '../markdown/links.js'
import type {Block} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {refusalOf} from '../markdown/refusal.js'
import {isArchived} from '../repo/docs.js'
import {rowsOf} from '../levels/docs-index.js'
import {referencesOf} from '../claims/references.js'
import {isVendored} from '../documents/set-aside.js'
import type {Doc, Repo} from '../repo/repo.js'
import {unique} from '../support/collections.js'
import {isMarkdown, linkTarget, nameOf, parentOf, resolveFrom} from '../support/paths.js'
import type {Draft} from '../write/draft.js'
import type {TextFile} from '../write/text-file.js'

/** Takes a file out of the docs indexes. Returns the places that still cite it, as `path:line`. */
export function unlist(draft: Draft, repo: Repo, path: string): string[] {
  const pages = repo.tree.paths.all.filter((page) => isMarkdown(page) && page !== path && !isArchived(repo, page))
  return pages.flatMap((page) => {
    const doc = repo.doc(page)
    if (doc?.roles.includes('changelog')) return []
    const lines = doc?.roles.includes('docs-index')
      ? unlistFrom(draft, doc, path)
      : [...(doc ? linesCiting(doc, (cited) => cited === path) : []), ...mentionsIn(repo, page, path)]
    return unique(lines)
      .sort((left, right) => left - right)
      .map((line) => `${page}:${line}`)
  })
}

function linesCiting(doc: Doc, test: (path: string) => boolean): number[] {
  return referencesOf(doc).flatMap(({line, verdict}) => (verdict?.holds && test(verdict.target) ? line : []))
}

/** Also finds what no rule reads, such as the README, a task or an ADR. */
function mentionsIn({tree}: Repo, page: string, path: string): number[] {
  const text = isVendored(page) ? undefined : tree.text(page)
  if (!text || ![nameOf(path), linkTarget(nameOf(path))].some((name) => text.includes(name)) || refusalOf(text))
    return []
  const {blocks, lines} = parseMarkdown(text)
  const links = blocks
    .flatMap((block) => linksIn(block, lines))
    .filter(
      ({target}) => resolveFrom(target.startsWith('/') ? '' : parentOf(page), splitTarget(target)?.file ?? '') === path
    )
  return [
    ...links.map(({line}) => line),
    ...lines.flatMap((line, index) => (line.includes(`\`${path}\``) ? index + 1 : []))
  ]
}

function unlistFrom(draft: Draft, index: Doc, path: string): number[] {
  const citing = linesCiting(index, (cited) => cited === path)
  const rows = rowsOf(index).flatMap(({page, row}) => (page === path ? row.line : []))
  if (citing.length + rows.length === 0) return []

  const file = draft.open(index.path)
  const {blocks} = parseMarkdown(file.text)
  const others = linesCiting(index, (cited) => cited !== path && isMarkdown(cited))
  const namesNoOther = ({line, endLine}: Block): boolean => others.every((at) => at < line || at > endLine)
  // Its own entry opens with its name and lists no other page. Any other line is somebody's sentence.
  const isOwnEntry = (block: Block): boolean => {
    const {kind, opensItem, cells, line} = block
    if (rows.includes(line))
      return (
        namesNoOther(block) || !cells.some(({pieces}) => pieces.filter((piece) => piece.kind === 'link').length > 1)
      )
    return (
      (opensItem || kind === 'row') &&
      citing.includes(line) &&
      /^[*_]{0,2}[[`]/.test(cells[0]?.raw ?? '') &&
      namesNoOther(block)
    )
  }
  const entries = blocks.filter(isOwnEntry)
  for (const entry of entries.toReversed()) {
    if (entry.opensItem) outdentBelow(file, entry)
    file.splice(entry.line, entry.endLine - entry.line + 1, [])
  }
  const removed = entries.flatMap(({line, endLine}) =>
    Array.from({length: endLine - line + 1}, (_, offset) => line + offset)
  )
  return citing
    .filter((line) => !removed.includes(line))
    .map((line) => line - removed.filter((gone) => gone < line).length)
}

/** What stood under a list item takes its place. Left as it was, it could read as code. */
function outdentBelow(file: TextFile, {line, endLine}: Block): void {
  const indentOf = (text = ''): number => text.search(/\S/)
  const own = indentOf(file.lines[line - 1])
  let step: number | undefined
  for (let at = endLine; at < file.lines.length; at += 1) {
    const text = file.lines[at] ?? ''
    const indent = indentOf(text)
    if (indent < 0) continue
    if (indent <= own) return
    step ??= indent - own
    file.lines[at] = text.slice(Math.min(step, indent))
  }
}
