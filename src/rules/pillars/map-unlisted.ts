import {isInTestOrDemoFolder} from '../../documents/set-aside.js'
import {isCodeOfLevel} from '../../levels/code.js'
import {linesOf} from '../../repo/docs.js'
import {mentionedPaths} from '../../claims/references.js'
import type {Doc} from '../../repo/repo.js'
import {isSourceFile} from '../../support/file-kinds.js'
import {say} from '../../support/locale.js'
import {isWithin, nameOf, parentOf, relativeTo, withAncestors} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const notSource = /(?:^|\/)(?:__\w+__|dist|build|out|generated|public|static|assets)\//i
const code = {'src/auth/session.ts': 'export {}\n', 'src/search/query.ts': 'export {}\n'}
const map = '# CODEMAP\n\n- `src/auth/` signs people in.\n- `src/mail/` sends receipts.\n'

function isSourceFolder({repo, level}: Doc, folder: string): boolean {
  const hasOwnMap = (path: string): boolean =>
    level.zones.some((zone) => isWithin(zone, folder) && isWithin(path, zone))
  const isSource = (path: string): boolean =>
    isSourceFile(path) && !hasOwnMap(path) && !repo.history.isUntracked(path) && isCodeOfLevel(repo, level, path)
  const place = `${relativeTo(level.root, folder)}/`
  return !isInTestOrDemoFolder(place) && !notSource.test(place) && repo.tree.paths.someUnder(folder, isSource)
}

export const mapUnlisted: Rule = {
  id: 'map-unlisted',
  family: 'Pillars',
  severity: 'warning',
  summary: 'a source folder is absent from a map that names most of its siblings',
  details:
    'A list that looks complete makes a reader believe that nothing else exists. A map that names only a few folders promises nothing.',
  bad: {files: {...code, 'CODEMAP.md': map}},
  good: {files: {...code, 'CODEMAP.md': `${map}- \`src/search/\` finds products.\n`}},
  adoptedOnly: true,
  roles: ['map', 'zone-map'],
  *document(doc) {
    const {repo, level, roles, path} = doc
    const top = roles.includes('map') ? level.root : parentOf(path)
    const named = new Set(mentionedPaths(doc).flatMap((mentioned) => withAncestors(mentioned)))
    const inOtherZone = (folder: string): boolean =>
      level.zones.some((zone) => zone !== top && isWithin(zone, top) && isWithin(folder, zone))
    let words: Set<string> | undefined
    // A name in a form that is no checked reference still counts, such as a table cell without backticks.
    const isWritten = (folder: string): boolean =>
      (words ??= new Set(
        linesOf(doc)
          .join('\n')
          .match(/[\p{L}\p{N}_.@-]+(?=[/`]|\s*\|)|(?<=\/)[\p{L}\p{N}_@-]+/gu)
      )).has(nameOf(folder))

    for (const parent of named) {
      if (!isWithin(parent, top) || inOtherZone(parent)) continue
      const {folders} = repo.tree.paths.children(parent)
      if (folders.filter((folder) => named.has(folder)).length < 2) continue
      const siblings = folders.filter((folder) => isSourceFolder(doc, folder))
      const listed = siblings.filter((folder) => named.has(folder)).length
      if (listed < 2 || listed * 2 <= siblings.length - 1) continue
      for (const folder of siblings.filter((each) => !named.has(each) && !isWritten(each))) {
        yield {
          subject: folder,
          target: folder,
          message: say({
            en: `${quote(`${folder}/`)} is not on the map, which names ${listed} of its ${siblings.length - 1} siblings. Add a line for it.`,
            fr: `${quote(`${folder}/`)} manque sur la carte, qui cite ${listed} de ses ${siblings.length - 1} voisins. Ajoutez-lui une ligne.`
          })
        }
      }
    }
  }
}
