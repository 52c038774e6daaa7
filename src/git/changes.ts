import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {listed, quote} from '../support/text.js'
import {type Git, GitError} from './git.js'

/** One file that differs between two states. A rename is one change, at its new path. */
export interface FileChange {
  status: 'added' | 'modified' | 'deleted' | 'renamed'
  /** In composed Unicode, like every path that is compared. */
  path: string
  /** As git has it. */
  storedPath: string
  mode: string
  /** The content's id afterwards. Empty when it is only on disk. */
  id: string
  oldId: string
  oldMode?: string
  from?: string
  storedFrom?: string
  /** Git's score for a rename, up to 100. */
  similarity?: number
  untracked?: boolean
}

const statuses: Record<string, FileChange['status']> = {A: 'added', D: 'deleted', R: 'renamed'}
const rawFormat = ['--raw', '-z', '--no-abbrev', '--no-ext-diff', '--no-textconv', '--ignore-submodules=dirty']

function named(storedPath: string): Pick<FileChange, 'path' | 'storedPath'> {
  return {path: storedPath.normalize('NFC'), storedPath}
}

function parseRaw(output: string): FileChange[] {
  const fields = output.split('\0')
  const changes: FileChange[] = []
  const unmerged: string[] = []
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [oldMode = '', mode = '', oldId = '', id = '', code = ''] = (fields[index] as string).split(' ')
    const status = statuses[code.charAt(0)] ?? 'modified'
    const rename = status === 'renamed' && {
      storedFrom: fields[++index],
      from: (fields[index] as string).normalize('NFC'),
      similarity: Number(code.slice(1))
    }
    if (code === 'U') unmerged.push(fields[index + 1] as string)
    changes.push({status, ...named(fields[index + 1] as string), mode, oldMode: oldMode.slice(1), id, oldId, ...rename})
  }
  if (unmerged.length) {
    const files = listed(unmerged.map(quote))
    throw new UserError(
      say({
        en: `The index has unmerged files: ${files}. Resolve them, run \`git add\`, and try again. \`cloture merge\` does that for pillars and indexes.`,
        fr: `L’index contient des fichiers en conflit : ${files}. Résolvez-les, lancez \`git add\`, puis réessayez. \`cloture merge\` s’en charge pour les piliers et les index.`
      })
    )
  }
  return changes
}

// Comparing contents needs blobs that a partial clone may lack; exact renames need none.
const findRenames = ['-M', '-l5000']
const findExactRenames = ['-M100%']

/** In SHA-1 and SHA-256. */
export const emptyBlobs = [
  'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391',
  '473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813'
]

/** `intended` are the files of `git add -N`, which the index lists and a commit leaves out. */
export async function stagedChanges(
  git: Git,
  base: string | undefined
): Promise<{changes: FileChange[]; intended: FileChange[]}> {
  const tree = base ?? git.text(['hash-object', '-t', 'tree', '--stdin'], '').trim()
  const diff = async (...flags: string[]): Promise<FileChange[]> => {
    const run = (renames: string[]): Promise<string> =>
      git.start(['diff-index', '--cached', ...rawFormat, ...flags, ...renames, tree, '--'])
    return parseRaw(await run(findRenames).catch(() => run(findExactRenames)))
  }
  const listed = await diff()
  // They look like new empty files, so only then is a second look needed.
  if (!listed.some(({id}) => emptyBlobs.includes(id))) return {changes: listed, intended: []}
  const changes = await diff('--ita-invisible-in-index')
  const real = new Set(changes.filter(({status}) => status !== 'deleted').map(({path}) => path))
  return {changes, intended: listed.filter(({status, path}) => status !== 'deleted' && !real.has(path))}
}

/** The changes that lead back. */
export function reversed(changes: readonly FileChange[]): FileChange[] {
  return changes.map((change) => ({
    ...change,
    ...named(change.storedFrom ?? change.storedPath),
    status: change.status === 'added' ? 'deleted' : change.status === 'deleted' ? 'added' : change.status,
    from: change.from === undefined ? undefined : change.path,
    mode: change.oldMode ?? change.mode,
    id: change.oldId,
    oldId: change.id
  }))
}

/** `partial` says that the clone lacked blobs, so a file that was renamed and edited shows as deleted. */
export function committedChanges(git: Git, from: string, to: string): {changes: FileChange[]; partial: boolean} {
  const diff = (renames: string[]): string[] => ['diff-tree', '-r', ...rawFormat, ...renames, from, to, '--']
  const whole = git.attempt(diff(findRenames))
  return {changes: parseRaw(whole ?? git.attempt(diff(findExactRenames)) ?? ''), partial: whole === undefined}
}

/** Without renames, and with every submodule that moved. Undefined when the clone lacks either commit. */
export async function plainChanges(git: Git, from: string, to: string): Promise<FileChange[] | undefined> {
  try {
    return parseRaw(await git.start(['diff-tree', '-r', ...rawFormat, '--no-renames', from, to, '--']))
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}

/** How the working tree differs from HEAD, untracked files included. */
export async function workingChanges(git: Git): Promise<FileChange[]> {
  const status = (renames: string): Promise<string> =>
    git.start([
      ...git.withoutPrograms(),
      'status',
      '--porcelain=v2',
      '-z',
      '--untracked-files=all',
      '--ignore-submodules=all',
      renames
    ])
  const records = (await status('--find-renames').catch(() => status('--no-renames'))).split('\0')
  const changes = new Map<string, FileChange>()
  const onDisk = {id: '', oldId: '', mode: '100644'}
  for (let index = 0; index < records.length; index += 1) {
    const [type, ...fields] = (records[index] as string).split(' ')
    let change: FileChange | undefined
    if (type === '?') {
      const names = named(fields.join(' '))
      // Also listed as deleted after `git rm --cached`. A trailing slash is a nested repository.
      const status = changes.has(names.path) ? 'modified' : 'added'
      change = {...onDisk, ...names, status, untracked: true}
      if (names.path.endsWith('/')) change = {...change, ...named(names.storedPath.slice(0, -1)), mode: '160000'}
    } else if (type === 'u') {
      change = {...onDisk, ...named(fields.slice(9).join(' ')), status: fields[5] === '000000' ? 'deleted' : 'modified'}
    } else if (type === '1' || type === '2') {
      change = trackedChange(fields, type === '2' ? records[++index] : undefined)
    }
    if (change) changes.set(change.path, change)
  }
  return [...changes.values()]
}

function trackedChange(fields: string[], from: string | undefined): FileChange | undefined {
  const [states = '', , headMode, , mode = '', oldId = '', , score = ''] = fields
  const names = named(fields.slice(from === undefined ? 7 : 8).join(' '))
  const gone = states.includes('D')
  const change = {...names, mode, id: '', oldId}
  if (from !== undefined) {
    if (gone) return {...change, ...named(from), status: 'deleted'}
    return {...change, status: 'renamed', from: from.normalize('NFC'), similarity: Number(score.slice(1))}
  }
  if (headMode === '000000') return gone ? undefined : {...change, status: 'added'}
  return {...change, status: gone ? 'deleted' : 'modified'}
}

/** The ids that `git add` would give these files, after it has converted line ends and encodings. */
export function idsWhenAdded(git: Git, paths: readonly string[]): string[] {
  const quoted = paths.map((path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`)
  return git.attempt([...git.withoutPrograms(), 'hash-object', '--stdin-paths'], quoted.join(''))?.split('\n') ?? []
}
