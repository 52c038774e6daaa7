import {type TermReader, numberTerm} from '../language/names.js'
import {unique} from '../support/collections.js'
import {PathList} from '../support/path-list.js'
import {nameOf, parentOf} from '../support/paths.js'
import {type Clue, departedWith} from './clues.js'
import type {FileDiff} from './diff.js'
import type {Reading} from './rank.js'

/** A folder that gained or lost a member. */
interface Membership {
  file: FileDiff
  member: string
  isNew: boolean
  /** What it held before. */
  members: string[]
  counts: number[]
}

const maxFolders = 20

function membershipsIn(files: FileDiff[], paths: PathList): Membership[] {
  const arrivals = new Map(
    files.flatMap((file) => ((file.from ?? file.before === undefined) ? [[file.path, file]] : []))
  )
  const departures = new Map(
    files.flatMap((file) => (paths.hasFile(file.from ?? file.path) ? [] : [[file.from ?? file.path, file]]))
  )
  if (arrivals.size + departures.size === 0) return []
  const before = new PathList([...paths.all.filter((path) => !arrivals.has(path)), ...departures.keys()].sort())
  const byFolder = new Map<string, Membership>()
  const note = (file: FileDiff, member: string, isNew: boolean): void => {
    const folder = parentOf(member)
    if (byFolder.has(folder) || byFolder.size >= maxFolders) return
    const {files: own, folders} = before.children(folder)
    const members = [...own, ...folders]
    const counts = unique([own.length, folders.length, members.length, before.under(folder).length])
    byFolder.set(folder, {file, member, isNew, members, counts: counts.filter((count) => count > 1)})
  }
  for (const [path, file] of arrivals) note(file, departedWith(path, before), true)
  for (const [path, file] of departures) note(file, departedWith(path, paths), false)
  return [...byFolder.values()]
}

/** The passages that count the members of a folder that gained or lost one, or list them without the new one. */
export function folderClues(
  pages: Reading[][],
  files: FileDiff[],
  paths: PathList,
  termsOf: TermReader
): [Reading, Clue][] {
  // The first term of a name is the whole of it.
  const termFor = (path: string): string => [...termsOf(nameOf(path).replace(/(?<=.)\.\w+$/, '')).keys()][0] ?? ''
  return membershipsIn(files, paths).flatMap(({file, member, isNew, members, counts}) => {
    const clue = (kind: Clue['kind']): Clue => ({kind, file, member, lines: []})
    const [folder, own, others] = [termFor(parentOf(member)), termFor(member), unique(members.map(termFor))]
    const numbers = counts.map(numberTerm)
    return pages.flatMap((readings) => {
      const counting = readings.filter(({terms}) => terms.has(folder) && numbers.some((number) => terms.has(number)))
      const list = isNew ? listIn(readings, others, own) : undefined
      return [
        ...counting.map((reading): [Reading, Clue] => [reading, clue('counted')]),
        ...(list ? [[list, clue('listed')] as [Reading, Clue]] : [])
      ]
    })
  })
}

// How many passages a list may span for each member that it names.
const spacing = 2
const maxMembers = 40

/** The fullest or else the last passage of a run that names most members as code, and not the new one. */
function listIn(readings: Reading[], members: string[], newcomer: string): Reading | undefined {
  if (members.length > maxMembers) return undefined
  let run: {named: Set<string>; best: Reading; most: number; end: number} | undefined
  const runs = []
  for (const [index, reading] of readings.entries()) {
    if (!reading.terms.has(newcomer) && !members.some((member) => reading.terms.has(member))) continue
    const named = [...members, newcomer].filter((member) =>
      reading.passage.isFenced ? reading.terms.has(member) : reading.code().has(member)
    )
    if (named.length === 0) continue
    if (!run || index - run.end > spacing)
      runs.push((run = {named: new Set<string>(), best: reading, most: 0, end: index}))
    for (const member of named) run.named.add(member)
    if (named.length >= run.most) Object.assign(run, {best: reading, most: named.length})
    run.end = index
  }
  return runs.find(({named}) => !named.has(newcomer) && named.size >= Math.max(2, members.length * 0.7))?.best
}
