import ignore, {type Ignore} from 'ignore'
import {memoized} from '../support/collections.js'
import {readableText} from '../support/encoding.js'
import {ancestorsOf, childOf, relativeTo} from '../support/paths.js'
import {type Snapshot, readOne} from './snapshot.js'

/** Asks the snapshot's own `.gitignore` files, so the answer is the same on every machine. End a folder with `/`. */
export function ignoreTest(snapshot: Snapshot): (path: string) => boolean {
  const rulesIn = memoized((folder: string): Ignore | undefined => {
    const file = childOf(folder, '.gitignore')
    const content = snapshot.paths.hasFile(file) ? readOne(snapshot, file) : undefined
    if (!Buffer.isBuffer(content)) return undefined
    return ignore({ignorecase: false, allowRelativePaths: true}).add(readableText(content) ?? '')
  })
  return (path) => {
    for (const folder of ancestorsOf(path.replace(/\/$/, ''))) {
      const verdict = rulesIn(folder)?.test(relativeTo(folder, path))
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored
    }
    return false
  }
}
