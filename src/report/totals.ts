import type {Finding, Report, Severity, Skipped} from '../model.js'
import {groupBy} from '../support/collections.js'
import {say} from '../support/locale.js'
import {count, listed} from '../support/text.js'

const inFrench = {error: 'erreur', warning: 'avertissement', notice: 'remarque'}

export const severityName = (severity: Severity): string => say({en: severity, fr: inFrench[severity]})

export function totalsOf({summary}: Pick<Report, 'summary'>): string {
  const {errors, warnings, notices, preexisting, files} = summary
  const amounts = [
    errors && count(errors, severityName('error')),
    warnings && count(warnings, severityName('warning')),
    notices && count(notices, severityName('notice'))
  ]
  const found =
    listed(amounts.filter((amount) => amount !== 0)) ||
    say(preexisting ? {en: 'Nothing new', fr: 'Rien de nouveau'} : {en: 'No findings', fr: 'Aucun problème'})
  const older = preexisting
    ? say({
        en: ` ${count(preexisting, 'older finding')} not shown.`,
        fr: ` ${count(preexisting, 'problème antérieur non affiché', 'problèmes antérieurs non affichés')}.`
      })
    : ''
  return say({
    en: `${found} (${count(files, 'file')} read).${older}`,
    fr: `${found} (${count(files, 'fichier lu', 'fichiers lus')}).${older}`
  })
}

export function skippedLines(skipped: readonly Skipped[]): string[] {
  return Array.from(
    groupBy(skipped, ({reason}) => reason),
    ([reason, group]) => {
      const ids = group.map(({rule}) => rule).join(', ')
      return say({en: `Skipped ${ids}: ${reason}.`, fr: `Non vérifié (${ids}) : ${reason}.`})
    }
  )
}

const order = {error: 0, warning: 1, notice: 2}

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((left, right) => order[left.severity] - order[right.severity])
}

/** Gives each finding an id of its own, for platforms that show equal fingerprints as one entry. Call it in order. */
export function distinctIds(): (finding: Finding) => string {
  const seen = new Map<string, number>()
  return ({fingerprint}) => {
    const occurrence = (seen.get(fingerprint) ?? 0) + 1
    seen.set(fingerprint, occurrence)
    return `${fingerprint}:${occurrence}`
  }
}
