import {type Language, label, languageOfLabels} from '../../convention/labels.js'
import {openRepo} from '../../engine/one-shot.js'
import {Workspace} from '../../engine/workspace.js'
import {type Unmerged, listUnmerged, markResolved, stoppedCommand} from '../../git/unmerged.js'
import {readBlobs} from '../../git/blobs.js'
import type {GitRepository} from '../../git/repository.js'
import type {Outcome} from '../../maintenance/maintain.js'
import {conflictLine, describeRefusal, refusalOf} from '../../markdown/refusal.js'
import {languageOf, linesOf} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {UserError} from '../../support/errors.js'
import {say} from '../../support/locale.js'
import {parentOf} from '../../support/paths.js'
import {listed, quote, shellWord} from '../../support/text.js'
import type {Draft} from '../../write/draft.js'
import {withWriter} from '../../write/session.js'
import {TextFile} from '../../write/text-file.js'
import type {Side, Versions} from './lines.js'
import {isMarker, readingsOf, withMarkers} from './markers.js'
import type {Purpose} from './parts.js'
import {Clash, type MergedResume, resumeDateOf} from './resume.js'
import {mergeText} from './text.js'

export interface Merged extends Outcome {
  resolved: string[]
  /** The files that still have a conflict. It touched only those that are `partly` resolved. */
  left: {path: string; reason: string; partly?: true}[]
  /** The git command to continue. */
  stopped: string | undefined
}

function purposeOf({path, roles, level}: Doc): Purpose | undefined {
  const isRotated = roles.includes('archive') && parentOf(path) === `${level.archives}/changelog`
  const purpose = {
    tasks: roles.includes('todos'),
    entries: roles.includes('changelog') || isRotated,
    index: roles.includes('docs-index') || roles.includes('archive-index')
  }
  const isMap = roles.includes('map') || roles.includes('zone-map')
  return level.adopted && (isMap || Object.values(purpose).includes(true)) ? purpose : undefined
}

/** With the side that is being brought in as `lead`. */
function readVersions({git}: GitRepository, {path, base, ours, theirs}: Unmerged): Versions<string> {
  if (!ours || !theirs)
    throw new UserError(
      say({en: 'One side deleted or moved it.', fr: 'L’une des deux branches l’a supprimé ou déplacé.'})
    )
  const [own = '', brought = '', common = ''] = readBlobs(git, [ours, theirs, ...(base ? [base] : [])]).map((blob) => {
    if (typeof blob === 'string')
      throw new UserError(
        say({
          en: 'One of its versions is too large, or is not in this clone.',
          fr: 'Une de ses versions est trop grosse, ou manque à ce clone.'
        })
      )
    return TextFile.from(blob, path).text
  })
  // Where two branches were merged into each other, git's common version holds markers of its own.
  const old = common
    .split('\n')
    .filter((line) => !/^(?:[<|>]{9,}(?: |$)|={9}$)/.test(line))
    .join('\n')
  const refusal = refusalOf(own) ?? refusalOf(brought) ?? refusalOf(old)
  if (refusal)
    throw new UserError(
      say({
        en: `In one of its versions, ${describeRefusal(refusal)}`,
        fr: `Dans une de ses versions, ${describeRefusal(refusal)}`
      })
    )
  return {base: old, lead: brought, other: own}
}

/** Whether the file holds what git left there: what both sides have or either added, and nothing of anyone else's. */
function isAsGitLeftIt({lines, format}: TextFile, versions: Versions<string>): boolean {
  // Git takes UTF-16 for binary, and leaves one side as it is.
  if (format.encoding.startsWith('utf-16')) return [versions.lead, versions.other].includes(lines.join('\n'))
  const linesIn = (text: string[]): Set<string> =>
    new Set(text.map((line) => line.replace(/^\uFEFF/, '')).filter(Boolean))
  const [base, lead, other] = [
    linesIn(versions.base.split('\n')),
    linesIn(versions.lead.split('\n')),
    linesIn(versions.other.split('\n'))
  ]
  const present = linesIn(lines)
  return (
    lines.some(isMarker) &&
    [...present].every((line) => base.has(line) || lead.has(line) || other.has(line) || isMarker(line)) &&
    [...lead, ...other].every((line) => present.has(line) || base.has(line))
  )
}

interface Resolution extends Omit<MergedResume, 'text'> {
  language: Language
  /** The first line of each passage that keeps its markers. */
  clashes: number[]
}

const withoutBlankLines = (text: string): string => text.replace(/^\s*\n/gm, '')

