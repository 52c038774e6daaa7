import {splitTarget} from '../markdown/link-target.js'
import {linksIn} from '../markdown/links.js'
import type {Block} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {refusalOf} from '../markdown/refusal.js'
import {isArchived} from '../repo/docs.js'
import {isVendored} from '../repo/layout.js'
import {rowsOf} from '../repo/pages.js'
import {referencesOf} from '../repo/references/mentions.js'
import type {Doc, Repo} from '../repo/repo.js'
import {unique} from '../support/collections.js'
import {isMarkdown, linkTarget, nameOf, parentOf, resolveFrom} from '../support/paths.js'
import type {Draft} from '../write/draft.js'

/** Takes a file out of the docs indexes. Returns the places that still cite it, as `path:line`. */
export function unlist(draft: Draft, repo: Repo, path: string): string[] {
  const pages = repo.files.paths.all.filter((page) => isMarkdown(page) && page !== path && !isArchived(repo, page))
  return pages.flatMap((page) => {
    const doc = repo.doc(page)
    const lines = doc ? unlistFrom(draft, doc, path) : linksTo(repo, page, path)
    return unique(lines)
      .sort((left, right) => left - right)
      .map((line) => `${page}:${line}`)
  })
}

/** For a page that no rule reads, such as the README. */
function linksTo({files}: Repo, page: string, path: string): number[] {
  const text = isVendored(page) ? undefined : files.text(page)
  if (!text?.includes(linkTarget(nameOf(path))) || refusalOf(text)) return []
  const {blocks, lines} = parseMarkdown(text)
  return blocks
    .flatMap((block) => linksIn(block, lines))
    .filter(
      ({target}) => resolveFrom(target.startsWith('/') ? '' : parentOf(page), splitTarget(target)?.file ?? '') === path
    )
    .map(({line}) => line)
}

function unlistFrom(draft: Draft, doc: Doc, path: string): number[] {
  const found = referencesOf(doc).flatMap(({line, resolution}) =>
    resolution.kind === 'found' ? {line, path: resolution.path} : []
  )
  const citing = found.filter((each) => each.path === path).map(({line}) => line)
  const rows = doc.roles.includes('docs-index') ? rowsOf(doc).filter(({page}) => page === path) : undefined
  if (!rows || citing.length + rows.length === 0) return citing

  const file = draft.open(doc.path)
  // Its own entry opens with its name and lists no other page. Any other line is somebody's sentence.
  const isOwnEntry = ({kind, opensItem, cells, line, endLine}: Block): boolean =>
    (opensItem || kind === 'row') &&
    citing.includes(line) &&
    /^[*_]{0,2}[[`]/.test(cells[0]?.raw ?? '') &&
    found.every((each) => each.line < line || each.line > endLine || each.path === path || !isMarkdown(each.path))
  const entries = parseMarkdown(file.text).blocks.filter(
    (block) => isOwnEntry(block) || rows.some(({row}) => row.line === block.line)
  )
  for (const {line, endLine} of entries.toReversed()) file.splice(line, endLine - line + 1, [])
  const removed = entries.flatMap(({line, endLine}) =>
    Array.from({length: endLine - line + 1}, (_, offset) => line + offset)
  )
  return citing
    .filter((line) => !removed.includes(line))
    .map((line) => line - removed.filter((gone) => gone < line).length)
}
