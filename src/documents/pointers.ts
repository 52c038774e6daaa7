import type {Repo} from '../repo/repo.js'
import {weakMemoize} from '../support/collections.js'
import {nameOf, parentOf, relativeTo} from '../support/paths.js'

/** All that could send an agent to a file in another way. */
const pointers = weakMemoize(({docs, tree}: Repo): [string, string][] =>
  docs
    .filter(({roles}) => roles.some((role) => /^(?:instructions|imported|prompt|agent-settings)$/.test(role)))
    .map(({path}) => path)
    .concat('.vscode/settings.json', 'package.json', ...tree.paths.under('.github/workflows'))
    .map((path) => [path, tree.text(path) ?? ''])
)

/** A file that something names is read on purpose, by that way. */
export function isPointedTo(repo: Repo, path: string, project: string): boolean {
  const inProject = relativeTo(project, path)
  const name = nameOf(path) === 'SKILL.md' ? inProject : nameOf(path)
  const folder = parentOf(inProject)
  return pointers(repo).some(
    ([from, text]) =>
      from !== path &&
      (text.includes(/^skills?\.md$/i.test(name) ? inProject : name) ||
        (from.endsWith('.json') && folder.includes('/') && text.includes(`${folder}"`)))
  )
}
