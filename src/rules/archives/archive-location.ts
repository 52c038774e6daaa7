import {fromLevel} from '../../levels/archives.js'
import {say} from '../../support/locale.js'
import {relativeTo} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {archiveIndex, archived, archivedPath} from '../samples.js'

export const archiveLocation: Rule = {
  id: 'archive-location',
  family: 'Archives',
  severity: 'warning',
  summary: 'an archived file is not at `YYYY-MM/<origin>` as its header gives them',
  details: 'The month keeps two retirements of one path apart, and the full path shows where the file came from.',
  bad: {files: {'archives/ftp.md': archived(), ...archiveIndex('archives/ftp.md')}},
  good: {files: {[archivedPath]: archived(), ...archiveIndex()}},
  adoptedOnly: true,
  exception: 'archive',
  roles: ['archive'],
  *document({facts, path, level}) {
    const {date, origin, rotation, line} = facts.archive?.header ?? {}
    const from = origin && !/[<{]/.test(origin) ? fromLevel(level, origin) : undefined
    if (rotation || !date?.iso || from === undefined) return
    const month = `${level.archives}/${date.iso.slice(0, 7)}`
    const expected = `${month}/${relativeTo(level.root, from)}`
    if (path === expected || path === `${month}/${from}`) return
    yield {
      line,
      column: 1,
      subject: 'location',
      message: say({
        en: `By its header this file belongs at ${quote(expected)}. Move it there, or correct the header.`,
        fr: `D’après son en-tête, ce fichier devrait être à ${quote(expected)}. Déplacez-le, ou corrigez l’en-tête.`
      })
    }
  }
}