/** Throws, with the reason, when the file is left as it is. */
function resolve(repository: GitRepository, draft: Draft, conflict: Unmerged, doc: Doc | undefined): Resolution {
  const {path} = conflict
  const purpose = doc && purposeOf(doc)
  if (!doc || !purpose || !conflict.isPlain)
    throw new UserError(say({en: 'It is neither a pillar nor an index.', fr: 'Ce n’est ni un pilier ni un index.'}))
  const read = readVersions(repository, conflict)
  // In a rebase or a cherry-pick the commit that is being applied has the last word, whatever its date.
  const isOursFirst = stoppedCommand(repository) === 'merge' && resumeDateOf(read.other) >= resumeDateOf(read.lead)
  const versions = isOursFirst ? {...read, lead: read.other, other: read.lead} : read
  // The markers keep the pillars from being read, so the level may not know its language.
  const language = doc.level.block?.language ?? languageOfLabels(versions.lead) ?? languageOf(doc.repo, doc.level)
  const mergeFor = (favoured: Side): MergedResume => mergeText(versions, {...purpose, favoured}, language)
  // Wherever the result depends on which side is favoured, only a person can choose.
  const {text: ours, ...told} = mergeFor(isOursFirst ? 'lead' : 'other')
  const theirs = mergeFor(isOursFirst ? 'other' : 'lead').text
  const file = draft.open(path)
  const now = readingsOf(file.lines)
  const isSame = (left: string, right: string): boolean => withoutBlankLines(left) === withoutBlankLines(right)
  if (ours !== theirs && isSame(ours, now.ours) && isSame(theirs, now.theirs)) throw new Clash()
  const text = withMarkers({ours, theirs}, file.lines)
  if (file.text !== text && !isAsGitLeftIt(file, versions)) {
    const [add, redo] = [`git add ${shellWord(path)}`, `git checkout --merge ${shellWord(path)}`].map(quote)
    throw new UserError(
      say({
        en: `It was edited since git stopped. Finish it and run ${add}, or drop those edits with ${redo} and run this again.`,
        fr: `Il a été modifié depuis l’arrêt de git. Terminez-le puis lancez ${add}, ou abandonnez ces modifications avec ${redo} et relancez cette commande.`
      })
    )
  }
  file.rewrite(text)
  const clashes = file.lines.flatMap((line, index) => (ours !== theirs && /^<{7}/.test(line) ? index + 1 : []))
  return {...told, language, clashes}
}

/** What the user should know of a file. */
function notesOn(path: string, {joined, deferred, language, clashes}: Resolution): string[] {
  const fields = listed(
    joined.map((key) => quote(label(key, language))),
    4
  )
  return [
    clashes.length
      ? say({en: `Resolved a part of ${path}.`, fr: `Résolu en partie : ${path}.`})
      : say({en: `Resolved ${path}.`, fr: `Résolu : ${path}.`}),
    ...(deferred
      ? [
          say({
            en: "  The other side's next step is now a task.",
            fr: '  La prochaine étape de l’autre branche est devenue une tâche.'
          })
        ]
      : []),
    ...(fields
      ? [
          say({
            en: `  Both sides' words are kept in ${fields}: read them once.`,
            fr: `  Le texte des deux branches est conservé dans ${fields} : relisez-le.`
          })
        ]
      : [])
  ]
}

function describeClashes({clashes}: Resolution): string {
  const [lines, plural] = [listed(clashes.map(String)), clashes.length > 1 ? 's' : '']
  return say({
    en: `Both sides changed the passage${plural} at line${plural} ${lines}.`,
    fr: `Les deux branches ont modifié ${plural ? 'les passages des lignes' : 'le passage de la ligne'} ${lines}.`
  })
}

function reasonOf(error: unknown): string {
  if (error instanceof UserError) return error.message
  if (!(error instanceof Clash)) throw error
  return say({en: 'Both sides changed the same passage.', fr: 'Les deux branches ont modifié le même passage.'})
}

/** Resolves and stages the pillars and indexes on which git has stopped. Any other file is left as it is. */
export function merge({dryRun}: {dryRun: boolean}): Promise<Merged> {
  const workspace = new Workspace()
  const repository = workspace.repository
  if (!repository)
    throw new UserError(
      say({
        en: '`cloture merge` needs a git repository. Run it where git has stopped on a conflict.',
        fr: '`cloture merge` exige un dépôt git. Lancez-le là où git s’est arrêté sur un conflit.'
      })
    )
  return withWriter(workspace, dryRun, async (writer) => {
    const repo = await openRepo(workspace)
    const draft = writer.draft(repo)
    const conflicts = listUnmerged(repository.git)
    const result: Merged = {
      dryRun,
      written: [],
      diff: [],
      notes: [],
      resolved: [],
      left: [],
      stopped: stoppedCommand(repository)
    }
    for (const conflict of conflicts) {
      const {path} = conflict
      try {
        const resolution = resolve(repository, draft, conflict, repo.doc(path.normalize('NFC')))
        result.notes.push(...notesOn(path, resolution))
        if (resolution.clashes.length) result.left.push({path, reason: describeClashes(resolution), partly: true})
        else result.resolved.push(path)
      } catch (error) {
        result.left.push({path, reason: reasonOf(error)})
      }
    }
    const unmerged = new Set(conflicts.map(({path}) => path.normalize('NFC')))
    for (const doc of repo.docs.filter(({path, facts}) => facts.refusal && !unmerged.has(path))) {
      if (conflictLine(linesOf(doc)))
        result.left.push({
          path: doc.path,
          reason: say({
            en: 'Its markers were staged or committed, so git no longer offers the three versions.',
            fr: 'Ses marqueurs ont été indexés ou commités : git ne fournit plus les trois versions.'
          })
        })
    }
    await writer.save(draft)
    if (!dryRun) markResolved(repository.git, result.resolved)
    return {...result, written: writer.written, diff: writer.diff}
  })
}
