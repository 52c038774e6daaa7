import {dateFault} from '../../convention/dates.js'
import {type ArchiveHeader, isVoidReason} from '../../convention/headers.js'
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
  if (date && !date.iso) faults.push(['date', `the date ${quote(date.written)} ${dateFault(date)} (write YYYY-MM-DD)`])
  else if (!date && !rotation) faults.push(['date', 'it has no date'])
  if (isUnfilled(origin)) faults.push(['origin', 'it names no origin'])
  if (rotation) return faults
  if (!reason?.value) faults.push(['reason', 'it gives no reason'])
  else if (isVoidReason(reason.value))
    faults.push(['reason', `${quote(reason.value)} is no reason that anyone can check`])
  if (isUnfilled(replacedBy?.value))
    faults.push(['replacement', 'it names no replacement (write `none` if there is none)'])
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
      const message =
        'This archived file has no header. Open it with a blockquote that gives ARCHIVED on, Origin, Reason and Replaced by.'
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
    const message = `The archive header is incomplete: ${listed(
      faults.map(([, fault]) => fault),
      4
    )}. Mend the header.`
    yield {line: line ?? header.line, column: 1, subject: 'header', size: sizeIn('faults', faults.length), message}
  }
}
