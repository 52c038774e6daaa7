import * as fs from 'node:fs'
import {dirname, join} from 'node:path'
import {Git} from '../git/git.js'
import {UserError, causeOf} from '../support/errors.js'
import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import type {Draft, Move} from './draft.js'
import {writablePath} from './guard.js'

// A write has two phases. New contents are first put beside their files, which is where a full disk or a read-only
// folder stops it with nothing changed. Then renames put them in place. The journal lets the next run undo the first
// phase, or finish the second.

interface Journal {
  /** What was asked for, so that asking again can be recognised. */
  job: string
  moves: Move[]
  /** `before` is the digest of what is replaced. */
  writes: {path: string; before: string | undefined}[]
}

const staging = 'journal-staging.json'
const ready = 'journal-ready.json'
const stagedName = (file: string): string => `${file}.cloture-new`

export function commit(draft: Draft, stateFolder: string, job = ''): void {
  const {root, moves, writes} = draft
  if (moves.length + writes.length === 0) return
  const journal: Journal = {
    job,
    moves,
    writes: writes.map(({path, before}) => ({path, before: before && digest(before)}))
  }
  const created: (string | undefined)[] = []
  let current = stateFolder
  try {
    writeDurably(join(stateFolder, staging), JSON.stringify(journal))
    for (const {to} of moves) created.push(fs.mkdirSync(dirname(join(root, (current = to))), {recursive: true}))
    for (const {path, after, executable} of writes) {
      current = path
      const [file, source] = [join(root, path), join(root, moves.find(({to}) => to === path)?.from ?? path)]
      created.push(fs.mkdirSync(dirname(file), {recursive: true}))
      const mode = fs.statSync(source, {throwIfNoEntry: false})?.mode
      if (mode !== undefined) fs.accessSync(source, fs.constants.W_OK)
      writeDurably(stagedName(file), after)
      if (mode !== undefined || executable) fs.chmodSync(stagedName(file), mode ?? 0o755)
    }
    const edited = journal.writes.find(
      (write) => !isAsExpected(root, moves.find(({to}) => to === write.path)?.from ?? write.path, write.before)
    )
    current = edited?.path ?? moves[0]?.from ?? current
    if (edited)
      throw new Error(
        say({en: 'another program changed it meanwhile', fr: 'un autre programme l’a modifié entre-temps'})
      )
    fs.renameSync(join(stateFolder, staging), join(stateFolder, ready))
    for (const move of moves) applyMove(root, move)
  } catch (error) {
    discard(root, stateFolder, journal)
    for (const folder of created) if (folder) removeIfEmpty(folder)
    throw new UserError(
      say({
        en: `Cannot write ${quote(current)}: ${causeOf(error)}. Nothing was changed. Fix that, and run the command again.`,
        fr: `Impossible d’écrire ${quote(current)} : ${causeOf(error)}. Rien n’a été modifié. Corrigez cela, puis relancez la commande.`
      })
    )
  }
  finish(root, stateFolder, journal)
}

/** Clears up after a run that was killed. Returns its job when that could be finished. */
export function recover(root: string, stateFolder: string): string | undefined {
  const [unready, journal] = [staging, ready].map((name) => readJournal(root, join(stateFolder, name)))
  if (unready) discard(root, stateFolder, unready)
  if (!journal) return undefined
  for (const move of journal.moves) applyMove(root, move)
  return finish(root, stateFolder, journal) ? journal.job : undefined
}

function finish(root: string, stateFolder: string, journal: Journal): boolean {
  let isWhole = true
  for (const {path, before} of journal.writes) {
    const file = join(root, path)
    if (!fs.existsSync(stagedName(file))) continue
    // A file that was edited since wins. What comes later may rely on this write, so that is dropped too.
    isWhole &&= isAsExpected(root, path, before)
    try {
      if (isWhole) fs.renameSync(stagedName(file), file)
    } catch (error) {
      throw new UserError(
        say({
          en: `Cannot replace ${quote(path)}: ${causeOf(error)}. Every file is whole; run the command again to finish.`,
          fr: `Impossible de remplacer ${quote(path)} : ${causeOf(error)}. Tous les fichiers sont intacts ; relancez la commande pour terminer.`
        })
      )
    }
  }
  discard(root, stateFolder, journal)
  return isWhole
}

function applyMove(root: string, {from, to, tracked}: Move): void {
  const [source, target] = [join(root, from), join(root, to)]
  if (!fs.existsSync(source) || fs.existsSync(target)) return
  const git = new Git(root)
  if (tracked) git.text([...git.withoutPrograms(), 'mv', '--', from, to])
  else fs.renameSync(source, target)
}

function isAsExpected(root: string, path: string, before: string | undefined): boolean {
  const file = join(root, path)
  return (fs.existsSync(file) ? digest(fs.readFileSync(file)) : undefined) === before
}

function discard(root: string, stateFolder: string, {writes}: Journal): void {
  const files = [
    ...writes.map(({path}) => stagedName(join(root, path))),
    join(stateFolder, staging),
    join(stateFolder, ready)
  ]
  for (const file of files) if (fs.existsSync(file)) fs.rmSync(file)
}

function removeIfEmpty(folder: string): void {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, {recursive: true, withFileTypes: true}) : []
  if (entries.every((entry) => entry.isDirectory())) fs.rmSync(folder, {recursive: true, force: true})
}

function readJournal(root: string, file: string): Journal | undefined {
  try {
    const journal = JSON.parse(fs.readFileSync(file, 'utf8')) as Journal
    const paths = [...journal.writes.map(({path}) => path), ...journal.moves.flatMap(({from, to}) => [from, to])]
    // A checkout since the killed run may have put a link on the way.
    return paths.every((path) => writablePath(root, path) === path) ? journal : undefined
  } catch {
    return undefined
  }
}

function writeDurably(file: string, content: string | Buffer): void {
  // Removing first means that a link left under this name is not written through.
  fs.rmSync(file, {force: true})
  fs.writeFileSync(file, content, {flag: 'wx', flush: true})
}

/** For a file of our own, outside any draft. */
export function replaceFile(file: string, content: string | Buffer): void {
  try {
    fs.mkdirSync(dirname(file), {recursive: true})
    writeDurably(stagedName(file), content)
    fs.renameSync(stagedName(file), file)
  } catch (error) {
    if (fs.existsSync(stagedName(file))) fs.rmSync(stagedName(file))
    throw new UserError(
      say({
        en: `Cannot write ${quote(file)}: ${causeOf(error)}. Fix that, and run the command again.`,
        fr: `Impossible d’écrire ${quote(file)} : ${causeOf(error)}. Corrigez cela, puis relancez la commande.`
      })
    )
  }
}
