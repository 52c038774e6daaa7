import {entriesKeptByRotation} from '../../convention/budgets.js'
import type {Doc} from '../../repo/repo.js'
import {type BudgetExcess, isReleaseLog, budgetExcessesOf} from '../../levels/budgets.js'
import {thousands} from '../../support/text.js'
import type {Rule} from '../rule.js'

function remedy({roles, facts, level}: Doc, {part, deferred}: BudgetExcess): string {
  if (part === 'resume') return 'Keep only what the next session needs.'
  if (roles.includes('changelog')) {
    if (level.archives === undefined)
      return 'Give `archives` a folder to rotate it into, or set `seuils`, in the convention block.'
    const canRotate = (facts.pillar?.entries.length ?? 0) > entriesKeptByRotation
    return canRotate
      ? 'Run `cloture rotate`.'
      : 'Its entries are too few to rotate: set `seuils` in the convention block.'
  }
  const cut = roles.includes('todos')
    ? 'Drop what will not be done'
    : roles.includes('page')
      ? 'Split it'
      : 'Move detail to `docs/` or to a zone map'
  if (deferred) return `${cut}: \`ajourne\` tolerates it only up to ${thousands(deferred)} lines.`
  return `${cut}, or set \`seuils\` or \`ajourne\` in the convention block.`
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
      const what = part === 'resume' ? 'The resume block' : 'This file'
      const message = `${what} has ${thousands(amount)} ${unit}, over its budget of ${thousands(limit)}. ${remedy(doc, excess)}`
      yield {line, severity, subject: part, size: {unit, amounts}, message}
    }
  }
}
