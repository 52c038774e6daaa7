import {existsSync, realpathSync} from 'node:fs'
import {dirname, resolve} from 'node:path'
import type {VFile} from 'vfile'
import {Session} from '../engine/session.js'
import {enclosingWorkTree} from '../git/git.js'
import type {Doc} from '../repo/repo.js'

// remark does not say when a run ends or a file changes, so a pause is taken for both.
const pauseMilliseconds = 1000
const sessions = new Map<string, {session: Session; usedAt: number}>()

/** The document that a file is in its repository, with the text that remark was given. Undefined if no rule reads it. */
export async function documentOf(file: VFile): Promise<Doc | undefined> {
  const given = resolve(file.cwd, file.path || '.')
  if (!file.path || !existsSync(dirname(given))) return undefined
  const root = enclosingWorkTree(realpathSync.native(dirname(given))) ?? realpathSync.native(file.cwd)
  const open = sessions.get(root) ?? {session: new Session({cwd: root}), usedAt: Infinity}
  sessions.set(root, open)
  const {session} = open
  if (performance.now() - open.usedAt > pauseMilliseconds) session.refresh()
  open.usedAt = Infinity
  // Nor does it say when an editor drops its text, so that counts for this file's own messages only.
  session.update(given, Buffer.from(file.value))
  const loading = session.repo()
  session.update(given, undefined)
  const repo = await loading.finally(() => (open.usedAt = performance.now()))
  const path = session.pathOf(given) ?? ''
  const doc = repo.doc(path)
  return doc?.path === path ? doc : undefined
}
