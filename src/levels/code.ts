import {isVendored} from '../documents/set-aside.js'
import type {Revision} from '../history/history.js'
import {weakMemoize} from '../support/collections.js'
import {isManifest} from '../support/file-kinds.js'
import {ancestorsOf, childOf, isMarkdown, isWithin, relativeTo} from '../support/paths.js'
import type {Level, Repo} from '../repo/repo.js'

const skillFolders = weakMemoize((repo: Repo) => new Set(repo.docs.flatMap(({skill}) => skill || [])))

/** The old paths of a level that moved now lie in its parent. */
function leftWithItsLevel({history, tree, levels}: Repo, path: string): boolean {
  return ancestorsOf(path)
    .filter((folder) => !tree.paths.hasFolder(folder))
    .some((folder) =>
      levels.some(
        ({root, map, parent}) => parent && history.removalOf(childOf(folder, relativeTo(root, map)))?.move?.to === map
      )
    )
}

/** A level's own files, without those that a dependency bump, a release or a documentation edit touches. */
export function isCodeOfLevel(repo: Repo, level: Level, path: string): boolean {
  if (isMarkdown(path) || isManifest(path) || /(?:^|\/)\./.test(relativeTo(level.root, path))) return false
  if ([level.docs, level.archives, level.plans].some((folder) => folder !== undefined && isWithin(path, folder)))
    return false
  if (repo.levelOf(path) !== level || repo.isLeftOut(path) || isVendored(path)) return false
  if (repo.levels.length > 1 && !repo.tree.paths.hasFile(path) && leftWithItsLevel(repo, path)) return false
  return repo.doc(path)?.skill === undefined && !ancestorsOf(path).some((folder) => skillFolders(repo).has(folder))
}

/** The level's last change to tracked code. */
export function lastCodeChange(repo: Repo, level: Level): {path: string; when: Revision} | undefined {
  return repo.history.latestChange(
    level.root,
    (path) => !repo.history.isUntracked(path) && isCodeOfLevel(repo, level, path)
  )
}
