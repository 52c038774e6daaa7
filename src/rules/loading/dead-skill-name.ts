import {failuresOf} from '../../claims/prove.js'
import {callable, filesNamed, nameGivenBy, skillNameKind} from '../../claims/skill/check.js'
import {replacement} from '../../repo/docs.js'
import {say} from '../../support/locale.js'
import {placed} from '../references/evidence.js'
import {describeMissing} from '../references/missing-path.js'
import {type Rule, forProof, presentTense} from '../rule.js'

const command = 'Tag the release, then push the tag.\n'
const files = {'AGENTS.md': 'To release, run `/ship`.\n', '.claude/commands/ship.md': command}
const renamed = {'.claude/commands/ship.md': null, '.claude/commands/release.md': command}

export const deadSkillName: Rule = {
  id: 'dead-skill-name',
  family: 'Loading',
  checksClaims: true,
  severity: 'error',
  summary: 'a skill, command or subagent that is cited by name was renamed; a warning when it was deleted',
  details:
    "Only a name that this repository gave when the text was written counts. One that was deleted may live on in a plugin or in the agent's home, so that does not block.",
  bad: {files, then: renamed},
  good: {files, then: {...renamed, 'AGENTS.md': 'To release, run `/release`.\n'}},
  exception: 'verite',
  severityIsEvidence: true,
  needsHistory: forProof,
  roles: presentTense,
  *document(doc) {
    const {tree, history} = doc.repo
    const {skills, agent} = doc.facts.frontMatter?.fields ?? {}
    const declared = [skills, agent].flatMap((field) => field?.names ?? []).map((name) => ({...name, fenced: true}))
    // Most are routes and the agent's own commands, which are not worth dating.
    const claims = [...declared, ...(doc.facts.claims?.skills ?? [])].filter(({text}) =>
      filesNamed(text).some((ending) => history.endingWith(ending).some((path) => callable.test(path)))
    )
    for (const [claim, failure] of failuresOf(doc, skillNameKind, claims)) {
      const name = failure.movedTo && nameGivenBy(tree, failure.movedTo)
      const fix = name && !claim.text.includes(':') ? replacement(doc, claim, claim.text, name) : undefined
      const elsewhere = name
        ? ''
        : say({
            en: ' If it is installed elsewhere, `allow` this finding.',
            fr: ' S’il est installé ailleurs, inscrivez ce problème sous `allow`.'
          })
      yield {
        ...placed(claim, failure),
        ...(!name && {severity: 'warning'}),
        subject: claim.text,
        fix,
        message: describeMissing(doc, claim.text, failure, Boolean(fix)) + elsewhere
      }
    }
  }
}
