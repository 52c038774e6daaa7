import {type FSWatcher, watch} from 'node:fs'
import {join} from 'node:path'
import type {Workspace} from '../engine/workspace.js'
import type {Tree} from '../snapshot/tree.js'
import {ancestorsOf, byDepth, childOf} from '../support/paths.js'

// Systems limit watches, and an editor needs its share. Deeper folders are seen at the next save or git command.
const maxFolders = 2000
const gitState = /^(?:HEAD|ORIG_HEAD|MERGE_HEAD|index|tables\.list)$/

/**
 * Tells of a change to a repository's files or to HEAD. Editors do not all report one, and a recursive watch would walk
 * ignored folders too, so each folder that git lists is watched by itself.
 */
export class Watcher {
  private watchers = new Map<string, FSWatcher | undefined>()
  private tree?: Tree

  constructor(private readonly onChange: () => void) {}

  /** Watches the folders of this tree, and no longer the others. */
  follow({root, repository}: Workspace, tree: Tree | undefined): void {
    this.tree = tree
    const previous = this.watchers
    this.watchers = new Map()
    const folders = new Set(['', ...(tree?.paths.all.flatMap(ancestorsOf) ?? [])])
    for (const folder of [...folders].sort(byDepth).slice(0, maxFolders))
      this.add(join(root, folder), (name) => name !== '.git' && !this.isIgnored(childOf(folder, name)))
    for (const folder of repository ? ['.', 'logs', 'reftable'] : [])
      this.add(join(repository?.gitDir ?? '', folder), (name) => gitState.test(name))
    // Closed last, so that no change falls between the two. A folder that was replaced needs its new watch.
    for (const watcher of previous.values()) watcher?.close()
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher?.close()
    this.watchers.clear()
  }

  private isIgnored(path: string): boolean {
    return this.tree !== undefined && !this.tree.paths.has(path) && this.tree.isIgnored(path)
  }

  private add(folder: string, matters: (name: string) => boolean): void {
    try {
      const watcher = watch(folder, {persistent: false}, (_, name) => (!name || matters(name)) && this.onChange())
      this.watchers.set(folder, watcher.on('error', this.onChange))
    } catch {
      // It is gone, or the system has no watch left.
    }
  }
}
