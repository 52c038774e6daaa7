import {importKind} from '../../claims/import/check.js'
import {failuresOf} from '../../claims/prove.js'
import {replacement} from '../../repo/docs.js'
import {parentOf, relativeTo} from '../../support/paths.js'
import {disabledImports, disablesImport} from '../loading/disabled-imports.js'
import type {Rule} from '../rule.js'
import {placed} from './evidence.js'
import {describeMissing} from './missing-path.js'

export const deadImport: Rule = {
  id: 'dead-import',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary:
    'an `@path` import in an instruction file has no target; a warning when something keeps the agent from following it',
  details:
    'The agent skips a missing import without a word, and works on without those instructions. The path is relative to the importing file.',
  bad: {files: {'CLAUDE.md': '@guides/style.md\n'}},
  good: {files: {'CLAUDE.md': '@guides/style.md\n', 'guides/style.md': 'Use tabs.\n'}},
  exception: 'lien',
  roles: ['instructions', 'imported'],
  blocks: disablesImport,
  *document(doc) {
    const disabled = disabledImports(doc)
    yield* disabled
    const {hopsLeft = {}, facts, path, kind} = doc
    const isImport = Boolean(hopsLeft.claude ?? hopsLeft.gemini) || (!kind && doc.roles.includes('instructions'))
    if (!isImport && !hopsLeft.cursor && !hopsLeft.copilot) return
    const claims = facts.claims?.imports?.map((claim) => ({...claim, isMention: !isImport}))
    for (const [claim, failure] of failuresOf(doc, importKind, claims)) {
      if (disabled.some(({line, column}) => line === claim.line && column === claim.column)) continue
      const subject = claim.text.normalize('NFC')
      const to = failure.movedTo && relativeTo(isImport ? parentOf(path) : (kind?.base(path) ?? ''), failure.movedTo)
      const fix = to && !/\s/.test(to) ? replacement(doc, claim, claim.text, to) : undefined
      const message = describeMissing(doc, `@${subject}`, failure, Boolean(fix), parentOf(path))
      yield {...placed(claim, failure), subject, fix, message}
    }
  }
}
