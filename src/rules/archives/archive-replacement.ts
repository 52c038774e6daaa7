import {pathsIn, saysNone} from '../../convention/archive-header.js'
import {splitTarget} from '../../markdown/link-target.js'
import {archiveIndexOf, archiveRows, fromLevel} from '../../levels/archives.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {weakMemoize} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {matching} from '../../support/globs.js'
import {say} from '../../support/locale.js'
import {parentOf, resolveFrom} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {archiveIndex, archived, archivedPath} from '../samples.js'

const archivedOrigins = weakMemoize((repo: Repo) => {
  const ofHeaders = repo.docs.flatMap(({facts, level}) => {
    const origin = facts.archive?.header?.origin
    return origin ? fromLevel(level, origin) : []
  })
  const indexes = repo.levels.flatMap((level) => archiveIndexOf(repo, level) ?? [])
  return new Set([...ofHeaders, ...indexes.flatMap((index) => archiveRows(index).map(({origin}) => origin))])
})

function isAccountedFor({repo, level, path}: Doc, written: string): boolean {
  const places = [level.root, '', parentOf(path)].flatMap((base) => resolveFrom(base, written) ?? [])
  const exists = (place: string): boolean => repo.tree.exists(place) || matching(repo.tree.paths, place).length > 0
  return places.some(
    (place) => exists(place) || archivedOrigins(repo).has(place) || repo.tree.realPath(place) === undefined
  )
}

export const archiveReplacement: Rule = {
  id: 'archive-replacement',
  family: 'Archives',
  severity: 'warning',
  summary: 'the replacement neither exists nor was itself archived',
  details: 'Whoever opens an archived file is sent on to its replacement, so that trail must not end nowhere.',
  bad: {files: {[archivedPath]: archived(undefined, '`docs/sftp.md`'), ...archiveIndex()}},
  good: {files: {[archivedPath]: archived(undefined, '`src/mail/send.ts`'), ...archiveIndex()}},
  adoptedOnly: true,
  exception: 'archive',
  roles: ['archive'],
  *document(doc) {
    const field = doc.facts.archive?.header?.replacedBy
    if (!field || saysNone(field.value)) return
    for (const target of pathsIn(field.value)) {
      const written = splitTarget(target)?.file.replace(/:\d+(?:-\d+)?$/, '')
      if (
        !written ||
        /[<{]/.test(written) ||
        !(isFileName(written) || /^\S+\/\S*$/.test(written)) ||
        isAccountedFor(doc, written)
      )
        continue
      const move = doc.repo.history.removalOf(fromLevel(doc.level, written) ?? '')?.move
      const remedy = move
        ? say({
            en: `It is now ${quote(move.to)}: name that.`,
            fr: `Il s’appelle désormais ${quote(move.to)} : indiquez ce nom.`
          })
        : say({
            en: 'Name what replaces this file today, or write `none`.',
            fr: 'Indiquez ce qui remplace ce fichier aujourd’hui, ou écrivez `aucun`.'
          })
      yield {
        line: field.line,
        column: 1,
        subject: written,
        message: say({
          en: `The replacement ${quote(written)} does not exist and was not archived. ${remedy}`,
          fr: `Le remplaçant ${quote(written)} n’existe pas et n’a pas été archivé. ${remedy}`
        })
      }
    }
  }
}
