import {decodeExtents} from '../markdown/passages.js'
import {linesOf} from '../repo/docs.js'
import type {Doc, Role} from '../repo/repo.js'

export interface Candidate {
  path: string
  line: number
  endLine: number
  text: string
}

const presentTense: Role[] = [
  'map',
  'zone-map',
  'page',
  'instructions',
  'imported',
  'prompt',
  'memory',
  'skill',
  'skill-page',
  'included'
]

export function isPresentTense({roles, kind, facts}: Doc): boolean {
  return (
    roles.some((role) => presentTense.includes(role)) &&
    (kind?.about ?? 'this-repo') === 'this-repo' &&
    facts.page?.status !== 'obsolete'
  )
}

export function candidatesOf(doc: Doc): Candidate[] {
  const lines = linesOf(doc)
  return decodeExtents(doc.facts.extents ?? '').flatMap(({kind, line, endLine}) =>
    kind === 'heading' ? [] : {path: doc.path, line, endLine, text: lines.slice(line - 1, endLine).join('\n')}
  )
}
