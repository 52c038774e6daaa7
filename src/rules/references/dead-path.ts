import {cellOf} from '../../convention/indexes.js'
import {type IndexRow, rowsOf} from '../../levels/pages.js'
import {pathReferences} from '../../repo/references/paths.js'
import type {Resolution} from '../../repo/references/resolution.js'
import {rewritePath, rewriteTreeEntry} from '../../repo/references/rewrite.js'
import {treeReferences} from '../../repo/references/trees.js'
import type {Doc} from '../../repo/repo.js'
import type {Edit, Point} from '../../model.js'
import {type Problem, type Rule, presentTense} from '../rule.js'
import {sampleCode} from '../samples.js'
import {deadReference} from './evidence.js'

const files = {'AGENTS.md': 'Receipts leave through `src/mail/send.ts`.\n'}
const renamed = {'src/mail/send.ts': null, 'src/mail/smtp.ts': sampleCode['src/mail/send.ts']}

function judge(
  doc: Doc,
  {text, line, column}: Point & {text: string},
  resolution: Resolution,
  rewrite: () => Edit | undefined
): Problem[] {
  if (resolution.kind === 'found' || resolution.kind === 'unknown') return []
  const subject = text.normalize('NFC')
  const verdict = deadReference(doc, subject, resolution, rewrite)
  return verdict
    ? [{...verdict, line, column, subject, severity: resolution.kind === 'missing' ? 'warning' : 'error'}]
    : []
}

export const deadPath: Rule = {
  id: 'dead-path',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary:
    'a backticked path, glob or tree entry is gone and git shows that it existed, or differs only by letter case; ' +
    'a warning when it never existed, yet is clearly a file of this repository or skill',
  details:
    'A sentence that itself says the file is gone or still to come is left alone, and so is git-ignored output. `--fix` follows renames.',
  bad: {files, then: renamed},
  good: {files, then: {...renamed, 'AGENTS.md': 'Receipts leave through `src/mail/smtp.ts`.\n'}},
  exception: 'verite',
  needsHistory: {part: 'proving that a path was deleted or renamed'},
  severityIsEvidence: true,
  roles: presentTense,
  *document(doc) {
    for (const reference of pathReferences(doc)) {
      const {claim, resolution} = reference
      if (resolution.kind === 'found' || resolution.kind === 'unknown') continue
      // The scope line belongs to `doc-scope`, and its copy in the index to `doc-index`.
      if (doc.facts.page?.scope.some(({line}) => line === claim.line) || isScopeCell(doc, claim)) continue
      yield* judge(doc, claim, resolution, () => rewritePath(doc, reference))
    }
    for (const reference of treeReferences(doc))
      yield* judge(doc, reference.entry, reference.resolution, () => rewriteTreeEntry(doc, reference))
  }
}

function isScopeCell(doc: Doc, {line, text}: Point & {text: string}): boolean {
  const isScope = ({table, row}: IndexRow): boolean =>
    row.line === line && (cellOf(table, row, 'scope')?.paths.includes(text) ?? false)
  return doc.roles.includes('docs-index') && rowsOf(doc).some(isScope)
}
