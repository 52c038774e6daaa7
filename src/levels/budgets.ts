import {type Budget, budgets, scaled} from '../convention/budgets.js'
import {childOf, nameOf, parentOf} from '../support/paths.js'
import {journalOf} from '../repo/docs.js'
import type {Doc} from '../repo/repo.js'

type Unit = keyof Budget

export interface BudgetExcess {
  /** The file itself, or its resume block. */
  part: 'file' | 'resume'
  severity: 'warning' | 'error'
  unit: Unit
  amount: number
  amounts: Record<string, number>
  limit: number
  /** The lines that `ajourne` tolerates. */
  deferred?: number
  line?: number
}

function usualBudget({roles, path, level}: Doc): Budget | undefined {
  const parts: Budget[] = [
    ...(roles.includes('map') ? [budgets.map] : []),
    ...(roles.includes('todos') ? [budgets.todos] : []),
    ...(roles.includes('changelog') ? [budgets.changelog] : [])
  ]
  // One file that is two pillars gets the room of the larger.
  if (parts.length) return parts.at(parts.length > 1 && !roles.includes('changelog') ? 0 : -1)
  if (roles.includes('zone-map')) return budgets.zoneMap
  if (roles.includes('page')) return budgets.page
  return parentOf(path) === level.root && /^(?:CLAUDE|AGENTS)\.md$/.test(nameOf(path))
    ? budgets.instructions
    : undefined
}

function settingFor(doc: Doc, entries: [string, number][] = []): number | undefined {
  return entries.findLast(([file]) => doc.repo.doc(childOf(doc.level.root, file)) === doc)?.[1]
}

function budgetOf(doc: Doc): Budget | undefined {
  const usual = usualBudget(doc)
  const lines = settingFor(doc, doc.level.block?.thresholds)
  return usual && lines ? scaled(usual, lines) : usual
}

function worst(budget: Budget, amounts: Record<string, number>): Omit<BudgetExcess, 'part'> | undefined {
  for (const [severity, index] of [
    ['error', 1],
    ['warning', 0]
  ] as const) {
    for (const unit of ['lines', 'entries', 'characters'] as const) {
      const [amount = 0, limit = Infinity] = [amounts[unit], budget[unit]?.[index]]
      if (amount > limit) return {severity, unit, amount, amounts, limit}
    }
  }
  return undefined
}

/** The budgets that a document passes, after `seuils` and `ajourne`. */
export function budgetExcessesOf(doc: Doc): BudgetExcess[] {
  const {characters, pillar, page} = doc.facts
  // The convention asks for the status, so stamping a page must not push it over.
  const lines = doc.facts.lines - (page?.statusLines ?? 0)
  const {block} = doc.level
  const budget = budgetOf(doc)
  const found: BudgetExcess[] = []
  const file = budget && worst(budget, {lines, characters, entries: pillar?.entries.length ?? 0})
  const deferred = settingFor(doc, block?.deferred)
  if (file && lines > (deferred ?? 0)) found.push({...file, part: 'file', deferred})

  const resume = doc.roles.includes('todos') ? pillar?.resumes[0] : undefined
  if (!resume) return found
  const ofResume = (entries: [string, number][] = []): number | undefined =>
    entries.findLast(([name]) => name === 'reprise')?.[1]
  const length = resume.endLine - resume.line + 1
  const over = worst(scaled(budgets.resume, ofResume(block?.thresholds) ?? budgets.resume.lines[0]), {lines: length})
  return over && length > (ofResume(block?.deferred) ?? 0)
    ? [...found, {...over, part: 'resume', line: resume.line}]
    : found
}

export function isReleaseLog(doc: Doc): boolean {
  return doc.roles.includes('changelog') && journalOf(doc.repo, doc.level) === 'keep-a-changelog'
}
