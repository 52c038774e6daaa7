import {entriesKeptByRotation} from '../../convention/budgets.js'
import type {Doc} from '../../repo/repo.js'
import {type BudgetExcess, isReleaseLog, budgetExcessesOf} from '../../levels/budgets.js'
import {say} from '../../support/locale.js'
import {thousands} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {unitName} from '../units.js'

function remedy({roles, facts, level}: Doc, {part, deferred}: BudgetExcess): string {
  if (part === 'resume')
    return say({
      en: 'Keep only what the next session needs.',
      fr: 'Ne gardez que ce qui servira à la prochaine session.'
    })
  if (roles.includes('changelog')) {
    if (level.archives === undefined)
      return say({
        en: 'Give `archives` a folder to rotate it into, or set `seuils`, in the convention block.',
        fr: 'Dans le bloc de convention, donnez à `archives` un dossier pour la rotation, ou réglez `seuils`.'
      })
    const canRotate = (facts.pillar?.entries.length ?? 0) > entriesKeptByRotation
    return canRotate
      ? say({en: 'Run `cloture rotate`.', fr: 'Lancez `cloture rotate`.'})
      : say({
          en: 'Its entries are too few to rotate: set `seuils` in the convention block.',
          fr: 'Il a trop peu d’entrées pour une rotation : réglez `seuils` dans le bloc de convention.'
        })
  }
  const cut = roles.includes('todos')
    ? say({en: 'Drop what will not be done', fr: 'Retirez ce qui ne sera pas fait'})
    : roles.includes('page')
      ? say({en: 'Split it', fr: 'Découpez-le'})
      : say({
          en: 'Move detail to `docs/` or to a zone map',
          fr: 'Déplacez les détails dans `docs/` ou dans une carte de zone'
        })
  if (deferred)
    return say({
      en: `${cut}: \`ajourne\` tolerates it only up to ${thousands(deferred)} lines.`,
      fr: `${cut} : \`ajourne\` ne le tolère que jusqu’à ${thousands(deferred)} lignes.`
    })
  return say({
    en: `${cut}, or set \`seuils\` or \`ajourne\` in the convention block.`,
    fr: `${cut}, ou réglez \`seuils\` ou \`ajourne\` dans le bloc de convention.`
  })
}

export const sizeBudget: Rule = {
  id: 'size-budget',
  family: 'Pillars',
  severity: 'warning',
  summary: 'a pillar, page or instruction file is past its budget; an error past the second limit',
  details:
    'These files are read in every session, so their size is paid for again and again. In a change, any growth past the budget is new. A changelog of releases only gets a notice.',
  bad: {files: {'AGENTS.md': '# Working here\n«160 more lines»\n'}},
  good: {files: {'AGENTS.md': '# Working here\n«100 more lines»\n'}},
  adoptedOnly: true,
  roles: ['map', 'zone-map', 'todos', 'changelog', 'page', 'instructions'],
  *document(doc) {
    for (const excess of budgetExcessesOf(doc)) {
      const {part, unit, amount, amounts, limit, line} = excess
      const severity = part === 'file' && isReleaseLog(doc) ? 'notice' : excess.severity
      const what =
        part === 'resume'
          ? say({en: 'The resume block', fr: 'Le bloc de reprise'})
          : say({en: 'This file', fr: 'Ce fichier'})
      const message = say({
        en: `${what} has ${thousands(amount)} ${unit}, over its budget of ${thousands(limit)}. ${remedy(doc, excess)}`,
        fr: `${what} compte ${thousands(amount)} ${unitName(unit)}, pour un budget de ${thousands(limit)}. ${remedy(doc, excess)}`
      })
      yield {line, severity, subject: part, size: {unit, amounts}, message}
    }
  }
}
