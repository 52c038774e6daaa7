import {fold} from '../support/text.js'

export type Language = 'fr' | 'en'

/** How a level's files are written today. */
export interface Style {
  date: string
  language: Language
}

/** French sets a space before a colon. */
export const colon = (language: Language): string => (language === 'fr' ? ' :' : ':')

/** The canonical French label, the canonical English one, then others that are read. */
const labels = {
  where: ['Où on en est', 'Where we are', 'Where things stand'],
  inProgress: ['En cours', 'In progress'],
  next: ['Prochaine étape', 'Next step', 'Prochaines étapes', 'Next steps', 'Prochaine action', 'Next action'],
  caveats: ['À savoir avant de toucher', 'To know before touching', 'Know before touching', 'À savoir'],
  terrain: ['Vérifier le terrain', 'Check the terrain'],
  what: ['Quoi', 'What'],
  why: ['Pourquoi', 'Why'],
  rollback: ['Rollback', 'Rollback', 'Roll back', 'Retour arrière'],
  seeAlso: ['Voir aussi', 'See also'],
  status: ['Statut', 'Status'],
  type: ['Type', 'Type'],
  scope: ['Portée', 'Scope'],
  checkedOn: ['Vérifié le', 'Checked on', 'Verified on', 'Last checked', 'Last verified', 'Checked', 'Verified'],
  page: ['Fiche', 'Page'],
  archivedOn: ['Archivé le', 'Archived on', 'Archived'],
  origin: ['Origine', 'Origin'],
  location: ['Emplacement', 'Location'],
  reason: ['Raison', 'Reason'],
  replacedBy: ['Remplacé par', 'Replaced by'],
  month: ['Mois', 'Month'],
  lastUpdated: ['Dernière mise à jour', 'Last updated'],
  resume: ['État à la reprise', 'Resume state', 'Pick up here'],
  nextSteps: ['Prochaines étapes', 'Next steps'],
  entriesBefore: ['Entrées antérieures au', 'Entries before'],
  children: ['Sous-projets', 'Subprojects', 'Sub-projects']
} satisfies Record<string, [string, string, ...string[]]>

export type Label = keyof typeof labels

const foldedForms = new Map<Label, string[]>()

function formsOf(key: Label): string[] {
  if (!foldedForms.has(key)) foldedForms.set(key, labels[key].map(fold))
  return foldedForms.get(key) ?? []
}

export function label(key: Label, language: Language): string {
  return labels[key][language === 'fr' ? 0 : 1]
}

/** `folded` is the label, or the label with more words after it. */
export function startsWithLabel(folded: string, key: Label): boolean {
  return formsOf(key).some((form) => folded === form || folded.startsWith(`${form} `))
}

export function isLabel(folded: string, key: Label): boolean {
  return formsOf(key).includes(folded)
}

export function containsLabel(folded: string, key: Label): boolean {
  return formsOf(key).some((form) => ` ${folded} `.includes(` ${form} `))
}

export function formatField(key: Label, value: string, language: Language): string {
  return `**${label(key, language)}**${colon(language)} ${value}`
}

const telling: Label[] = ['resume', 'where', 'next', 'lastUpdated', 'why']

/** The language of the convention's own labels in a text, if it has any. */
export function languageOfLabels(text: string): Language | undefined {
  const marked = text.slice(0, 20_000).match(/^#.*|\*\*[^*\n]+\*\*|^[^:\n]{1,30}:/gm) ?? []
  const folded = marked.map(fold)
  const score = (index: number): number =>
    telling.filter((key) => folded.some((line) => line.startsWith(formsOf(key)[index] ?? ''))).length
  const [french, english] = [
    score(0),
    score(1) + Number(folded.some((line) => /^(?:pick up here|handoff|unreleased)/.test(line)))
  ]
  if (french === english) return undefined
  return french > english ? 'fr' : 'en'
}
