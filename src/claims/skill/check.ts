import {kindOf} from '../../documents/match.js'
import type {Tree} from '../../snapshot/tree.js'
import {nameOf, parentOf} from '../../support/paths.js'
import {type Claim, type ClaimKind, isAsWeakAs} from '../claim.js'
import {installedSkills} from '../source.js'

const suffixes = ['/SKILL.md', '.md', '.prompt.md', '.agent.md', '.toml']

/** How the file that gives a name may end. In `kit:ship`, `kit` is a plugin or a folder of commands. */
export function filesNamed(name: string): string[] {
  return suffixes.map((suffix) => name.replace(/.*:/, '') + suffix)
}

/** The folders in which agents keep what is called by name, whether or not the table of kinds knows the agent. */
export const callable = /(?:^|\/)(?:skills|commands?|(?:sub)?agents?|prompts|workflows)\//

/** The name by which a skill, a command or a subagent is called. */
export function nameGivenBy(tree: Tree, path: string): string | undefined {
  if (nameOf(path) === 'SKILL.md') return nameOf(parentOf(path))
  const isInToolFolder = /(?:^|\/)\.\w/.test(path) && callable.test(path) && !path.includes('skills/')
  return isInToolFolder || kindOf(tree, path)?.role === 'prompt' ? nameOf(path).replace(/\..*/, '') : undefined
}

/** An agent also has skills of its own and its user's, so a name that fails is nothing without proof. */
export const skillNameKind: ClaimKind<Claim> = {
  id: 'skill-name',
  check({text}, tree) {
    const found = filesNamed(text).flatMap((ending) => tree.paths.endingWith(ending))
    const target =
      found.find((path) => nameGivenBy(tree, path)) ??
      tree.paths.endingWith(`skills/${text}`).find((path) => tree.snapshot.special.has(path))
    return target === undefined ? {holds: false, certainty: 'doubtful'} : {holds: true, target}
  },
  isExempt(claim, _, {repo, advisory}) {
    // In a README, `/settings` is more often a route, whose folder is there.
    if (advisory && repo.tree.paths.endingWith(claim.text).some((path) => repo.tree.paths.hasFolder(path))) return true
    // A skill or a subagent may keep its `name` in another file.
    const isStillNamed = (): boolean =>
      repo.docs.some(
        (doc) =>
          doc.roles.some((role) => role === 'skill' || role === 'prompt') &&
          doc.facts.frontMatter?.fields.name?.text === claim.text
      )
    return isAsWeakAs(claim, 'prohibited') || installedSkills(repo)('').includes(claim.text) || isStillNamed()
  }
}
