import type {Revision} from '../history/history.js'
import {exactly} from '../history/words.js'
import {wasRenamed, writtenAt} from '../history/written.js'
import {changedInScope, scopeDigest, scopeOf} from '../levels/scope.js'
import type {Doc} from '../repo/repo.js'
import {unique} from '../support/collections.js'
import {globBase} from '../support/globs.js'
import {digest} from '../support/hash.js'
import {say} from '../support/locale.js'
import {shownFolder} from '../support/paths.js'
import {listed, shellWord} from '../support/text.js'
import {readChange} from './change.js'
import {pageOf} from './passages.js'
import {rank} from './rank.js'

export interface Drift {
  /** The commit in which the page was last vouched for. */
  since: Revision & {id: string}
  /** The files in its scope that changed or went afterwards. */
  files: string[]
}

/** A rename is no edit. Old versions are read only for a page that has not changed since one. */
function lastEditOf(doc: Doc): Revision | undefined {
  const {path, repo} = doc
  const {history, tree} = repo
  const last = history.lastChange(path)
  const isRenamed = last?.id
    ? history.versionsOf(path).length === 1 && wasRenamed(history, path)
    : history.pendingChange(path)?.from !== undefined
  const text = isRenamed ? tree.text(path) : undefined
  if (text === undefined) return last
  return (
    writtenAt(history, doc, {...exactly(text), key: `whole ${digest(text)}`, standIn: (old) => old === text}) ?? last
  )
}

/** A stamp with a digest vouches for the page. Without one, any edit does. */
export function driftOf(doc: Doc): Drift | undefined {
  const {facts, repo} = doc
  const stamp = facts.page?.digest
  const since = stamp ? writtenAt(repo.history, doc, exactly(stamp)) : lastEditOf(doc)
  const files = since ? changedInScope(doc, since) : []
  // The digest shows when the code is back to what was verified, as after a revert.
  if (!since?.id || files.length === 0 || (stamp && stamp === scopeDigest(doc))) return undefined
  return {since: {...since, id: since.id}, files}
}

const maxFilesRead = 20
const maxPassages = 3

/** The first lines of the page's passages that speak of what changed, best first. */
function likeliestLines(doc: Doc, {since, files}: Drift): number[] {
  const {tree} = doc.repo
  const paths = [doc.path, ...files.slice(0, maxFilesRead)]
  const state = paths.map((path) => `${path} ${tree.paths.hasFile(path) && tree.snapshot.idOf(path)}`)
  const find = (): number[] => {
    const change = readChange(
      doc.repo,
      since.id,
      paths.map((path) => ({path}))
    )
    return rank([pageOf(doc) ?? []].flat(), change.files, tree.paths)
      .slice(0, maxPassages)
      .map(({passage, focus}) => focus?.[0] ?? passage.line)
  }
  return tree.contentCache.remember(`likeliest ${since.id} ${digest(state.join('\n'))}`, find)
}

/** Where to start reading, and how to see what changed. */
export function driftHints(doc: Doc, drift: Drift): string {
  const {since, files} = drift
  const folders = (): string[] => unique(scopeOf(doc).map(({glob}) => shownFolder(globBase(glob))))
  const command = `\`git diff ${since.id.slice(0, 7)} -- ${(files.length > 2 ? folders() : files).map(shellWord).join(' ')}\``
  const lines = likeliestLines(doc, drift).map(String)
  if (lines.length === 0) return say({en: `${command} shows the change.`, fr: `${command} montre le changement.`})
  const plural = lines.length > 1 ? 's' : ''
  return say({
    en: `${command} shows the change, which bears most on line${plural} ${listed(lines)}.`,
    fr: `${command} montre le changement, qui concerne surtout ${plural ? 'les lignes' : 'la ligne'} ${listed(lines)}.`
  })
}
