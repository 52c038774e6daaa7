import {readBlobs} from '../git/blobs.js'
import {committedChanges} from '../git/changes.js'
import type {GitRepository} from '../git/repository.js'
import {readableText} from '../support/encoding.js'
import {globBase, globMatcher} from '../support/globs.js'
import type {ContentCache} from '../support/content-cache.js'
import {type Removals, removalsIn} from './moves.js'

const maxCharactersHeld = 16_000_000

/** The look-ups in old commits that are too costly to make for every file, made on demand. */
export class BlobReader {
  /** Rises each time an answer needed content that a partial clone lacks. */
  misses = 0
  private readonly texts = new Map<string, {text: string | undefined; lacking: boolean}>()
  private readonly partialAnswers = new Map<string, unknown>()
  private held = 0

  constructor(
    private readonly repository: GitRepository,
    private readonly memo: ContentCache
  ) {}

  /** An answer that rests on a miss is kept for this run only. */
  remember<Value>(key: string, compute: () => Value): Value {
    if (this.partialAnswers.has(key)) {
      this.misses += 1
      return this.partialAnswers.get(key) as Value
    }
    const known = this.memo.get(key)
    if (known !== undefined) return known as Value
    const missesBefore = this.misses
    const value = compute()
    if (this.misses === missesBefore) this.memo.set(key, value)
    else this.partialAnswers.set(key, value)
    return value
  }

  removalsOf(commit: string): Removals {
    return this.remember(`removals ${commit}`, () => {
      const parent = this.repository.git.attempt(['rev-parse', '--verify', '--quiet', `${commit}^`])?.trim()
      if (!parent) {
        if (this.repository.shallow) this.misses += 1
        return []
      }
      const {changes, partial} = committedChanges(this.repository.git, parent, commit)
      if (partial) this.misses += 1
      return removalsIn(changes)
    })
  }

  existedAt(commit: string, path: string): boolean {
    const {git} = this.repository
    return this.remember(`exists ${commit} ${path}`, () =>
      Boolean(git.attempt(['ls-tree', '--full-tree', commit, '--', path]))
    )
  }

  matchedAt(commit: string, glob: string): boolean {
    return this.remember(`matched ${commit} ${glob}`, () => {
      const listing = ['ls-tree', '-r', '-z', '--name-only', '--full-tree', commit, '--', globBase(glob)]
      return this.repository.git.attempt(listing)?.split('\0').some(globMatcher(glob)) ?? true
    })
  }

  /** Many files in one look-up, for hints: what is not in this clone counts as no miss. */
  textsAt(commit: string, paths: readonly string[]): (string | undefined)[] {
    const blobs = readBlobs(
      this.repository.git,
      paths.map((path) => `${commit}:${path}`)
    )
    return blobs.map((blob) => (typeof blob === 'string' ? undefined : readableText(blob)))
  }

  /** Undefined where the file was absent or binary, or is not in this clone. */
  textAt(commit: string, path: string): string | undefined {
    const name = `${commit}:${path}`
    let known = this.texts.get(name)
    if (!known) {
      const [blob = 'missing'] = readBlobs(this.repository.git, [name])
      const lacking = blob === 'missing' && this.existedAt(commit, path)
      known = {text: typeof blob === 'string' ? undefined : readableText(blob), lacking}
      this.held += known.text?.length ?? 0
      if (this.held > maxCharactersHeld) {
        this.texts.clear()
        this.held = 0
      }
      this.texts.set(name, known)
    }
    if (known.lacking) this.misses += 1
    return known.text
  }
}
