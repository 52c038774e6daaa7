import {type TermReader, pathTerm} from '../language/names.js'
import {addTo, unique} from '../support/collections.js'
import type {PathList} from '../support/path-list.js'
import {ancestorsOf, nameOf} from '../support/paths.js'
import type {FileDiff, Line} from './diff.js'
import type {Reading} from './passages.js'

/** What a change did to something that a passage may speak of. */
export interface Clue {
  kind:
    | 'gone' // the file no longer has the term
    | 'changed' // it stood on a line that was rewritten, or is new to the file
    | 'enclosing' // it names a definition that holds a changed line
    | 'cited' // it names a file that changed
    | 'departed' // it names a file or a folder that went
    | 'counted' // a folder that gained or lost a member had that many
    | 'listed' // the passage lists a folder, which gained a member
    | 'twin' // its sentence was corrected in another place
  file: FileDiff
  lines: Line[]
  /** The file or folder that came or went. */
  member?: string
}

/** Finds the passages that a clue points at by their shape, where shared terms would not. */
export interface Probe {
  clue: Clue
  /** Those that it looks for. */
  terms: string[]
  select(page: Reading[]): Reading[]
}

export const stemOf = (path: string): string => nameOf(path).replace(/(?<=.)\.\w+$/, '')

/** The terms by which a document may name a file or a folder. */
function namesOf(path: string, termsOf: TermReader): string[] {
  return [...suffixesOf(path), ...termsOf(stemOf(path)).keys()]
}

const suffixesOf = (path: string): string[] =>
  path.split('/').map((_, index, parts) => pathTerm(parts.slice(index).join('/')))

/** The outermost folder of a file that these paths lack, or else the file itself. */
export function outermostMissing(path: string, paths: PathList): string {
  return ancestorsOf(path).findLast((folder) => folder && !paths.hasFolder(folder)) ?? path
}

/** The clues for each term. Prose gives none but its path: two pages that share words do not bind each other. */
export function cluesIn(files: FileDiff[], paths: PathList, termsOf: TermReader): Map<string, Clue[]> {
  const clues = new Map<string, Clue[]>()
  const linesByTerm = (lines: Line[]): Map<string, Line[]> => {
    const found = new Map<string, Line[]>()
    for (const line of lines) for (const term of termsOf(line.text).keys()) addTo(found, term, line)
    return found
  }
  const code = new Map(files.flatMap((file) => (file.isProse ? [] : [[file, termsOf(file.after ?? '')] as const])))
  const remaining = new Set<string>()
  if (files.some(({after}) => after === undefined))
    for (const terms of code.values()) for (const term of terms.keys()) remaining.add(term)

  for (const file of files) {
    const path = file.from ?? file.path
    const departed = paths.hasFile(path) ? [] : unique([path, outermostMissing(path, paths)])
    for (const member of departed)
      for (const term of new Set(namesOf(member, termsOf)))
        addTo(clues, term, {kind: 'departed', file, lines: [], member})

    const after = code.get(file)
    if (!after || file.before === undefined) continue
    if (departed.length === 0) for (const term of suffixesOf(path)) addTo(clues, term, {kind: 'cited', file, lines: []})
    for (const [term, lines] of linesByTerm(file.removed)) {
      // What a deleted file held may only have moved.
      if (file.after !== undefined || !remaining.has(term))
        addTo(clues, term, {kind: after.has(term) ? 'changed' : 'gone', file, lines})
    }
    const before = termsOf(file.added.length ? file.before : '')
    for (const [term, lines] of linesByTerm(file.added))
      if (!before.has(term)) addTo(clues, term, {kind: 'changed', file, lines})
    for (const [name, lines] of file.enclosing)
      for (const term of termsOf(name).keys()) addTo(clues, term, {kind: 'enclosing', file, lines})
  }
  return clues
}
