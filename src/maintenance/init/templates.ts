import {docsColumns, formatTableHead} from '../../convention/indexes.js'
import {type Language, colon, formatField, label} from '../../convention/labels.js'
import {questionPrefix} from '../../convention/placeholders.js'
import {formatResume} from '../../convention/todos.js'
import {formatRow} from '../../markdown/tables.js'
import {linkTarget, nameOf} from '../../support/paths.js'
import type {Topic} from './readme.js'
import type {Survey} from './survey.js'

const wording = {
  en: {
    purpose: ['In one sentence', 'what does this do, and for whom?'],
    tree: 'Tree',
    modules: ['Modules', 'which modules matter, where is each, and what is its role?'],
    moduleColumns: ['Path', 'Role'],
    see: 'See',
    entries: ['Entry points', 'where does execution start?'],
    entryColumns: ['File', 'Declared by'],
    flow: ['Main flow', 'which files does the usual request or run go through, in order?'],
    external: [
      'External dependencies',
      'which outside services are used, and where are their credentials kept (never the values)?'
    ],
    commands: ['Commands', 'how is it built, run and tested?'],
    sensitive: ['Sensitive areas', 'what is generated, fragile or surprising?'],
    childColumns: ['Subproject', 'Path', 'Its map'],
    where: 'what works today?',
    next: 'answer the open questions that `cloture check` lists.',
    nothing: 'nothing',
    sections: ['Blocked', 'Next steps', 'Debt and improvements', 'Uncommitted ideas'],
    firstEntry: [
      'adopted the cloture convention',
      'added the files that the convention needs.',
      'a new session must be able to carry on from the repository alone.',
      'delete the added files.'
    ],
    docs: 'Every page listed here is true today. A page that stops being true is corrected, or retired with `cloture archive`.',
    pointer: (todos: string, map: string, changelog: string): string =>
      `## Project memory\n\nStart with the resume block in \`${todos}\`, then find your way with \`${map}\`. \`${changelog}\` says what changed and why.\n` +
      'Keep the three true as you work, and run `cloture check` before you commit.'
  },
  fr: {
    purpose: ['En une phrase', 'que fait ce code, et pour qui ?'],
    tree: 'Arborescence',
    modules: ['Modules', 'quels modules comptent, où sont-ils, et à quoi sert chacun ?'],
    moduleColumns: ['Chemin', 'Rôle'],
    see: 'Voir',
    entries: ["Points d'entrée", "où commence l'exécution ?"],
    entryColumns: ['Fichier', 'Déclaré par'],
    flow: ['Flux principal', "par quels fichiers passe le cas courant, dans l'ordre ?"],
    external: [
      'Dépendances externes',
      'quels services extérieurs sont utilisés, et où sont rangés leurs identifiants (jamais les valeurs) ?'
    ],
    commands: ['Commandes', 'comment le construire, le lancer et le tester ?'],
    sensitive: ['Zones sensibles', "qu'est-ce qui est généré, fragile ou surprenant ?"],
    childColumns: ['Sous-projet', 'Chemin', 'Sa carte'],
    where: "qu'est-ce qui marche aujourd'hui ?",
    next: 'répondre aux questions ouvertes que liste `cloture check`.',
    nothing: 'rien',
    sections: ['Bloqué', 'Prochaines étapes', 'Dette et améliorations', 'Idées non engagées'],
    firstEntry: [
      'adoption de la convention cloture',
      'ajout des fichiers que demande la convention.',
      'une nouvelle session doit pouvoir reprendre à partir du seul dépôt.',
      'supprimer les fichiers ajoutés.'
    ],
    docs: "Chaque fiche listée ici est vraie aujourd'hui. Celle qui cesse de l'être est corrigée, ou retirée avec `cloture archive`.",
    pointer: (todos: string, map: string, changelog: string): string =>
      `## Mémoire du projet\n\nCommence par le bloc de reprise de \`${todos}\`, puis repère-toi avec \`${map}\`. \`${changelog}\` dit ce qui a changé et pourquoi.\n` +
      'Garde les trois à jour en travaillant, et lance `cloture check` avant chaque commit.'
  }
} as const

