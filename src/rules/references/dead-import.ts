import {replacement} from '../../repo/docs.js'
import {type Resolution, isOutOfSight, unknown} from '../../repo/references/resolution.js'
import type {Doc} from '../../repo/repo.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf, isMarkdown, nameOf, parentOf, relativeTo, resolveFrom} from '../../support/paths.js'
import type {Rule} from '../rule.js'
import {deadReference} from './evidence.js'

/** `@types/node` and `@maintainers` are no imports: one needs a file's name, or git's word that the path existed. */
function resolveImport(doc: Doc, written: string): Resolution {
  const {tree, history} = doc.repo
  const base = parentOf(doc.path)
  const path = resolveFrom(base, written)
  if (path === undefined || tree.exists(path) || isOutOfSight(doc, path)) return unknown
  // Copilot has no imports, so there the name is a mention, from the root.
  if (nameOf(doc.path) === 'copilot-instructions.md' && tree.exists(written)) return unknown
  const removal = isFileName(path) || /^README$/.test(written) ? history.removalOf(path) : undefined
  if (removal) return {kind: 'gone', removal, base}
  const actual = isFileName(path) ? tree.paths.ignoringCase(path) : undefined
  if (actual !== undefined) return {kind: 'miscased', path: actual, base}
  const startsHere =
    written.startsWith('.') || (written.includes('/') && tree.exists(childOf(base, written.split('/', 1)[0] ?? '')))
  return isMarkdown(path) || (isFileName(path) && startsHere) ? {kind: 'missing', path} : unknown
}

export const deadImport: Rule = {
  id: 'dead-import',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: 'an `@path` import in an instruction file has no target',
  details:
    'The agent skips a missing import without a word, and works on without those instructions. The path is relative to the importing file.',
  bad: {files: {'CLAUDE.md': '@guides/style.md\n'}},
  good: {files: {'CLAUDE.md': '@guides/style.md\n', 'guides/style.md': 'Use tabs.\n'}},
  exception: 'lien',
  roles: ['instructions'],
  *document(doc) {
    for (const claim of doc.facts.claims?.imports ?? []) {
      const written = claim.text.normalize('NFC')
      const resolution = resolveImport(doc, written)
      const move =
        resolution.kind === 'gone' && resolution.removal.move?.certain ? resolution.removal.move.to : undefined
      const to = resolution.kind === 'miscased' ? resolution.path : move
      const rewrite = (): ReturnType<typeof replacement> =>
        to === undefined || /\s/.test(to)
          ? undefined
          : replacement(doc, claim, claim.text, relativeTo(parentOf(doc.path), to))
      const verdict = deadReference(doc, `@${written}`, resolution, rewrite, parentOf(doc.path))
      if (verdict) yield {...verdict, line: claim.line, column: claim.column, subject: written}
    }
  }
}
