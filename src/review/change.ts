import {isOutput, isTest, isVendored} from '../documents/set-aside.js'
import type {Repo} from '../repo/repo.js'
import {readableText} from '../support/encoding.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {type FileDiff, type FileVersions, diffOf} from './diff.js'

export interface ChangedFile {
  path: string
  /** Its path before, when it moved. */
  from?: string
  /** Left out, the file is new when the commit has no text for it. */
  isNew?: boolean
}

export interface Change {
  files: FileDiff[]
  /** The text files that were not compared: generated, past a limit, or not in this clone. */
  unread: string[]
}

// docs/review.md lists these.
const limits = {named: 2000, read: 200, fileCharacters: 500_000, characters: 4_000_000, changedLines: 20_000}

// A test's data counts as vendored elsewhere, but it changes with the behaviour that it pins.
const isWritten = (path: string): boolean =>
  !isOutput(path) && !path.includes('__generated__/') && (!isVendored(path) || isTest(path))
const generatedMark = /@generated|\bgenerated\b.*\bdo not edit/i

const isReadable = (text = ''): boolean =>
  text.length <= limits.fileCharacters && !generatedMark.test(text.slice(0, 500))

/** How these files differ from a commit. Undefined is the state before the first one. */
export function readChange(repo: Repo, base: string | undefined, changed: readonly ChangedFile[]): Change {
  const {paths, snapshot} = repo.tree
  const isText = ({path}: ChangedFile): boolean => !isBinaryAsset(path) && !snapshot.special.has(path)
  // Past the limits, an edit is likelier than a new file to bear on what is already written.
  const ordered = changed.toSorted((left, right) => Number(left.isNew ?? 0) - Number(right.isNew ?? 0))
  const wanted = ordered.filter((file) => isText(file) && isWritten(file.path)).slice(0, limits.read)
  const versions = readVersions(repo, base, wanted)

  const change: Change = {files: [], unread: []}
  const room = {lines: limits.changedLines, characters: limits.characters}
  for (const file of ordered) {
    const {path, from, isNew} = file
    const read = room.lines > 0 && room.characters > 0 ? versions.get(file) : undefined
    if (!read && isText(file)) change.unread.push(path)
    if (!read && change.files.length >= limits.named) continue
    const diff = diffOf(
      read ?? {path, from, before: isNew ? undefined : '', after: paths.hasFile(path) ? '' : undefined}
    )
    room.lines -= diff.removed.length + diff.added.length
    room.characters -= (diff.before?.length ?? 0) + (diff.after?.length ?? 0)
    change.files.push(diff)
  }
  return change
}

/** Of the files whose every side can be read. */
function readVersions(
  {tree, history}: Repo,
  base: string | undefined,
  files: ChangedFile[]
): Map<ChangedFile, FileVersions> {
  const [old, kept] = [files.filter(({isNew}) => !isNew), files.filter(({path}) => tree.paths.hasFile(path))]
  const oldPaths = old.map(({path, from}) => from ?? path)
  const oldTexts = (base === undefined ? undefined : history.old?.textsAt(base, oldPaths)) ?? []
  const contents = tree.snapshot.read(kept.map(({path}) => path))
  return new Map(
    files.flatMap((file) => {
      const content = contents[kept.indexOf(file)]
      const [before, after] = [
        oldTexts[old.indexOf(file)],
        Buffer.isBuffer(content) ? readableText(content) : undefined
      ]
      const isLacking = (file.isNew === false && before === undefined) || (content && after === undefined)
      return isLacking || !isReadable(before) || !isReadable(after) ? [] : [[file, {...file, before, after}]]
    })
  )
}