const table = (columns: readonly string[], rows: string[][]): string =>
  [formatRow(columns), `|${'---|'.repeat(columns.length)}`, ...rows.map(formatRow)].join('\n')

const document = (...parts: (string | false)[]): string => `${parts.filter(Boolean).join('\n\n')}\n`

/** `children` are relative to the map. A zone's map is shorter: its level answers the rest. */
export function mapTemplate(
  found: Survey,
  children: {root: string; map: string}[],
  kind: 'level' | 'zone',
  date: string,
  language: Language
): string {
  const words = wording[language]
  const section = ([title, question]: readonly [string, string], ...answers: (string | false | undefined)[]): string =>
    `## ${title}\n\n${answers.filter(Boolean).join('\n\n') || `${questionPrefix} ${question}`}`
  const see = (topic: Topic): string | undefined => found.sections[topic] && `${words.see} ${found.sections[topic]}.`
  const modules =
    found.modules.length > 0 &&
    table(
      words.moduleColumns,
      found.modules.map(({path, role = ''}) => [`\`${path}/\``, role])
    )
  // Paths alone do not say what the modules do.
  const isExplained = see('modules') ?? found.modules.some(({role}) => role)
  const entries =
    found.entryPoints.length > 0 &&
    table(
      words.entryColumns,
      found.entryPoints.map(({path, source}) => [`\`${path}\``, `\`${source}\``])
    )
  const commands = found.commands.length > 0 && `\`\`\`sh\n${found.commands.join('\n')}\n\`\`\``
  const rows = children.map(({root, map}) => [nameOf(root), `\`${root}\``, `[${nameOf(map)}](${linkTarget(map)})`])
  const isLevel = kind === 'level'
  return document(
    `# CODEMAP, ${found.name}`,
    `> ${label('lastUpdated', language)}${colon(language)} ${date}`,
    `**${words.purpose[0]}**${colon(language)} ${found.purpose ?? `${questionPrefix} ${words.purpose[1]}`}`,
    found.tree.length > 0 && `## ${words.tree}\n\n\`\`\`text\n./\n${found.tree.join('\n')}\n\`\`\``,
    section(words.modules, modules, isExplained ? see('modules') : `${questionPrefix} ${words.modules[1]}`),
    (isLevel || entries) && section(words.entries, entries),
    isLevel && section(words.flow, see('flow')),
    isLevel && section(words.external, see('external')),
    (isLevel || commands) && section(words.commands, commands, see('commands')),
    section(words.sensitive, see('sensitive')),
    rows.length > 0 && `## ${label('children', language)}\n\n${table(words.childColumns, rows)}`
  )
}

export function resumeTemplate(date: string, language: Language): string {
  const words = wording[language]
  return formatResume(
    date,
    {where: `${questionPrefix} ${words.where}`, inProgress: words.nothing, next: words.next},
    language
  )
}

export function todosTemplate(name: string, date: string, language: Language): string {
  return document(
    `# TODOS, ${name}`,
    resumeTemplate(date, language),
    ...wording[language].sections.map((title) => `## ${title}`)
  )
}

export function changelogTemplate(name: string, date: string, language: Language): string {
  const [title, what, why, rollback] = wording[language].firstEntry
  return document(
    `# CHANGELOG, ${name}`,
    `## ${date}, ${title}`,
    formatField('what', what, language),
    formatField('why', why, language),
    formatField('rollback', rollback, language)
  )
}

export function docsIndexTemplate(language: Language): string {
  return document('# Documentation', wording[language].docs, formatTableHead(docsColumns, language))
}

export function pointerTemplate(todos: string, map: string, changelog: string, language: Language): string {
  return wording[language].pointer(todos, map, changelog)
}

export const workflowTemplate = (branch: string): string => `name: cloture
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
permissions:
  contents: read
jobs:
  cloture:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: fullya99/cloture-agent@v1
`
