import {dateFault} from '../../convention/dates.js'
import {type ArchiveHeader, isVoidReason} from '../../convention/archive-header.js'
import {say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import {type Rule, sizeIn} from '../rule.js'
import {archiveIndex, archived, archivedPath} from '../samples.js'

const isUnfilled = (value: string | undefined): boolean =>
  !value || /^`?(?:<[^<>]*>|\{\{.*\}\})|^(?:\?+|todo|tbd)$/i.test(value)

/** Each fault by the field that it is in. */
export function headerFaults({
  date,
  origin,
  reason,
  replacedBy,
  rotation
}: ArchiveHeader): [field: string, fault: string][] {
  const faults: [string, string][] = []
  if (date && !date.iso)
    faults.push([
      'date',
      say({
        en: `the date ${quote(date.written)} ${dateFault(date)} (write YYYY-MM-DD)`,
        fr: `la date ${quote(date.written)} ${dateFault(date)} (écrivez AAAA-MM-JJ)`
      })
    ])
  else if (!date && !rotation) faults.push(['date', say({en: 'it has no date', fr: 'il n’a pas de date'})])
  if (isUnfilled(origin)) faults.push(['origin', say({en: 'it names no origin', fr: 'il n’indique pas d’origine'})])
  if (rotation) return faults
  if (!reason?.value) faults.push(['reason', say({en: 'it gives no reason', fr: 'il ne donne pas de raison'})])
  else if (isVoidReason(reason.value))
    faults.push([
      'reason',
      say({
        en: `${quote(reason.value)} is no reason that anyone can check`,
        fr: `${quote(reason.value)} n’est pas une raison vérifiable`
      })
    ])
  if (isUnfilled(replacedBy?.value))
    faults.push([
      'replacement',
      say({
        en: 'it names no replacement (write `none` if there is none)',
        fr: 'il n’indique pas de remplaçant (écrivez `aucun` s’il n’y en a pas)'
      })
    ])
  return faults
}

export const archiveHeader: Rule = {
  id: 'archive-header',
  family: 'Archives',
  severity: 'error',
  summary: 'an archived file has no header, or its date, origin, reason or replacement is missing or void',
  details: 'The header is what stops an agent from taking a retired page for the truth. `cloture archive` writes it.',
  bad: {files: {[archivedPath]: archived('obsolete'), ...archiveIndex()}},
  good: {files: {[archivedPath]: archived(), ...archiveIndex()}},
  adoptedOnly: true,
  exception: 'archive',
  checksEmpty: true,
  roles: ['archive'],
  *document({facts: {archive}}) {
    if (!archive) return
    const {header} = archive
    if (!header) {
      const message = say({
        en: 'This archived file has no header. Open it with a blockquote that gives ARCHIVED on, Origin, Reason and Replaced by.',
        fr: 'Ce fichier archivé n’a pas d’en-tête. Commencez-le par une citation avec les champs ARCHIVÉ le, Origine, Raison et Remplacé par.'
      })
      yield {
        line: 1,
        column: 1,
        subject: 'header',
        size: sizeIn('faults', headerFaults({line: 1, rotation: false}).length + 1),
        message
      }
      return
    }
    const faults = headerFaults(header)
    if (faults.length === 0) return
    const line = faults.length === 1 && faults[0]?.[0] === 'reason' ? header.reason?.line : undefined
    const all = listed(
      faults.map(([, fault]) => fault),
      4
    )
    const message = say({
      en: `The archive header is incomplete: ${all}. Fix the header.`,
      fr: `L’en-tête d’archive est incomplet : ${all}. Corrigez-le.`
    })
    yield {line: line ?? header.line, column: 1, subject: 'header', size: sizeIn('faults', faults.length), message}
  }
}
