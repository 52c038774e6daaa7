import {findHomes, noHomeReason} from '../agent/find.js'
import {notesIfSound} from '../agent/notes.js'
import {type Language, colon, label} from '../convention/labels.js'
import {checkIn} from '../engine/check.js'
import {redact} from '../engine/redact.js'
import type {Finding} from '../model.js'
import {isArchived, languageOf} from '../repo/docs.js'
import type {Level, Repo} from '../repo/repo.js'
import {Workspace} from '../engine/workspace.js'
import {worstFirst} from '../report/totals.js'
import {scanSecrets} from '../secrets/scan.js'
import {unique} from '../support/collections.js'
import {isWithin, shownFolder} from '../support/paths.js'
import {count, listed, shellWord, shorten} from '../support/text.js'
import {readRecord} from './record.js'
import {findWork} from './work.js'

export interface Briefing {
  version: 1
  level: string
  /** At most ten. */
  lines: string[]
  /** What `--agent` adds. */
  agent?: string[]
}

const longestLine = 400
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
      : ['The convention is not adopted here, so there is no resume block. `cloture init` lays it down.']),
    driftLine(findings),
    changed.length > 0 && `Not closed yet: changes to ${listed(changed)}.`,
    overdue.length > 0 && `Past their date: ${listed(overdue.map(({text}) => shorten(text, 100)))}.`,
    children.length > 0 &&
      `Nested levels: ${listed(children, 5)} (\`cloture resume --root ${shellWord(children[0] ?? '')}\`).`
  ]
  const briefing: Briefing = {
    version: 1,
    level: shownFolder(level.root),
    lines: await Promise.all(lines.flatMap((line) => (line ? redact(repo, shorten(line, longestLine)) : [])))
  }
  return options.agent ? {...briefing, agent: await agentLines(options.home)} : briefing
}

function pillarLines(repo: Repo, level: Level, language: Language): string[] {
  const block = repo.doc(level.todos)?.facts.pillar?.resumes[0]
  const fields = (['where', 'inProgress', 'next', 'caveats'] as const).flatMap((key) => {
    const value = block?.fields[key]?.value
    return value ? `${label(key, language)}${colon(language)} ${value}` : []
  })
  const newest = repo
    .doc(level.changelog)
    ?.facts.pillar?.entries.find(({empty, kind}) => kind !== 'unreleased' || !empty)
  return [
    block
      ? `${label('resume', language)}, ${block.date?.iso ?? '?'} (${level.todos}:${block.line})`
      : `${level.todos} has no resume block.`,
    ...fields,
    ...(newest
      ? [
          `${language === 'fr' ? 'Dernier changement' : 'Newest change'}${colon(language)} ${newest.title} (${level.changelog}:${newest.line})`
        ]
      : [])
  ]
}

function driftLine(findings: Finding[]): string {
  if (findings.length === 0) return 'The check finds nothing amiss in the documents.'
  return `Do not trust blindly: ${count(findings.length, 'finding')}, in ${listed(unique(worstFirst(findings).map(({path}) => path)))}. Run \`cloture check\`.`
}

async function agentLines(named: string | undefined): Promise<string[]> {
  const [home] = findHomes(named).homes
  if (!home) return [`Skipped the agent's notes: ${noHomeReason}.`]
  const problems: string[] = []
  const {questions = [], narratives = [], observations = [], examples = []} = notesIfSound(home, problems) ?? {}
  const older = questions.length - notesShown
  const lines = [
    ...problems,
    ...(older > 0 ? [`${count(older, 'older question')} not shown: \`cloture close --prepare\` lists them all.`] : []),
    ...questions.slice(-notesShown).map(({text, date}) => `Pending question (${date}): ${text}`),
    ...narratives.slice(-1).map(({text}) => `Narrative: ${text}`),
    ...observations.slice(-notesShown).map(({text}) => `Observation: ${text}`),
    ...examples.map(({tag, kind, prompt, response}) => `Example (${tag}, ${kind}): ${prompt} → ${response}`)
  ]
  // The notes are a file that people edit, so they may have gained a secret since a close checked them.
  const {masked} = await scanSecrets(lines.map((line) => shorten(line, 2000)).join('\n'))
  return masked ? masked.split('\n') : ['No pending questions, narrative or examples are stored.']
}
