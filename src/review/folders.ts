import {type TermReader, numberTerm} from '../language/names.js'
import {unique} from '../support/collections.js'
import {PathList} from '../support/path-list.js'
import {nameOf, parentOf} from '../support/paths.js'
import {type Probe, outermostMissing, stemOf} from './clues.js'
import type {FileDiff} from './diff.js'
import type {Reading} from './passages.js'

const maxFolders = 20
const maxMembers = 40
/** The share of a folder's members that a list of them has. */
const listShare = 0.7
/** How many passages may lie from one entry of a list to the next. */
const spacing = 2

/** For the passages that count what a folder holds when that changed, or list it without its new member. */
export function folderProbes(files: FileDiff[], paths: PathList, termsOf: TermReader): Probe[] {
  const arrivals = files.filter(({from, before}) => from !== undefined || before === undefined)
  const departures = files.filter(({from, path}) => !paths.hasFile(from ?? path))
  if (arrivals.length + departures.length === 0) return []
  const arrived = new Set(arrivals.map(({path}) => path))
  const before = new PathList(
    [...paths.all.filter((path) => !arrived.has(path)), ...departures.map(({from, path}) => from ?? path)].sort()
  )
  const moves = [
    ...departures.map((file) => ({file, member: outermostMissing(file.from ?? file.path, paths)})),
    ...arrivals.map((file) => ({file, member: outermostMissing(file.path, before)}))
  ]
  // A name's first term is the whole of it.
  const termFor = (path: string): string => [...termsOf(stemOf(path)).keys()][0] ?? ''

  const byFolder = new Map(moves.map((move) => [parentOf(move.member), move]))
  return [...byFolder].slice(0, maxFolders).flatMap(([folder, {file, member}]): Probe[] => {
    const [old, now] = [countsOf(before, folder), countsOf(paths, folder)]
    const numbers = old.filter((count, index) => count > 1 && count !== now[index]).map(numberTerm)
    const isCount = ({passage, terms, inSpans}: Reading): boolean =>
      numbers.some((number) => terms.has(number)) &&
      (inSpans.has(termFor(folder)) || passage.text.includes(`${nameOf(folder) || '.'}/`))
    const counted: Probe = {
      clue: {kind: 'counted', file, member, lines: []},
      terms: [termFor(folder), ...numbers],
      select: (page) => page.filter(isCount)
    }
    const {files: own, folders} = before.children(folder)
    const members = unique((paths.hasFolder(member) ? folders : own).map(termFor).filter(Boolean))
    const newcomer = termFor(member)
    if (!newcomer || before.has(member) || file.from === member || members.length > maxMembers) return [counted]
    const listed: Probe = {
      clue: {kind: 'listed', file, member, lines: []},
      terms: [newcomer, ...members],
      select: (page) => listIn(page, members, newcomer)
    }
    return [counted, listed]
  })
}

function countsOf(paths: PathList, folder: string): number[] {
  const {files, folders} = paths.children(folder)
  return [files.length, folders.length, files.length + folders.length, paths.under(folder).length]
}

/** The fullest passage, or else the last, of a run that names most of the members as code, and not the new one. */
function listIn(page: Reading[], members: string[], newcomer: string): Reading[] {
  const runs: {named: Set<string>; best: Reading; most: number; end: number}[] = []
  const sought = new Set([...members, newcomer])
  for (const [index, reading] of page.entries()) {
    const code = reading.passage.isFenced ? reading.terms : reading.inSpans
    const named = [...code.keys()].filter((term) => sought.has(term))
    if (named.length === 0) continue
    let run = runs.at(-1)
    if (!run || index - run.end > spacing) runs.push((run = {named: new Set(), best: reading, most: 0, end: index}))
    for (const member of named) run.named.add(member)
    if (named.length >= run.most) Object.assign(run, {best: reading, most: named.length})
    run.end = index
  }
  const least = Math.max(2, members.length * listShare)
  return runs.flatMap(({named, best}) => (!named.has(newcomer) && named.size >= least ? best : [])).slice(0, 1)
}
