import {entriesKeptByRotation} from '../convention/budgets.js'
import {type ChangelogEntry, isRotationMark, labelDefinedBy, readChangelog} from '../convention/changelog.js'
import {formatRotationHeader} from '../convention/archive-header.js'
import {label} from '../convention/labels.js'
import {parseMarkdown} from '../markdown/parse.js'
import type {RowValues} from '../levels/archives.js'
import {languageOf} from '../repo/docs.js'
import {type Doc, type Level, type Repo} from '../repo/repo.js'
import {describeKind} from '../secrets/kinds.js'
import {addTo} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {parentOf, relativeTo} from '../support/paths.js'
import {compareText, count, quote} from '../support/text.js'
import type {Draft} from '../write/draft.js'
import {TextFile} from '../write/text-file.js'
import {indexArchived, requireArchives} from './archive-index.js'
import {type Outcome, type MaintenanceOptions, maintain} from './maintain.js'
import {requireAdopted, requireCommittable, requirePillar} from './requirements.js'

export function rotate(options: MaintenanceOptions): Promise<Outcome> {
  return maintain(options, `rotate ${options.root ?? ''}`, ({workspace, repo, draft}) => {
    const level = requireAdopted(repo.levelOf(options.root === undefined ? (workspace.here ?? '') : workspace.scope))
    const moved = planRotation(draft, repo, level, options.date)
    const kept = entriesKeptByRotation
    return [
      moved
        ? say({
            en: `Moved ${count(moved, 'entry', 'entries')} to ${level.archives}/changelog/, and kept the newest ${kept}.`,
            fr: `${count(moved, 'entrée déplacée', 'entrées déplacées')} vers ${level.archives}/changelog/ ; les ${kept} plus récentes restent.`
          })
        : say({
            en: `Nothing to rotate: ${level.changelog} holds no more than the newest ${kept} entries.`,
            fr: `Rien à archiver : ${level.changelog} ne compte pas plus de ${kept} entrées.`
          })
    ]
  })
}

/** Rotation keeps the top of the file, which would be the oldest entries of one that runs the other way. */
export function isNewestFirst({facts}: Doc): boolean {
  const dates = (facts.pillar?.entries ?? []).flatMap(({date}) => date?.iso ?? [])
  const steps = dates.slice(1).map((date, index) => compareText(date, dates[index] ?? ''))
  return steps.reduce((sum, step) => sum + step, 0) <= 0
}

/** The definitions of links and footnotes that these lines use and lack. */
function definitionsFor(lines: readonly string[], definitions: readonly string[]): string[] {
  const used = new Set(
    lines
      .join('\n')
      .toLowerCase()
      .match(/\[[^[\]]+\]/g)
  )
  for (const line of lines) used.delete(labelDefinedBy(line) ?? '')
  return definitions.filter((line) => used.delete(labelDefinedBy(line) ?? ''))
}

/** Returns how many entries move. */
export function planRotation(draft: Draft, repo: Repo, level: Level, date: string): number {
  const doc = requirePillar(repo, level.changelog)
  const entries = (doc.facts.pillar?.entries ?? []).filter(({kind}) => kind !== 'unreleased')
  const [kept, old] = [entries.slice(0, entriesKeptByRotation), entries.slice(entriesKeptByRotation)]
  if (!old[0]) return 0
  if (!isNewestFirst(doc))
    throw new UserError(
      say({
        en: `Cannot rotate ${quote(doc.path)}: its oldest entries are on top. Put the newest first.`,
        fr: `Rotation de ${quote(doc.path)} impossible : ses entrées les plus anciennes sont en haut. Placez les plus récentes en premier.`
      })
    )
  const archives = requireArchives(level)
  const secret = doc.facts.secrets?.find(({line}) => line >= (old[0]?.line ?? 0))
  if (secret)
    throw new UserError(
      say({
        en: `Cannot rotate ${quote(doc.path)}: line ${secret.line} holds ${secret.kind}. Remove it and revoke it first.`,
        fr: `Rotation de ${quote(doc.path)} impossible : la ligne ${secret.line} contient un secret (${describeKind(secret.kind)}). Commencez par le retirer et le révoquer.`
      })
    )

  // The archives are opened first so that they are written first: a killed run may repeat an entry, but never lose one.
  const source = TextFile.from(draft.read(doc.path), doc.path)
  const lastLineOf = ({endLine}: ChangelogEntry): number => {
    let line = endLine
    while (line < source.lines.length - 1 && /^(?:[-*_]{3,})?$/.test(source.lines[line]?.trim() ?? '')) line += 1
    return line
  }
  const oldestKept = kept.findLast((entry) => entry.date?.iso)?.date?.iso ?? date
  const byMonth = new Map<string, ChangelogEntry[]>()
  let month = oldestKept.slice(0, 7)
  for (const entry of old) addTo(byMonth, (month = entry.date?.iso?.slice(0, 7) ?? month), entry)

  const language = languageOf(repo, level)
  const origin = relativeTo(level.root, level.changelog)
  const definitions = source.lines.filter(labelDefinedBy)
  const rows: RowValues[] = []
  for (const [name, group] of byMonth) {
    const location = `${archives}/changelog/${name}.md`
    requireCommittable(repo, location)
    const isNew = !draft.exists(location)
    const file = isNew
      ? draft.create(location, source.sibling(`${formatRotationHeader({date, origin, month: name}, language)}\n`))
      : draft.open(location)
    const moved = group.flatMap((entry) => source.lines.slice(entry.line - 1, lastLineOf(entry)))
    const text = [moved.join('\n').replace(/\n$/, ''), ...definitionsFor(moved, definitions)].join('\n\n')
    file.insertBlock(readChangelog(parseMarkdown(file.text))[0]?.line ?? Infinity, text)
    if (isNew) rows.push({date, origin, location, reason: `rotation, ${name}`, replacedBy: '-'})
  }
  if (rows.length) indexArchived(draft, repo, level, rows)

  const file = draft.open(doc.path)
  const gone = new Set(
    old.flatMap((entry) => Array.from({length: lastLineOf(entry) - entry.line + 1}, (_, offset) => entry.line + offset))
  )
  const first = old[0].line
  // A mark that points anywhere but to the rotated entries is the user's own text.
  const isOwnMark = (line: string): boolean =>
    isRotationMark(line) && /changelog\/|\d\W*$/.test(line) && !line.includes('://')
  const rest = file.lines.filter((line, index) => index + 1 >= first && !gone.has(index + 1) && !isOwnMark(line))
  file.splice(first, file.lines.length - first + 1, rest.some((line) => line.trim()) ? rest : [''])
  const missing = definitionsFor(file.lines, definitions)
  if (missing.length) file.insertBlock(Infinity, missing.join('\n\n'))
  const where = `\`${relativeTo(parentOf(level.changelog), archives)}/changelog/\``
  file.insertBlock(
    first,
    `> ${label('entriesBefore', language)} ${oldestKept}${language === 'fr' ? ' : voir' : ': see'} ${where}`
  )
  return old.length
}
