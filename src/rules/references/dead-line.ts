import {type Edit, type Point} from '../../model.js'
import {replacement} from '../../repo/docs.js'
import {citedLines, followCitation, withLines} from '../../repo/references/lines.js'
import {linkReferences} from '../../repo/references/links.js'
import {pathReferences} from '../../repo/references/paths.js'
import {isForeign} from '../../repo/references/resolution.js'
import {writtenAt} from '../../history/written.js'
import {relink} from '../../repo/references/rewrite.js'
import type {Doc} from '../../repo/repo.js'
import {nameOf} from '../../support/paths.js'
import {count, countLines, quote} from '../../support/text.js'
import {type Problem, type Rule, fixAdvice, presentTense} from '../rule.js'
import {sampleCode} from '../samples.js'

const files = {'AGENTS.md': 'Sending starts at `src/mail/send.ts:1`.\n'}
const shifted = {'src/mail/send.ts': `import './queue.js'\n\n${sampleCode['src/mail/send.ts']}`}

interface Citation extends Point {
  text: string
  suffix: string
  path: string
  soft?: boolean
  /** Set when it is a link. */
  target?: string
}

function judge(doc: Doc, citation: Citation): Problem | undefined {
  const {tree, history} = doc.repo
  const {text, suffix, line, column} = citation
  const path = tree.fileAt(citation.path)
  const lengthOf = (file: string): number | undefined => tree.derive(file, 'lines', countLines)
  const length = path === undefined ? undefined : lengthOf(path)
  if (path === undefined || length === undefined) return undefined
  const written = text + suffix
  const lines = citedLines(suffix)
  const last = Math.max(...lines)
  const now = history.gap ? undefined : followCitation(doc, {text: written, line, column, citedPath: path, path, lines})
  const hasMoved = now !== undefined && now.lines.some((to, index) => to !== 0 && to !== lines[index])
  const {target} = citation
  const renumbered = hasMoved && now.certain ? text + withLines(suffix, now.lines) : undefined
  const rewrite = (to: string): Edit | undefined =>
    target === undefined ? replacement(doc, citation, written, to) : relink(doc, {line, column, target}, to)
  const fix = renumbered === undefined ? undefined : rewrite(renumbered)
  const at = {line, column, subject: written.normalize('NFC'), target: path, fix}
  const remedy = fix
    ? `It is now at ${quote(withLines(suffix, now?.lines ?? []))}. ${fixAdvice()}`
    : 'Cite the line where it is now, or name a symbol instead.'

  if (last > length) {
    const mayBeNamesake =
      !text.includes('/') && tree.paths.endingWith(nameOf(path)).some((other) => (lengthOf(other) ?? 0) >= last)
    // An example proves nothing unless the line was there when it was written.
    const wasThere = (): boolean =>
      countLines(history.old?.textAt(writtenAt(history, doc.path, written).id ?? 'HEAD', path) ?? '') >= last
    if (mayBeNamesake || ((isForeign(doc, path) || citation.soft) && !wasThere())) return undefined
    return {
      ...at,
      message: `${quote(written)} lies past the end of the file, which has ${count(length, 'line')}. ${remedy}`
    }
  }
  return hasMoved
    ? {...at, severity: 'warning', message: `What ${quote(written)} pointed to has moved since it was cited. ${remedy}`}
    : undefined
}

export const deadLine: Rule = {
  id: 'dead-line',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary:
    '`path:12`, `path:12-30` or `#L12` lies past the end of the file; a warning when git shows that the cited line has moved',
  details:
    'The line is read from the commit in which the citation was written, and looked for in the file as it is now. `--fix` renumbers it when it is found exactly once.',
  bad: {files, then: shifted},
  good: {files, then: {...shifted, 'AGENTS.md': 'Sending starts at `src/mail/send.ts:3`.\n'}},
  exception: 'verite',
  needsHistory: {part: 'following a line that moved'},
  roles: presentTense,
  *document(doc) {
    const citations: Citation[] = []
    for (const {claim, resolution} of pathReferences(doc)) {
      if (claim.lines && resolution.kind === 'found' && !resolution.ambiguous)
        citations.push({...claim, suffix: claim.lines, path: resolution.path})
    }
    for (const {link, fragment, resolution} of linkReferences(doc)) {
      if (resolution.kind !== 'found' || !/^L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?$/.test(fragment)) continue
      citations.push({
        ...link,
        text: link.target.slice(0, link.target.indexOf('#')),
        suffix: `#${fragment}`,
        path: resolution.path
      })
    }
    for (const citation of citations) yield* [judge(doc, citation) ?? []].flat()
  }
}
