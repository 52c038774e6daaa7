import {existsSync, realpathSync} from 'node:fs'
import {basename, dirname, join, resolve} from 'node:path'
import type {VFile} from 'vfile'
import {factGroupsOf} from '../documents/classify.js'
import {openRepo} from '../engine/open.js'
import type {Repo} from '../repo/repo.js'
import {Workspace, inside} from '../engine/workspace.js'
import {enclosingWorkTree} from '../git/git.js'
import {ruleIds} from '../rules/index.js'
import {readFacts} from '../facts/read.js'
import {readableText} from '../support/encoding.js'
import {type Binding, bind} from './plugin.js'

// One view serves all the files of a run, yet an editor that stays open does not keep an old one.
const keptMilliseconds = 1000
const views = new Map<string, Promise<Repo>>()

async function loadView(root: string): Promise<Repo> {
  try {
    return await openRepo(new Workspace({cwd: root}), ruleIds)
  } finally {
    setTimeout(() => views.delete(root), keptMilliseconds).unref()
  }
}

/** Finds the repository that a file lies in, and binds the file to its document there. */
export async function bindFromDisk(file: VFile): Promise<Binding> {
  const given = resolve(file.cwd, file.path || '.')
  if (!file.path || !existsSync(dirname(given))) return bind(file, undefined)
  const folder = realpathSync.native(dirname(given))
  const root = enclosingWorkTree(folder) ?? realpathSync.native(file.cwd)
  const view = views.get(root) ?? loadView(root)
  views.set(root, view)
  const repo = await view
  const path = inside(root, join(folder, basename(given))) ?? ''
  const doc = repo.doc(path)
  if (doc?.path !== path) return bind(file, undefined)
  // An editor hands over text that is not saved yet.
  const bytes = Buffer.from(file.value)
  const isSaved = readableText(bytes) === repo.tree.text(path)
  return bind(file, isSaved ? doc : {...doc, facts: await readFacts(bytes, factGroupsOf(doc))})
}
