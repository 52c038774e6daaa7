import {findHomes, noHomeReason} from '../agent/find.js'
import {notesIfSound} from '../agent/notes.js'
import {type Language, colon, label} from '../convention/labels.js'
import {checkIn} from '../engine/one-shot.js'
import {redact} from '../engine/redact.js'
import {plainText} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {describeRefusal} from '../markdown/refusal.js'
import type {Finding} from '../model.js'
import {isArchived, languageOf, linesOf} from '../repo/docs.js'
import type {Doc, Level, Repo} from '../repo/repo.js'
import {Workspace} from '../engine/workspace.js'
import {worstFirst} from '../report/totals.js'
import {scanSecrets} from '../secrets/scan.js'
import {unique} from '../support/collections.js'
import {say} from '../support/locale.js'
import {isWithin, shownFolder} from '../support/paths.js'
import {count, listed, shellWord, shorten} from '../support/text.js'
import {readRecord} from './record.js'
import {stateKeys} from './resume-block.js'
import {findWork} from './work.js'

export interface Briefing {
  version: 1
  level: string
  /** At most ten. */
  lines: string[]
  /** What `--agent` adds. */
  agent?: string[]
}

const maxLineLength = 400
const notesShown = 20

export async function resume(options: {root?: string; home?: string; date: string; agent: boolean}): Promise<Briefing> {
  const workspace = new Workspace({root: options.root})
  const {report, repo} = await checkIn(workspace, {skipArchives: true})
  const level = repo.levelOf(workspace.scope || (workspace.here ?? ''))
  const work = await findWork(workspace, repo, readRecord(workspace))
  const changed = [...work.touched].flatMap(([touched, paths]) => (isWithin(touched.root, level.root) ? paths : []))
  const findings = report.findings.filter(
    ({path, severity}) => severity !== 'notice' && isWithin(path, level.root) && !isArchived(repo, path)
  )
  const overdue = (repo.doc(level.todos)?.facts.pillar?.tasks ?? []).filter(
    ({done, due}) => !done && due !== undefined && due < options.date
  )
  const children = repo.levels.filter(({parent}) => parent === level).map(({root}) => root)

  const lines = [
    ...(level.adopted
      ? pillarLines(repo, level, languageOf(repo, level))
      : [
          say({
            en: 'The convention is not adopted here, so there is no resume block. `cloture init` lays it down.',
            fr: 'La convention n’est pas adoptée ici : il n’y a pas d’état de reprise. `cloture init` la met en place.'
          })
        ]),
    driftLine(findings),
    changed.length > 0 &&
      say({
        en: `Not closed yet: changes to ${listed(changed)}.`,
        fr: `Pas encore clôturé : modifications de ${listed(changed)}.`
      }),
    overdue.length > 0 &&
      say({
        en: `Past their date: ${listed(overdue.map(({text}) => shorten(text, 100)))}.`,
        fr: `Échéance dépassée : ${listed(overdue.map(({text}) => shorten(text, 100)))}.`
      }),
    children.length > 0 &&
      say({
        en: `Nested levels: ${listed(children, 5)} (\`cloture resume --root ${shellWord(children[0] ?? '')}\`).`,
        fr: `Niveaux imbriqués : ${listed(children, 5)} (\`cloture resume --root ${shellWord(children[0] ?? '')}\`).`
      })
  ]
  const briefing: Briefing = {
    version: 1,
    level: shownFolder(level.root),
    lines: await Promise.all(lines.flatMap((line) => (line ? redact(repo, shorten(line, maxLineLength)) : [])))
  }
  return options.agent ? {...briefing, agent: await agentLines(options.home)} : briefing
}

function unreadableLine({path, facts: {refusal}}: Doc): string | undefined {
  if (!refusal) return undefined
  const [place, why] = [refusal.line ? `${path}:${refusal.line}` : path, describeRefusal(refusal)]
  return say({en: `${place} was not read: ${why}`, fr: `${place} n’a pas été lu : ${why}`})
}

