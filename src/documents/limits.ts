import type {Repo} from '../repo/repo.js'
import {readOne} from '../snapshot/snapshot.js'
import type {Tree} from '../snapshot/tree.js'
import {childOf, withAncestors} from '../support/paths.js'
import {countLines} from '../support/text.js'
import {kindRows} from './kinds.js'
import {settingsOf} from './usage.js'

function contentOf(tree: Tree, path: string): Buffer {
  const content = readOne(tree.snapshot, tree.fileAt(path) ?? path)
  return Buffer.isBuffer(content) ? content : Buffer.alloc(0)
}

export function bytesOf(tree: Tree, path: string): number {
  return tree.contentCache.remember(
    `${tree.snapshot.idOf(tree.fileAt(path) ?? path)} bytes`,
    () => contentOf(tree, path).length
  )
}

/** The line that holds a byte. */
export function lineAtByte(tree: Tree, path: string, byte: number): number {
  return countLines(contentOf(tree, path).toString('latin1', 0, byte + 1))
}

export interface Share {
  path: string
  bytes: number
  /** How many of its bytes fit in the limit. */
  kept: number
}

const codexRows = kindRows.filter(({agents}) => agents.codex?.limit?.total)

/** What Codex reads when it works in a folder: one file from each folder on the way, under one limit. */
export function codexChain(repo: Repo, folder: string): {limit: number; shares: Share[]} {
  const {tree} = repo
  const {maxBytes, contextFiles = []} = settingsOf(repo, 'codex')
  const limit = maxBytes ?? codexRows[0]?.agents.codex?.limit?.amount ?? 0
  const names = [...codexRows.flatMap(({paths}) => paths), ...contextFiles]
  let left = limit
  const shares = withAncestors(folder)
    .reverse()
    .flatMap((each) => {
      const path = names.map((name) => childOf(each, name)).find((named) => tree.fileAt(named) !== undefined)
      if (path === undefined) return []
      const bytes = bytesOf(tree, path)
      const kept = Math.min(bytes, left)
      left -= kept
      return {path, bytes, kept}
    })
  return {limit, shares}
}
