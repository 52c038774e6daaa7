import {slug} from 'github-slugger'
import {skillFolderVariable} from '../../facts/claims/path-shape.js'
import {splitTarget} from '../../markdown/link-target.js'
import type {Link} from '../../markdown/links.js'
import {type Edit, type Point} from '../../model.js'
import {isGlob} from '../../support/globs.js'
import {isWithin, linkTarget, nameOf, parentOf, relativeTo} from '../../support/paths.js'
import {isArchived, linesOf, replacement} from '../docs.js'
import type {Doc} from '../repo.js'
import {citedLines, followCitation, withLines} from './lines.js'
import type {LinkReference} from './links.js'
import {resolvePath} from './paths.js'
import {type PathReference, type Resolution} from './resolution.js'
import {type TreeReference, treeReferences} from './trees.js'

const attic = /(?:^|\/)[._]?(?:archived?|deprecated|obsolete|attic|trash)\//i

/** The path that a dead reference provably stands for today. A page that was archived is not to be cited at all. */
function destinationOf(doc: Doc, resolution: Resolution): {to: string; base: string} | undefined {
  if (resolution.kind === 'miscased') return {to: resolution.path, base: resolution.base}
  if (resolution.kind !== 'gone' || resolution.ambiguous) return undefined
  const {move} = resolution.removal
  const isPutAway =
    move && (isArchived(doc.repo, move.to) || (attic.test(move.to) && !attic.test(resolution.removal.path)))
  return move?.certain && !isPutAway ? {to: move.to, base: resolution.base} : undefined
}

/** The line suffix to write after a renamed path. Undefined when the cited lines cannot be followed into the new file. */
function followSuffix(
  doc: Doc,
  cited: Point & {text: string},
  suffix: string,
  resolution: Resolution,
  to: string
): string | undefined {
  const lines = /^(?::L?|#L)\d/.test(suffix) ? citedLines(suffix) : []
  if (lines.length === 0 || resolution.kind !== 'gone') return suffix
  const now = followCitation(doc, {...cited, citedPath: resolution.removal.path, path: to, lines})
  return now && !now.certain ? undefined : withLines(suffix, now?.lines ?? lines)
}

/** A heading's anchor follows its words, so a link to it would break. */
function isInLinkedHeading(doc: Doc, {line, text}: PathReference['claim']): boolean {
  if (!/^ {0,3}#{1,6} /.test(linesOf(doc)[line - 1] ?? '')) return false
  const part = slug(text)
  return doc.repo.docs.some(({facts}) =>
    facts.claims?.links.some(({target}) => splitTarget(target)?.fragment.toLowerCase().includes(part))
  )
}

export function rewritePath(doc: Doc, {claim, resolution}: PathReference): Edit | undefined {
  const destination = destinationOf(doc, resolution)
  if (!destination || claim.text.includes('\\') || isInLinkedHeading(doc, claim)) return undefined
  const {to, base} = destination
  const prefix = skillFolderVariable.exec(claim.text)?.[0] ?? /^\.?\//.exec(claim.text)?.[0] ?? ''
  const slash = claim.text.endsWith('/') ? '/' : ''
  const inOwnStyle = isWithin(to, base) || claim.text.startsWith('../') ? [prefix + relativeTo(base, to)] : []
  // The new text must lead to the new file, and not to a namesake that is looked up first.
  const text = [...inOwnStyle, relativeTo(doc.level.root, to), to].find((candidate) => {
    const found = resolvePath(doc, {...claim, text: candidate + slash})
    return found.kind === 'found' && (isGlob(to) ? isWithin(to, found.path) : found.path === to && !found.ambiguous)
  })
  const cited = claim.text + (claim.lines ?? '')
  const suffix = followSuffix(doc, {...claim, text: cited}, claim.lines ?? '', resolution, to)
  return text === undefined || suffix === undefined || /[`|]/.test(text)
    ? undefined
    : replacement(doc, claim, cited, text + slash + suffix)
}

/** Only a new name in the same folder: moving an entry to another branch would mean redrawing the tree. */
export function rewriteTreeEntry(doc: Doc, {entry, resolution}: TreeReference): Edit | undefined {
  const destination = destinationOf(doc, resolution)
  if (!destination || !isWithin(destination.to, destination.base)) return undefined
  const {to, base} = destination
  const written = entry.text.replace(/\/$/, '')
  const text = relativeTo(base, to)
  const isDrawn = treeReferences(doc).some((other) => other.resolution.kind === 'found' && other.resolution.path === to)
  const isTop = entry.parent === undefined
  return isDrawn || (!isTop && text.split('/').length !== written.split('/').length)
    ? undefined
    : replacement(doc, entry, written, text)
}

export function rewriteLink(doc: Doc, reference: LinkReference): Edit | undefined {
  const destination = destinationOf(doc, reference.resolution)
  return destination && retarget(doc, reference, destination.to)
}

export function retarget(doc: Doc, {link, file, resolution}: LinkReference, to: string): Edit | undefined {
  const [, written = '', tail = ''] = /^([^#?]*)(.*)$/s.exec(link.target) ?? []
  const relative = file.startsWith('/') ? `/${to}` : relativeTo(parentOf(doc.path), to) || '.'
  const path =
    (file.startsWith('./') && !relative.startsWith('.') ? './' : '') + relative + (file.endsWith('/') ? '/' : '')
  const suffix = followSuffix(doc, {...link, text: link.target}, tail, resolution, to)
  if (suffix === undefined || skillFolderVariable.test(file)) return undefined
  const oldPath = resolution.kind === 'gone' ? resolution.removal.path : undefined
  const names = new Map([
    [nameOf(written), nameOf(to)],
    [oldPath, to],
    [written, path]
  ])
  return relink(doc, link, linkTarget(path) + suffix, names)
}

/** Gives a link a new target. A label that repeats the old name or the old lines would stay false, so it follows. */
export function relink(
  doc: Doc,
  link: Link,
  target: string,
  names?: Map<string | undefined, string>
): Edit | undefined {
  const before = linesOf(doc)[link.line - 1]?.slice(0, link.column - 1) ?? ''
  const [opening, tick = '', label = ''] = /\[(`|\*\*|)([^[\]`*]+)\1\]\($/.exec(before.slice(-400)) ?? []
  const [, name = '', lines = ''] = /^(.*?)((?:[:# ]|^)L?\d+(?:[-–]L?\d+)?|#[^#]*)?$/.exec(label) ?? []
  const linesIn = (url: string): number[] => citedLines(/#L\d.*/.exec(url)?.[0] ?? '')
  const repeatsLines = citedLines(lines).join() === linesIn(link.target).join() && linesIn(target).length > 0
  const newLabel = (names?.get(name) ?? name) + (repeatsLines ? withLines(lines, linesIn(target)) : lines)
  if (!opening || newLabel === label) return replacement(doc, link, link.target, target)
  const start = {line: link.line, column: link.column - opening.length}
  return replacement(doc, start, opening + link.target, `[${tick}${newLabel}${tick}](${target}`)
}
