import type {PathClaim} from '../../facts/claims/claims.js'
import type {Removal} from '../../history/history.js'
import {writtenAt} from '../../history/written.js'
import {isFileName, isInMostProjects, isManifest, isSourceFile} from '../../support/file-kinds.js'
import {isGlob} from '../../support/globs.js'
import {ancestorsOf, childOf, isWithin, nameOf, parentOf} from '../../support/paths.js'
import {isArchived, linesOf} from '../docs.js'
import type {Doc} from '../repo.js'
import {basesOf} from './bases.js'
import {type PathReference, isForeign} from './resolution.js'

/** A path that git shows to be gone, among the other paths of its document. */
interface Suspect {
  doc: Doc
  claim: PathClaim
  /** As written, without a leading `./` or a trailing slash. */
  name: string
  removal: Removal
  all: readonly PathReference[]
}

const cites = (all: readonly PathReference[], path: string | undefined, near?: PathClaim, reach = 0): boolean =>
  all.some(
    ({claim, resolution}) =>
      resolution.kind === 'found' && resolution.path === path && (!near || Math.abs(claim.line - near.line) <= reach)
  )

/** Text that gives the new name beside the old one tells of the rename, in whatever language. */
function isRenameTold({doc, claim, removal: {when, move}, all}: Suspect): boolean {
  if (cites(all, move?.to, claim)) return true
  const line = (): string => linesOf(doc)[claim.line - 1] ?? ''
  return cites(all, move?.to, claim, 2) && writtenAt(doc.repo.history, doc.path, line()).order >= when.order
}

/** A line that was written after `src/` went into `web/` may leave that folder unsaid. */
function isShorthand({doc, claim, name, removal: {when, move}}: Suspect): boolean {
  if (!move?.to.endsWith(`/${name}`)) return false
  return writtenAt(doc.repo.history, doc.path, linesOf(doc)[claim.line - 1] ?? '').order > when.order
}

/** `db.py` still names its file after a move, in a skill or in a text that knows the new folder. */
function isStillItsName({doc, name, removal: {path, move}}: Suspect): boolean {
  if (!move || !isFileName(name) || nameOf(move.to) !== name) return false
  // Under a heading that names the old folder, the name is a place.
  if (!basesOf(doc).includes(parentOf(path))) return false
  const folder = `${nameOf(parentOf(move.to))}/`
  return isForeign(doc, path) || (folder !== '/' && linesOf(doc).some((line) => line.includes(folder)))
}

/** In `src/lib/AGENTS.md`, `utils/` is the one under `src/` before it is one that the root had. */
function isNearer({doc, name, removal}: Suspect): boolean {
  const isAbove = (folder: string): boolean => folder !== '' && !isWithin(removal.path, folder)
  return ancestorsOf(doc.path).some((folder) => isAbove(folder) && doc.repo.tree.exists(childOf(folder, name)))
}

/** `Cargo.toml` in a skill is its user's, and among many packages it is any package's. */
function isKindOfFile({doc, claim, name, removal}: Suspect): boolean {
  if (isForeign(doc, removal.path)) return isInMostProjects(name)
  return (
    !claim.text.includes('/') && isManifest(name) && !removal.move && doc.repo.tree.paths.endingWith(name).length > 1
  )
}

/** "Name guides plainly, such as `email.md`" needs no such file. */
function isSampleName({claim, removal}: Suspect): boolean {
  return Boolean(claim.example) && !claim.text.includes('/') && !isSourceFile(claim.text) && !removal.move
}

/** Two items of one list, or two cells of one column. */
const areAligned = (left: PathClaim, right: PathClaim): boolean => left.column === right.column && left.column < 8

const sureBranchPrefix = /^(?:feat|feature|fix|bugfix|hotfix|chore|refactor)\//

/** `feature/login` in a line about branches, or `docs/` in a list with `feat/` and `fix/`. */
function isBranch({doc, claim, name, all}: Suspect): boolean {
  if (sureBranchPrefix.test(name) && !isFileName(name)) return /branch/i.test(linesOf(doc)[claim.line - 1] ?? '')
  const isNeighbour = ({claim: other, resolution}: PathReference): boolean =>
    sureBranchPrefix.test(other.text) &&
    resolution.kind === 'unknown' &&
    (other.line === claim.line || (areAligned(other, claim) && Math.abs(other.line - claim.line) <= 6))
  return /^(?:docs?|tests?|ci|build|perf|style|release)(?:\/\*+)?$/.test(name) && all.some(isNeighbour)
}

/** `docs/` in a text that is about `website/`, which has one. */
function isInCitedFolder({doc, claim, name, removal, all}: Suspect): boolean {
  if (name.includes('/') || isFileName(name) || removal.move) return false
  const others = all.filter((other) => !areAligned(other.claim, claim))
  return doc.repo.tree.paths.endingWith(name).some((namesake) => cites(others, parentOf(namesake)))
}

/** A file that the document says to create comes and goes. Only its renaming makes the text wrong. */
function isMadeByReader({claim, removal, all}: Suspect): boolean {
  return !removal.move && all.some((other) => other.claim.made && other.claim.text === claim.text)
}

/** Git keeps no empty folder, so one for drafts or release notes vanishes each time that it is cleared. */
function isRefilled({doc, claim, removal: {path, when, move}}: Suspect): boolean {
  const {history} = doc.repo
  const [last, earlier] = move || (isFileName(path) && !isGlob(path)) ? [] : history.emptiedBefore(path, when)
  return last !== undefined && (earlier !== undefined || writtenAt(history, doc.path, claim.text).order < last.order)
}

/** The index may explain the convention's folders, whether or not they hold a page today. */
function isUsualFolder({doc, claim, removal: {move}}: Suspect): boolean {
  const isEmptied = !move || isArchived(doc.repo, move.to)
  return isEmptied && doc.roles.includes('docs-index') && /^(?:modules|features|ops|decisions)\/$/.test(claim.text)
}

const excuses = [
  isUsualFolder,
  isRenameTold,
  isShorthand,
  isStillItsName,
  isNearer,
  isKindOfFile,
  isSampleName,
  isBranch,
  isInCitedFolder,
  isMadeByReader,
  isRefilled
]

/** Whether the rest of the document, or history, shows that the text is right although its path does not resolve. */
export function isExcused(doc: Doc, {claim, resolution}: PathReference, all: readonly PathReference[]): boolean {
  // "`README.md`, not `Readme.md`".
  if (resolution.kind === 'miscased') return cites(all, resolution.path, claim)
  if (resolution.kind !== 'gone') return false
  const suspect = {doc, claim, name: claim.text.replace(/^\.\/|\/$/g, ''), removal: resolution.removal, all}
  return excuses.some((holds) => holds(suspect))
}
