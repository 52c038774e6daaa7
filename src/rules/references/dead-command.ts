import {commandKind} from '../../claims/command/check.js'
import {kindOf, manifestsOf} from '../../claims/command/manifests.js'
import {failuresOf} from '../../claims/prove.js'
import {unique} from '../../support/collections.js'
import {didYouMean, quote, suggest} from '../../support/text.js'
import {type Rule, presentTense} from '../rule.js'
import {placed} from './evidence.js'

const manifest = {'package.json': '{"scripts": {"typecheck": "tsc --noEmit"}}\n'}
const places = {package: 'script in any `package.json`', make: 'target in any makefile', just: 'recipe in any justfile'}

export const deadCommand: Rule = {
  id: 'dead-command',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: "`npm`, `pnpm`, `yarn` or `bun` `run X`, `make X` or `just X` names nothing in this repository's manifests",
  details:
    "Manifests are read, never run. A skill often speaks of its user's project, so there a name counts only if it was defined here when the text was written.",
  bad: {files: {'AGENTS.md': 'Run `npm run type-check` first.\n', ...manifest}},
  good: {files: {'AGENTS.md': 'Run `npm run typecheck` first.\n', ...manifest}},
  exception: 'verite',
  roles: presentTense,
  *document(doc) {
    for (const [claim, failure] of failuresOf(doc, commandKind, doc.facts.claims?.commands)) {
      const {runner, text: name} = claim
      const kind = kindOf(runner)
      const command = `${runner}${kind === 'package' ? ' run' : ''} ${name}`
      const known = unique([...manifestsOf(doc.repo.tree, kind).values()].flatMap(({names}) => names))
      // `docker-run-api` is nearer to `docker-run` than `docker-push` is, whatever their spelling says.
      const longer = known.filter((other) => other.startsWith(name)).slice(0, 3)
      const suggestion = longer.length ? suggest(...longer) : didYouMean(name, known)
      yield {
        ...placed(claim, failure),
        subject: command,
        message: `${quote(command)} names no ${places[kind]}.${suggestion} Correct the command, or remove it.`
      }
    }
  }
}
