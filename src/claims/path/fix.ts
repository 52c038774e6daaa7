import {slug} from 'github-slugger'
import {splitTarget} from '../../markdown/link-target.js'
import type {Edit} from '../../model.js'
import {linesOf, replacement} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {globBase} from '../../support/globs.js'
import {isWithin, parentOf, relativeTo} from '../../support/paths.js'
import type {Failure} from '../claim.js'
import {followSuffix} from '../line/follow.js'
import {sourceOf} from '../source.js'
import {type PathClaim, checkPath, pathOf} from './check.js'
import {folderVariable} from './shape.js'
import {provedPaths} from './verdicts.js'

/** A heading's anchor follows its words, so a link to it would break. */
function isInLinkedHeading(doc: Doc, {line, text}: PathClaim): boolean {
  if (!/^ {0,3}#{1,6} /.test(linesOf(doc)[line - 1] ?? '')) return false
  const part = slug(text)
  return doc.repo.docs.some(({facts}) =>
    facts.claims?.links?.some((link) => splitTarget(link.text)?.fragment.toLowerCase().includes(part))
  )
}

/** The folder from which this text led to that path. */
function baseOf(path: string, text: string): string {
  const depth = text.replace(/^\.?\/|\/$/g, '').split('/').length
  return path.split('/').slice(0, -depth).join('/')
}

export function fixPath(doc: Doc, claim: PathClaim, failure: Failure): Edit | undefined {
  const {movedTo: to, target = ''} = failure
  if (to === undefined || claim.text.includes('\\') || isInLinkedHeading(doc, claim)) return undefined
  if (claim.form === 'tree') return fixEntry(doc, claim, baseOf(target, claim.text), to)
  if (claim.path) return undefined
  const folder = globBase(pathOf(claim))
  const base = baseOf(target, folder)
  const prefix = folderVariable.exec(claim.text)?.[0] ?? /^\.?\//.exec(claim.text)?.[0] ?? ''
  const tail = pathOf(claim).slice(folder.length) + (claim.text.endsWith('/') ? '/' : '')
  const inOwnStyle = claim.text.startsWith('../')
    ? [relativeTo(parentOf(doc.path), to)]
    : isWithin(to, base)
      ? [prefix + relativeTo(base, to)]
      : []
  // The new text must lead to the new file, and not to another of that name that is looked up first.
  const text = [...inOwnStyle, relativeTo(doc.level.root, to), to].find((candidate) => {
    const found = checkPath({...claim, text: candidate + tail}, doc.repo.tree, sourceOf(doc))
    return found?.holds && found.target === to && !(found.loose && found.ambiguous)
  })
  const lines = followSuffix(doc, claim, claim.lines ?? '', failure)
  // Outside backticks, a space would split the path.
  if (text === undefined || lines === undefined || (claim.form ? /[^\w./${}-]/ : /[`|]/).test(text)) return undefined
  return replacement(doc, claim, claim.text + (claim.lines ?? ''), text + tail + lines)
}

/** Only a new name in the same folder: moving an entry to another branch would mean redrawing the tree. */
function fixEntry(doc: Doc, claim: PathClaim, base: string, to: string): Edit | undefined {
  const [written, text] = [claim.text.replace(/\/$/, ''), relativeTo(base, to)]
  const isDrawn = provedPaths(doc).some(
    ({claim: other, verdict}) => other.group === claim.group && verdict?.holds && verdict.target === to
  )
  const staysInPlace = claim.parent === undefined || text.split('/').length === written.split('/').length
  return isWithin(to, base) && staysInPlace && !isDrawn ? replacement(doc, claim, written, text) : undefined
}
