import {isVendored} from '../../documents/set-aside.js'
import type {Repo} from '../../repo/repo.js'
import {unique} from '../../support/collections.js'
import {isSourceFile} from '../../support/file-kinds.js'
import {childOf, isWithin, nameOf, relativeTo, resolveFrom} from '../../support/paths.js'
import {compareText, shellWord} from '../../support/text.js'
import {type Package, findPackages} from './packages.js'
import {type Topic, findSections, readmeSummary, summaryOf} from './readme.js'

/** What the repository already says about one folder. Paths run from that folder. */
export interface Survey {
  name: string
  purpose: string | undefined
  /** Drawn lines, below the root's own. */
  tree: string[]
  modules: {path: string; role: string | undefined}[]
  entryPoints: {path: string; source: string}[]
  commands: string[]
  /** Links to the sections of other files that answer a question. */
  sections: Partial<Record<Topic, string>>
}

const maxPerFolder = 24
const maxTreeLines = 90
const maxModules = 60
const maxEntryPoints = 15
const maxCommandsEach = 15
const maxCommands = 36
const isPlainName = (name: string): boolean => /^[\p{L}\p{N}_@[(][^`|#<>\p{C}]*$/u.test(name)

function subfolders(repo: Repo, folder: string): string[] {
  const isShown = (path: string): boolean =>
    isPlainName(nameOf(path)) && !isVendored(`${path}/`) && !repo.isLeftOut(path)
  return repo.tree.paths.children(folder).folders.filter(isShown)
}

/** Two levels of folders where they fit, and never the inside of a folder that has a map of its own. */
function drawTree(repo: Repo, root: string, ownMaps: string[]): string[] {
  const draw = (folder: string, indent: string, depth: number): string[] => {
    const folders = subfolders(repo, folder)
    // Listing only some of the folders would make the map look complete when it is not.
    if (folders.length > (depth === 2 ? maxTreeLines : maxPerFolder)) return []
    return folders.flatMap((path, index) => {
      const isLast = index === folders.length - 1
      const opens = depth > 1 && !ownMaps.includes(path) && repo.tree.paths.someUnder(path, isSourceFile)
      return [
        `${indent}${isLast ? '└──' : '├──'} ${nameOf(path)}/`,
        ...(opens ? draw(path, `${indent}${isLast ? ' ' : '│'}   `, depth - 1) : [])
      ]
    })
  }
  const deep = draw(root, '', 2)
  return deep.length <= maxTreeLines ? deep : deep.filter((line) => /^[├└]/.test(line))
}

async function purposeOf(repo: Repo, folder: string, packages: Package[]): Promise<string | undefined> {
  for (const {description} of packages.filter((each) => each.folder === folder)) {
    const summary = await summaryOf(description)
    if (summary) return summary
  }
  return readmeSummary(repo, folder)
}

/** Every package, and the folders of code at the top whose README says what they are. */
async function modulesOf(repo: Repo, root: string, packages: Package[], ownMaps: string[]): Promise<Survey['modules']> {
  const declared = packages.filter(({isModule, folder}) => isModule && folder !== root).map(({folder}) => folder)
  const atTop = subfolders(repo, root).filter(
    (folder) => !ownMaps.includes(folder) && repo.tree.paths.someUnder(folder, isSourceFile)
  )
  const modules: Survey['modules'] = []
  for (const folder of unique([...declared, ...atTop]).sort(compareText)) {
    const [path, role] = [relativeTo(root, folder), await purposeOf(repo, folder, packages)]
    if (isPlainName(path) && (role || declared.includes(folder))) modules.push({path, role})
  }
  // As for the tree, a part must not pass for the whole.
  return modules.length > maxModules ? [] : modules
}

function entryPointsOf({tree}: Repo, root: string, packages: Package[]): Survey['entryPoints'] {
  const found = packages.flatMap(({path: source, folder, entryPoints = []}) =>
    unique(entryPoints.flatMap((path) => (typeof path === 'string' ? (resolveFrom('', path) ?? []) : [])))
      .map((path) => childOf(folder, path))
      .filter((path) => tree.fileAt(path))
      .map((path) => ({path: relativeTo(root, path), source: relativeTo(root, source)}))
  )
  return found.filter(({path}) => isPlainName(path)).slice(0, maxEntryPoints)
}

const usualTask = /^(?:dev|start|build|test|lint|typecheck|check|format|fmt|deploy|install|all)$/

/** The usual tasks come first. A nested package adds only those that no package of its kind above it runs. */
function commandsOf(root: string, packages: Package[]): string[] {
  const isRunFromAbove = ({path, folder}: Package, task: string): boolean =>
    packages.some(
      (above) =>
        above.path !== path &&
        nameOf(above.path) === nameOf(path) &&
        isWithin(folder, above.folder) &&
        above.commands.some(([other]) => other === task)
    )
  const all = packages.flatMap((own) => {
    const named = own.commands.filter(([task]) => /^[a-z][\w:-]{0,30}$/i.test(task))
    const usual = named.filter(([task]) => usualTask.test(task))
    if (own.folder === root) return unique([...usual, ...named].map(([, command]) => command)).slice(0, maxCommandsEach)
    const folder = relativeTo(root, own.folder)
    return isPlainName(folder)
      ? usual
          .filter(([task]) => !isRunFromAbove(own, task))
          .map(([, command]) => `(cd ${shellWord(folder)} && ${command})`)
      : []
  })
  return unique(all).slice(0, maxCommands)
}

export async function survey(repo: Repo, root: string, folderName: string, ownMaps: string[]): Promise<Survey> {
  const packages = findPackages(repo, root, ownMaps)
  const names = [...packages.filter(({folder}) => folder === root).map(({name}) => name), folderName]
  return {
    name: names.find((each): each is string => typeof each === 'string' && isPlainName(each)) ?? 'project',
    purpose: await purposeOf(repo, root, packages),
    tree: drawTree(repo, root, ownMaps),
    modules: await modulesOf(repo, root, packages, ownMaps),
    entryPoints: entryPointsOf(repo, root, packages),
    commands: commandsOf(root, packages),
    sections: await findSections(repo, root)
  }
}
