import {lstatSync, realpathSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {enclosingWorkTree} from '../git/git.js'
import type {Finding} from '../model.js'
import {skippedLines, worstFirst} from '../report/totals.js'
import type {Passage} from '../review/model.js'
import {groupBy} from '../support/collections.js'
import {isBinaryAsset, isSourceFile} from '../support/file-kinds.js'
import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {count, spansLine} from '../support/text.js'
import type {Agent, Phase} from './agents.js'
import type {HookInput} from './input.js'
import {Place, keyOf} from './place.js'
import {Reply} from './reply.js'

export interface Call {
  agent: Agent
  input: HookInput
  date: string
}

const passagesShown = 3
const passagesSought = 10

/** At the end of a turn, any text for the model makes the turn go on. */
export async function answer(phase: Phase, call: Call): Promise<Reply> {
  const reply = new Reply()
  await {start, edit, stop}[phase](call, reply)
  return reply
}

const placesAt = (folders: readonly string[], {agent, input}: Call): Place[] =>
  Place.at(folders, `${agent.name} ${input.session}`)

async function start(call: Call, reply: Reply): Promise<void> {
  const {agent, input, date} = call
  const places = placesAt(input.folders, call)
  if (places.length === 0 && !agent.startsEachTurn && !input.compacted)
    reply.tellUser(
      say({
        en: 'this folder is not in a git repository, so the work done here is not checked.',
        fr: 'ce dossier n’est pas dans un dépôt git, le travail qui s’y fait n’est donc pas vérifié.'
      })
    )
  for (const place of places) {
    const {journal, workspace} = place
    if (agent.startsEachTurn && journal.began) continue
    if (!(input.compacted && journal.began)) await place.begin()
    const {resume} = await import('../handover/resume.js')
    const {lines} = await resume({root: join(workspace.root, workspace.here ?? ''), date, agent: false})
    reply.state(say({en: 'cloture: where the work stands.', fr: 'cloture : où en est le travail.'}))
    reply.quote(lines, (line) => [line])
    const commit = journal.began?.commit?.slice(0, 12)
    if (commit)
      reply.state(
        say({
          en: `This session's work began at commit ${commit}.`,
          fr: `Le travail de cette session a commencé au commit ${commit}.`
        })
      )
  }
}

async function edit(call: Call, reply: Reply): Promise<void> {
  const {edited, subagent} = call.input
  // Most edits are of code, which is checked at the end of the turn, when a move is complete.
  const files = edited.filter(
    (file) => !isSourceFile(file) && !isBinaryAsset(file) && lstatSync(file, {throwIfNoEntry: false})
  )
  const shownKey = (finding: Finding): string => `${subagent} ${keyOf(finding)}`
  for (const [root, own] of groupBy(files, (file) => enclosingWorkTree(realpathSync.native(dirname(file))))) {
    const [place] = root ? placesAt([root], call) : []
    if (!place) continue
    const {journal} = place
    // A warning may be wrong, so an agent that let it stand is not told again.
    const findings = (await place.check(own)).findings.filter(
      (finding) =>
        finding.severity === 'error' || (finding.severity === 'warning' && !journal.shown.has(shownKey(finding)))
    )
    if (findings.length === 0) continue
    reply.state(
      say({
        en: `cloture: what was just edited has ${count(findings.length, 'new finding')}.`,
        fr: `cloture : ce qui vient d’être modifié présente ${count(findings.length, 'nouveau problème', 'nouveaux problèmes')}.`
      })
    )
    journal.add({shown: reply.quoteFindings(worstFirst(findings)).map(shownKey)})
  }
}

async function stop(call: Call, reply: Reply): Promise<void> {
  const {folders, continued, interrupted} = call.input
  for (const place of placesAt(folders, call)) {
    const {journal} = place
    // An agent that gives no sign of a continued turn is never held twice in a row.
    const mayHold = !interrupted && !(continued ?? journal.held)
    if (journal.held) journal.add({held: false})
    if (!mayHold) continue
    const {findings, skipped} = await place.check()
    const untold = skippedLines(skipped).filter((line) => !journal.shown.has(line))
    if (untold.length) journal.add({shown: untold})
    for (const line of untold) reply.tellUser(line)

    const errors = findings.filter(({severity}) => severity === 'error')
    if (errors.length === 0) continue
    journal.add({held: true})
    reply.state(
      say({
        en: `cloture: this session's work left ${count(errors.length, 'error')} in the repository's documents, to fix before the turn ends.`,
        fr: `cloture : le travail de cette session a laissé ${count(errors.length, 'erreur')} dans les documents du dépôt, à corriger avant la fin du tour.`
      })
    )
    reply.quoteFindings(errors)
    await addPassages(place, errors, reply)
  }
}

/** The best passages that the agent has not seen, and that no finding already points at. */
async function addPassages({session, journal}: Place, errors: readonly Finding[], reply: Reply): Promise<void> {
  const [{review}, {passageLines}] = await Promise.all([import('../engine/review.js'), import('../report/review.js')])
  const key = ({path, text}: Passage): string => digest(`${path}\0${text}`)
  const hasError = (passage: Passage): boolean =>
    errors.some(({path, line = 0}) => path === passage.path && spansLine(passage, line))
  const {passages} = await review(session, passagesSought)
  const fresh = passages.filter((passage) => !journal.shown.has(key(passage)) && !hasError(passage))
  const heading = say({
    en: 'The work may also have made these passages false. Nothing proves it: they are worth reading against the code.',
    fr: 'Ce travail a peut-être aussi rendu ces passages faux. Rien ne le prouve : ils sont à relire au regard du code.'
  })
  const shown = reply.quote(fresh.slice(0, passagesShown), (passage) => passageLines([passage]), heading)
  if (shown.length) journal.add({shown: shown.map(key)})
}
