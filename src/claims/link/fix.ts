import type {Edit} from '../../model.js'
import {linesOf, replacement} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {linkTarget, nameOf, relativeTo} from '../../support/paths.js'
import type {Claim, Failure} from '../claim.js'
import {citedLines, followSuffix, withLines} from '../line/follow.js'
import {folderVariable} from '../path/shape.js'
import {sourceOf} from '../source.js'
import {startOf, targetOf} from './check.js'

export function fixLink(doc: Doc, link: Claim, failure: Failure): Edit | undefined {
  const {movedTo: to, removal} = failure
  if (to === undefined || folderVariable.test(link.text)) return undefined
  const {file} = targetOf(link)
  const [, scheme = '', written = '', tail = ''] = /^(mdc:)?([^#?]*?)([#?].*|:\d+(?:[-:]\d+)?|)$/s.exec(link.text) ?? []
  const relative = file.startsWith('/') ? `/${to}` : relativeTo(startOf(link, sourceOf(doc)), to) || '.'
  const path =
    (file.startsWith('./') && !relative.startsWith('.') ? './' : '') + relative + (file.endsWith('/') ? '/' : '')
  const suffix = followSuffix(doc, {...link, text: scheme + written}, tail, failure)
  const names = new Map([
    [nameOf(written), nameOf(to)],
    [removal?.path, to],
    [written, path]
  ])
  return suffix === undefined ? undefined : relink(doc, link, scheme + linkTarget(path) + suffix, names)
}

/** Gives a link a new target. A label that repeats the old name or the old lines would stay false, so it follows. */
export function relink(
  doc: Doc,
  link: Claim,
  target: string,
  names?: Map<string | undefined, string>
): Edit | undefined {
  const before = linesOf(doc)[link.line - 1]?.slice(0, link.column - 1) ?? ''
  const [opening, tick = '', label = ''] = /\[(`|\*\*|)([^[\]`*]+)\1\]\($/.exec(before.slice(-400)) ?? []
  const [, name = '', lines = ''] = /^(.*?)((?:[:# ]|^)L?\d+(?:[-–]L?\d+)?|#[^#]*)?$/.exec(label) ?? []
  const linesIn = (url: string): number[] => citedLines(/#L\d.*/.exec(url)?.[0] ?? '')
  const repeatsLines = citedLines(lines).join() === linesIn(link.text).join() && linesIn(target).length > 0
  const newLabel = (names?.get(name) ?? name) + (repeatsLines ? withLines(lines, linesIn(target)) : lines)
  if (!opening || newLabel === label) return replacement(doc, link, link.text, target)
  const start = {line: link.line, column: link.column - opening.length}
  return replacement(doc, start, opening + link.text, `[${tick}${newLabel}${tick}](${target}`)
}
