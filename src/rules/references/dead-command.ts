import type {Failure} from '../../claims/claim.js'
import {commandKind} from '../../claims/command/check.js'
import type {CommandClaim} from '../../claims/command/runner.js'
import {runners} from '../../claims/command/runners/index.js'
import {scopeOf} from '../../claims/command/scope.js'
import {failuresOf} from '../../claims/prove.js'
import {sourceOf} from '../../claims/source.js'
import type {Doc} from '../../repo/repo.js'
import {unique} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {didYouMean, listed, quote, suggest} from '../../support/text.js'
import {type Rule, forProof, presentTense} from '../rule.js'
import {describeRevision, placed} from './evidence.js'

const manifest = {'package.json': '{"scripts": {"typecheck": "tsc --noEmit"}}\n'}

export const deadCommand: Rule = {
  id: 'dead-command',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary:
    'a command for npm, pnpm, yarn, bun, make, just, mise, Task, turbo, rake or Gradle names a script, target or task ' +
    "that this repository's manifests lack",
  details:
    'Manifests are read, never run. `npm run X`, `make X` and their like are errors when no manifest defines the name. ' +
    'Short forms such as `pnpm X`, and any in a skill, are errors only when git shows that they worked. ' +
    'mise, Task, turbo, rake and Gradle give warnings.',
  bad: {files: {'AGENTS.md': 'Run `npm run type-check` first.\n', ...manifest}},
  good: {files: {'AGENTS.md': 'Run `npm run typecheck` first.\n', ...manifest}},
  exception: 'verite',
  needsHistory: forProof,
  roles: presentTense,
  *document(doc) {
    for (const [claim, failure] of failuresOf(doc, commandKind, doc.facts.claims?.commands)) {
      const subject = [claim.runner, claim.verb, claim.text].filter(Boolean).join(' ')
      const advice = say({en: 'Correct the command, or remove it.', fr: 'Corrigez la commande ou retirez-la.'})
      const message = `${quote(subject)} ${describeFault(doc, claim)}${describeProof(failure)} ${advice}`
      yield {...placed(claim, failure), subject, message}
    }
  }
}

function describeFault(doc: Doc, claim: CommandClaim): string {
  const {format} = runners[claim.runner]
  const {all = [], picked} = scopeOf(claim, format, doc.repo.tree, sourceOf(doc)) ?? {}
  if (picked?.length === 0) {
    const [filter = ''] = claim.packages ?? []
    const hint = didYouMean(
      filter,
      all.map((each) => each.package ?? '')
    )
    return say({
      en: `is asked of ${quote(filter)}, and no package has that name or folder.${hint}`,
      fr: `vise ${quote(filter)}, et aucun paquet n’a ce nom ni ce dossier.${hint}`
    })
  }
  const known = unique((picked ?? all).flatMap(({names}) => names)).filter((name) => /^[^.%][^%]*$/.test(name))
  // `docker-run-api` is nearer to `docker-run` than `docker-push` is, whatever their spelling says.
  const longer = known.filter((other) => other.startsWith(claim.text)).slice(0, 3)
  const hint = longer.length ? suggest(...longer) : didYouMean(claim.text, known)
  const files = picked && listed(picked.map(({path}) => quote(path)))
  return say({
    en: `names no ${format.task.en} in ${files ?? `any ${format.file.en}`}.${hint}`,
    fr: `ne désigne ${format.task.fr} dans ${files ?? `aucun ${format.file.fr}`}.${hint}`
  })
}

function describeProof({proof}: Failure): string {
  const when = proof && describeRevision(proof.brokenIn)
  return when ? say({en: ` It stopped working ${when}.`, fr: ` Elle a cessé de fonctionner ${when}.`}) : ''
}