function pillarLines(repo: Repo, level: Level, language: Language): string[] {
  const [todos, changelog] = [repo.doc(level.todos), repo.doc(level.changelog)]
  const unread = unique([todos, changelog]).flatMap((doc) => (doc && unreadableLine(doc)) ?? [])
  const block = todos?.facts.pillar?.resumes[0]
  const fields = stateKeys.flatMap((key) => {
    const value = block?.fields[key]?.value
    return value ? `${label(key, language)}${colon(language)} ${value}` : []
  })
  const heading = block
    ? `${label('resume', language)}, ${block.date?.iso ?? '?'} (${level.todos}:${block.line})`
    : say({en: `${level.todos} has no resume block.`, fr: `${level.todos} n’a pas d’état de reprise.`})
  const newest = changelog && newestChange(changelog)
  return [
    ...unread,
    ...(todos?.facts.refusal ? [] : [heading, ...fields]),
    ...(newest ? [`${language === 'fr' ? 'Dernier changement' : 'Newest change'}${colon(language)} ${newest}`] : [])
  ]
}

/** The heading of a release says nothing of what changed, so the first item of each of its lists is added. */
function newestChange(changelog: Doc): string | undefined {
  for (const {kind, title, line, endLine} of changelog.facts.pillar?.entries ?? []) {
    const isRelease = kind === 'release' || kind === 'unreleased'
    const {blocks} = parseMarkdown(isRelease ? linesOf(changelog).slice(line, endLine).join('\n') : '')
    const items = blocks.filter(({opensItem}, index) => opensItem && !blocks[index - 1]?.listDepth)
    const shown = (items.length ? items : blocks.filter((block) => block.kind === 'paragraph').slice(0, 1)).slice(0, 4)
    const summary = shown.map(({cells}) => shorten(plainText(cells[0]), Math.floor(260 / shown.length))).join(' · ')
    if (summary || kind !== 'unreleased') return `${title}${summary && `, ${summary}`} (${changelog.path}:${line})`
  }
  return undefined
}

function driftLine(findings: Finding[]): string {
  if (findings.length === 0)
    return say({
      en: 'The check finds nothing amiss in the documents.',
      fr: 'La vérification ne trouve rien à redire aux documents.'
    })
  const paths = listed(unique(worstFirst(findings).map(({path}) => path)))
  return say({
    en: `Do not trust blindly: ${count(findings.length, 'finding')}, in ${paths}. Run \`cloture check\`.`,
    fr: `Ne vous y fiez pas aveuglément : ${count(findings.length, 'problème')}, dans ${paths}. Lancez \`cloture check\`.`
  })
}

async function agentLines(named: string | undefined): Promise<string[]> {
  const [home] = findHomes(named).homes
  if (!home)
    return [
      say({en: `Skipped the agent's notes: ${noHomeReason()}.`, fr: `Notes de l’agent ignorées : ${noHomeReason()}.`})
    ]
  const problems: string[] = []
  const {questions = [], narratives = [], observations = [], examples = []} = notesIfSound(home, problems) ?? {}
  const older = questions.length - notesShown
  const lines = [
    ...problems,
    ...(older > 0
      ? [
          say({
            en: `${count(older, 'older question')} not shown: \`cloture close --prepare\` lists them all.`,
            fr: `${count(older, 'question plus ancienne', 'questions plus anciennes')} en plus : \`cloture close --prepare\` les liste toutes.`
          })
        ]
      : []),
    ...questions
      .slice(-notesShown)
      .map(({text, date}) =>
        say({en: `Pending question (${date}): ${text}`, fr: `Question en attente (${date}) : ${text}`})
      ),
    ...narratives.slice(-1).map(({text}) => say({en: `Narrative: ${text}`, fr: `Récit : ${text}`})),
    ...observations.slice(-notesShown).map(({text}) => say({en: `Observation: ${text}`, fr: `Observation : ${text}`})),
    ...examples.map(({tag, kind, prompt, response}) =>
      say({
        en: `Example (${tag}, ${kind}): ${prompt} → ${response}`,
        fr: `Exemple (${tag}, ${kind}) : ${prompt} → ${response}`
      })
    )
  ]
  // The notes are a file that people edit, so they may have gained a secret since a close checked them.
  const {masked} = await scanSecrets(lines.map((line) => shorten(line, 2000)).join('\n'))
  return masked
    ? masked.split('\n')
    : [
        say({
          en: 'No pending questions, narrative or examples are stored.',
          fr: 'Aucune question en attente, aucun récit ni exemple n’est enregistré.'
        })
      ]
}
