import {failuresOf} from '../../claims/prove.js'
import {type ScopeClaim, firstMatch, fixedPartOf, scopeKind} from '../../claims/scope/check.js'
import {agents} from '../../documents/agents.js'
import {attachmentOf} from '../../documents/attachment.js'
import {ownerOf} from '../../documents/usage.js'
import {replacement} from '../../repo/docs.js'
import {say} from '../../support/locale.js'
import {relativeTo} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import {placed} from '../references/evidence.js'
import {describeMissing} from '../references/missing-path.js'
import {type Rule, forProof} from '../rule.js'
import {sampleCode} from '../samples.js'

const attached = (glob: string): Record<string, string> => ({
  '.claude/rules/mail.md': `---\npaths: "${glob}"\n---\n\nNever log an address.\n`
})
const renamed = {'src/mail/send.ts': null, 'src/post/send.ts': sampleCode['src/mail/send.ts']}

export const deadGlob: Rule = {
  id: 'dead-glob',
  family: 'Loading',
  checksClaims: true,
  severity: 'error',
  summary:
    'a glob that attaches a rule (`paths`, `globs`, `applyTo`) matched when it was written, and its folder is gone or the rule now matches nothing; ' +
    'a warning for a rule that names a folder and never matched',
  details:
    "The agent works on those files without the rule. Each agent's own way of matching is used. A glob for a kind of file, such as `**/*.py`, never blocks. `--fix` follows a renamed folder.",
  bad: {files: attached('src/mail/**'), then: renamed},
  good: {files: attached('src/mail/**'), then: {...renamed, ...attached('src/post/**')}},
  severityIsEvidence: true,
  needsHistory: {...forProof, concerns: ({kind}) => Boolean(kind?.scopeKey)},
  roles: ['instructions', 'skill'],
  *document(doc) {
    const {repo, kind, path} = doc
    if (!kind?.scopeKey || kind.about !== 'this-repo') return
    const base = kind.base(path)
    const claims = attachmentOf(kind, doc)
      .globs.filter(({text}) => !text.startsWith('!'))
      .map((glob): ScopeClaim => ({...glob, fenced: true, dialect: kind.id}))
    const dead = claims.filter((claim) => firstMatch(claim, repo.tree, base) === undefined)
    const isLast = dead.length === claims.length
    const failures = failuresOf(
      doc,
      scopeKind,
      dead.map((claim) => ({...claim, isLast}))
    )
    const proven = failures.filter(([, {proof}]) => proof)
    const agent = agents[ownerOf(repo.tree, kind)].name
    const effect = isLast
      ? say({en: `${agent} never attaches this file: `, fr: `${agent} n’attache jamais ce fichier : `})
      : ''
    for (const [claim, failure] of proven.length ? proven : failures.slice(0, 1)) {
      const {text} = claim
      const fixed = fixedPartOf(text)
      const to =
        fixed && failure.target === failure.places?.[0] && failure.movedTo ? relativeTo(base, failure.movedTo) : ''
      const moved = {...claim, text: text.replace(fixed, () => to)}
      const isFixed = /^[\w./-]+$/.test(to) && firstMatch(moved, repo.tree, base) !== undefined
      const fix = isFixed ? replacement(doc, claim, text, moved.text) : undefined
      const hint =
        text.startsWith('./') && kind.id.startsWith('claude')
          ? {en: 'Remove its `./`.', fr: 'Retirez son `./`.'}
          : {en: 'Correct it, or remove the file.', fr: 'Corrigez-le, ou supprimez le fichier.'}
      const cause = failure.proof
        ? describeMissing(doc, text, fixed ? failure : {...failure, removal: undefined, target: ''}, Boolean(fix))
        : say({en: `${quote(text)} matches nothing. ${hint.en}`, fr: `${quote(text)} ne correspond à rien. ${hint.fr}`})
      yield {...placed(claim, failure), subject: text, fix, message: effect + cause}
    }
  }
}
