import {type Child, addPointer, childrenOf} from '../../levels/children.js'
import {linesOf} from '../../repo/docs.js'
import {pathToday, referencesOf} from '../../claims/references.js'
import type {Doc} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {childOf, isWithin, relativeTo} from '../../support/paths.js'
import {escapeRegExp, quote} from '../../support/text.js'
import {type Rule, fixAdvice} from '../rule.js'

const zone = {'src/mail/CODEMAP.md': '# CODEMAP, mail\n'}

function pointsTo(map: Doc, child: Child): boolean {
  // A folder in a tree diagram does not tell the reader that it has a map.
  const isPointer = ({form, verdict}: ReturnType<typeof referencesOf>[number]): boolean => {
    // A pointer to where the level was is fixed where it stands.
    const path = pathToday(verdict)
    return path === child.map || (form !== 'tree' && path === child.root)
  }
  if (referencesOf(map).some(isPointer)) return true
  const written = [child.map, child.root]
    .map((path) => relativeTo(map.level.root, path))
    .filter((path) => path.includes('/'))
  const exact = new RegExp(`(?<![\\w./-])(?:\\./)?(?:${written.map(escapeRegExp).join('|')})/?(?![\\w/-]|\\.\\w)`)
  return linesOf(map).some((line) => exact.test(line.normalize('NFC')))
}

export const levelPointer: Rule = {
  id: 'level-pointer',
  family: 'Levels',
  severity: 'error',
  summary: "a parent's map does not point to a direct child level or zone, by link or exact path",
  details: 'An agent starts at the root and follows pointers. A map that nothing points to is never read.',
  bad: {files: {'CODEMAP.md': '# CODEMAP\n', ...zone}},
  good: {files: {'CODEMAP.md': '# CODEMAP\n\nMail has [its own map](src/mail/CODEMAP.md).\n', ...zone}},
  adoptedOnly: true,
  roles: ['map'],
  *document(map) {
    const {repo, level} = map
    for (const child of childrenOf(repo, level)) {
      const between = level.zones.filter((folder) => folder !== child.root && isWithin(child.root, folder))
      const maps = [map, ...between.flatMap((folder) => repo.doc(childOf(folder, 'CODEMAP.md')) ?? [])]
      if (maps.some((each) => pointsTo(each, child))) continue
      const fix = repo.tree.exists(child.map) ? addPointer(map, child) : undefined
      const message = say({
        en: `The map does not point to the ${child.kind} ${quote(child.root)}. ${fix ? fixAdvice() : `Link to ${quote(child.map)}.`}`,
        fr: `La carte ne renvoie pas ${child.kind === 'zone' ? 'à la zone' : 'au niveau'} ${quote(child.root)}. ${fix ? fixAdvice() : `Ajoutez un lien vers ${quote(child.map)}.`}`
      })
      yield {subject: child.root, target: child.map, fix, message}
    }
  }
}
