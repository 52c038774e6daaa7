import fs from 'node:fs'
import {join} from 'node:path'
import {errorsIn} from './stage.mjs'

/** Stages each of the last commits on its parents, as its author had it, and returns those that the hook blocks. */
export async function replay(stage, pin, count) {
  const commits = stage
    .git(['rev-list', '--parents', '--reverse', `-${count}`, pin])
    .trim()
    .split('\n')
  const mergeHead = join(stage.folder, '.git', 'MERGE_HEAD')
  const blocked = []
  for (const line of commits) {
    const [commit, parent, ...merged] = line.split(' ')
    stage.set(commit, parent)
    if (merged.length) fs.writeFileSync(mergeHead, `${merged.join('\n')}\n`)
    const errors = errorsIn(await stage.hook())
    fs.rmSync(mergeHead, {force: true})
    if (errors.length) blocked.push({commit, errors})
  }
  return {commits: commits.length, blocked}
}
