import type {TermReader} from '../language/names.js'
import {scopeOf} from '../levels/scope.js'
import {decodeExtents} from '../markdown/extents.js'
import {linesOf} from '../repo/docs.js'
import type {Doc, Role} from '../repo/repo.js'
import {globMatcher} from '../support/globs.js'
import {childOf, isWithin, parentOf} from '../support/paths.js'
import {spansLine} from '../support/text.js'

export interface Candidate {
  path: string
  line: number
  endLine: number
  text: string
  isFenced: boolean
  /** The long fenced block that this is one line of. */
  block?: Candidate
}

/** A document as the ranking sees it. */
export interface Page {
  path: string
  /** How closely such a document usually follows the code. */
  kind: 'scoped' | 'instructions' | 'manual' | 'skill'
  /** Whether a file is in the part of the repository that it speaks of. */
  covers(path: string): boolean
  /** It reads the file. */
  passages(): Candidate[]
}

const kindByRole: Partial<Record<Role, Page['kind']>> = {
  map: 'instructions',
  'zone-map': 'instructions',
  instructions: 'instructions',
  page: 'manual',
  imported: 'manual',
  memory: 'manual',
  included: 'manual',
  prompt: 'skill',
  skill: 'skill',
  'skill-page': 'skill'
}

/** Undefined unless the document speaks of this repository, in the present tense. */
export function pageOf(doc: Doc): Page | undefined {
  const {path, roles, facts, repo, skill} = doc
  const kind = roles.map((role) => kindByRole[role]).find(Boolean)
  const owner = skill === undefined ? doc : repo.doc(childOf(skill, 'SKILL.md'))
  const isOurs = (owner?.kind?.about ?? 'this-repo') === 'this-repo'
  if (!kind || !isOurs || !facts.extents || facts.page?.status === 'obsolete') return undefined

  const header = [facts.page?.statusField, facts.page?.scopeField].flatMap((field) => field?.line ?? [])
  const passages = (): Candidate[] =>
    passagesIn(path, linesOf(doc), facts.extents ?? '').filter(
      (passage) => !header.some((line) => spansLine(passage, line))
    )
  const scope = scopeOf(doc).map(({glob}) => globMatcher(glob))
  if (scope.length) return {path, passages, kind: 'scoped', covers: (file) => scope.some((matches) => matches(file))}
  const folder = doc.kind?.base(path) ?? (roles.includes('zone-map') ? parentOf(path) : doc.level.root)
  return {path, passages, kind, covers: (file) => isWithin(file, folder)}
}

// A longer block is a tree, a list of commands or a program, so each of its lines is weighed alone.
const maxFenceLines = 3

function passagesIn(path: string, lines: string[], extents: string): Candidate[] {
  return decodeExtents(extents).flatMap(({isFenced, line: first, endLine: last}) => {
    const passage = (line: number, endLine = line): Candidate => ({
      path,
      line,
      endLine,
      isFenced,
      text: lines.slice(line - 1, endLine).join('\n')
    })
    if (!isFenced) return passage(first, last)
    const length = last - first - 1
    const block = passage(first + 1, last - 1)
    if (length > maxFenceLines) return Array.from({length}, (_, index) => ({...passage(first + 1 + index), block}))
    return length > 0 ? block : []
  })
}

/** A passage with its terms. */
export interface Reading {
  passage: Candidate
  terms: Map<string, string>
  /** Those that stand in code spans. */
  inSpans: ReadonlyMap<string, string>
}

export function readingOf(passage: Candidate, termsOf: TermReader): Reading {
  const terms = termsOf(withoutOrdinal(passage))
  // A stop word between two spans keeps them from making a phrase.
  const spans = terms.size && !passage.isFenced && passage.text.match(/`[^`]+`/g)?.join(' and ')
  return {passage, terms, inSpans: termsOf(spans || '')}
}

/** The number of a list item says nothing of the code. */
export const withoutOrdinal = ({text}: Candidate): string => text.replace(/^[>\s]*\d+[.)]\s/, '')
