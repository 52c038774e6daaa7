import {colon, label, startsWithLabel} from '../convention/labels.js'
import {insertRow} from '../markdown/tables.js'
import type {Edit} from '../model.js'
import {childOf, linkTarget, nameOf, parentOf, relativeTo} from '../support/paths.js'
import {appendix, languageOf} from '../repo/docs.js'
import type {Doc, Layout, Level} from '../repo/repo.js'

export interface Child {
  kind: 'level' | 'zone'
  root: string
  map: string
}

/** The levels and zones directly under a level. */
export function childrenOf({levels}: Layout, level: Level): Child[] {
  return [
    ...levels.filter(({parent}) => parent === level).map(({root, map}): Child => ({kind: 'level', root, map})),
    ...level.zones.map((root): Child => ({kind: 'zone', root, map: childOf(root, 'CODEMAP.md')}))
  ]
}

/** A row in the map's table of children when it has one, or else a line at its end. */
export function addPointer(map: Doc, child: Child): Edit {
  const folder = `\`${relativeTo(map.level.root, child.root)}\``
  const link = `[${nameOf(child.map)}](${linkTarget(relativeTo(parentOf(map.path), child.map))})`
  const table = map.facts.tables?.find(
    ({columns: [first = '']}) =>
      /^(?:zone|sous projet|sub ?project)s?$/.test(first) || startsWithLabel(first, 'children')
  )
  const linkColumn = table?.columns.findLastIndex((column) => /map|carte/.test(column)) ?? -1
  if (!table || linkColumn < 1) {
    const language = languageOf(map.repo, map.level)
    return appendix(map, `\n\n- ${label('children', language).slice(0, -1)} ${folder}${colon(language)} ${link}`)
  }
  const cells = table.columns.map((column, index) =>
    index === linkColumn ? link : index === 0 ? nameOf(child.root) : /path|chemin/.test(column) ? folder : ''
  )
  return insertRow(map.path, table, cells)
}
