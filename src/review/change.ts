import type {Repo} from '../repo/repo.js'
import {readableText} from '../support/encoding.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {type FileDiff, diffOf} from './diff.js'

export interface ChangedFile {
  path: string
  /** Its path before, when it moved. */
  from?: string
  /** Left out, the file is new when the commit has no text for it. */
  isNew?: boolean
}

export interface Change {
  files: FileDiff[]
  /** The files that count by their names alone: generated, too large, too many, or not in this clone. */
  unread: string[]
}

const maxFiles = 200
const maxFileCharacters = 500_000
const maxChangedLines = 20_000

const generatedName =
  /(?:^|\/)(?:node_modules|vendor|dist|__generated__|__snapshots__)\/|(?:[.-]lock\.\w+|\.(?:lockb?|sum|snap|map|min\.\w+|pb\.go))$/
const generatedMark = /@generated|\bgenerated\b.*\bdo not edit/i

/** How these files differ from a commit. Undefined is the state before the first one. */
export function readChange(repo: Repo, base: string | undefined, changed: readonly ChangedFile[]): Change {
  const {tree, history} = repo
  const isText = ({path}: ChangedFile): boolean => !isBinaryAsset(path) && !tree.snapshot.special.has(path)
  // Past the limits, an edit is likelier than a new file to bear on what is already written.
  const texts = changed.filter(isText).sort((left, right) => Number(left.isNew ?? 0) - Number(right.isNew ?? 0))
  const wanted = texts.filter(({path}) => !generatedName.test(path)).slice(0, maxFiles)
  const [old, kept] = [wanted.filter(({isNew}) => !isNew), wanted.filter(({path}) => tree.paths.hasFile(path))]
  const oldTexts =
    base === undefined
      ? []
      : history.old?.textsAt(
          base,
          old.map(({path, from}) => from ?? path)
        )
  const before = new Map(old.map((file, index) => [file, oldTexts?.[index]]))
  const after = new Map(
    tree.snapshot
      .read(kept.map(({path}) => path))
      .map((content, index) => [kept[index], Buffer.isBuffer(content) ? readableText(content) : undefined])
  )
  const isReadable = (text = ''): boolean => text.length <= maxFileCharacters && !generatedMark.test(text.slice(0, 500))

  const change: Change = {files: [], unread: []}
  let room = maxChangedLines
  for (const file of [...texts, ...changed.filter((other) => !isText(other))]) {
    const {path, from, isNew = wanted.includes(file) && before.get(file) === undefined} = file
    const isGone = !tree.paths.hasFile(path)
    const sides = {before: before.get(file), after: after.get(file)}
    const isWhole = (isNew || sides.before !== undefined) && (isGone || sides.after !== undefined)
    const diff =
      room > 0 && isWhole && Object.values(sides).every(isReadable) ? diffOf({path, from, ...sides}) : undefined
    room -= diff ? diff.removed.length + diff.added.length : 0
    if (!diff && isText(file)) change.unread.push(path)
    change.files.push(diff ?? diffOf({path, from, before: isNew ? undefined : '', after: isGone ? undefined : ''}))
  }
  return change
}
