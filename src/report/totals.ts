import type {Finding, Report, Skipped} from '../model.js'
import {groupBy} from '../support/collections.js'
import {count, listed} from '../support/text.js'

export function totalsOf({summary}: Pick<Report, 'summary'>): string {
  const {errors, warnings, notices, preexisting, files} = summary
  const amounts = [
    errors && count(errors, 'error'),
    warnings && count(warnings, 'warning'),
    notices && count(notices, 'notice')
  ]
  const found = listed(amounts.filter((amount) => amount !== 0)) || (preexisting ? 'Nothing new' : 'No findings')
  const older = preexisting ? ` ${count(preexisting, 'older finding')} not shown.` : ''
  return `${found} (${count(files, 'file')} read).${older}`
}

export function skippedLines(skipped: readonly Skipped[]): string[] {
  return Array.from(
    groupBy(skipped, ({reason}) => reason),
    ([reason, group]) => `Skipped ${group.map(({rule}) => rule).join(', ')}: ${reason}.`
  )
}

const order = {error: 0, warning: 1, notice: 2}

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((left, right) => order[left.severity] - order[right.severity])
}
