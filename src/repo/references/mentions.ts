import type {Point} from '../../model.js'
import {weakMemoize} from '../../support/collections.js'
import type {Doc} from '../repo.js'
import {linkReferences} from './links.js'
import {pathReferences} from './paths.js'
import type {Resolution} from './resolution.js'
import {treeReferences} from './trees.js'

export interface Reference extends Point {
  form: 'path' | 'link' | 'tree'
  resolution: Resolution
}

/** Every path, link and tree entry of a document, for rules that do not care about the form. */
export const referencesOf = weakMemoize((doc: Doc): Reference[] => {
  const at = ({line, column}: Point, form: Reference['form'], resolution: Resolution): Reference => ({
    line,
    column,
    form,
    resolution
  })
  return [
    ...pathReferences(doc).map(({claim, resolution}) => at(claim, 'path', resolution)),
    ...linkReferences(doc).flatMap(({link, file, resolution}) => (file ? at(link, 'link', resolution) : [])),
    ...treeReferences(doc).map(({entry, resolution}) => at(entry, 'tree', resolution))
  ]
})

/** The existing files and folders that a document points to. */
export function mentionedPaths(doc: Doc): string[] {
  return referencesOf(doc).flatMap(({resolution}) => (resolution.kind === 'found' ? resolution.path : []))
}
