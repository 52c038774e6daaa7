import type {Facts} from '../facts/facts.js'
import {linkStart, splitAgentTarget} from '../markdown/link-target.js'
import type {Layout} from '../repo/repo.js'
import type {Tree} from '../snapshot/tree.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {resolveFrom} from '../support/paths.js'
import type {AgentId} from './agents.js'
import type {Entry} from './classify.js'
import {importsOf} from './imports.js'
import {includedRole, namesRecord} from './roles.js'
import {isRetired, isVendored} from './set-aside.js'

export type ReadEntry = Entry & {facts: Facts}

/** Reads the entries, then what they import as far as each agent follows, then the pages that all those link to. */
export async function readAndFollow(
  tree: Tree,
  layout: Layout,
  entries: Entry[],
  factsOf: (entries: Entry[]) => Promise<Facts[]>
): Promise<ReadEntry[]> {
  const known = new Map<string, ReadEntry>()
  const read = async (batch: Entry[]): Promise<ReadEntry[]> => {
    const facts = await factsOf(batch)
    const done = batch.map((entry, index) => ({...entry, facts: facts[index] as Facts}))
    for (const entry of done) known.set(entry.path, entry)
    return done
  }
  const isPresent = (path: string): boolean => !isVendored(path) && !isRetired(layout.levelOf(path), path)
  const readable = (named: string | undefined): string | undefined => {
    const path = named === undefined ? undefined : tree.fileAt(named)
    return path === undefined || isBinaryAsset(path) || layout.isLeftOut(path) ? undefined : path
  }

  let frontier = await read(entries)
  while (frontier.length) {
    const reached = new Map<string, Entry>()
    for (const importer of frontier) {
      for (const [agent, hops, named] of importsIn(tree, importer)) {
        const path = readable(named)
        if (path === undefined) continue
        const role = isPresent(path) ? includedRole(path) : 'other'
        const entry = reached.get(path) ??
          known.get(path) ?? {path, roles: [role], advisory: importer.kind?.about === 'user-project' || undefined}
        if ((entry.hopsLeft?.[agent] ?? -1) >= hops - 1 || entry.roles.includes('archive')) continue
        const roles = entry.roles.includes('imported') ? entry.roles : [...entry.roles, 'imported' as const]
        reached.set(path, {...entry, roles, hopsLeft: {...entry.hopsLeft, [agent]: hops - 1}})
      }
    }
    frontier = await read([...reached.values()])
  }

  const linked = new Set([...known.values()].flatMap(linksIn).flatMap((named) => readable(named) ?? []))
  const pages = [...linked].filter((path) => !known.has(path) && isPresent(path) && isReference(path))
  await read(pages.map((path) => ({path, roles: ['included'], advisory: true})))
  return [...known.values()]
}

/** Nobody asked for a linked page to be checked, so any word of its path may rule it out. */
const isReference = (path: string): boolean => includedRole(path) === 'included' && !namesRecord(path)

function* importsIn(tree: Tree, {path, kind, hopsLeft, facts}: ReadEntry): Generator<[AgentId, number, string]> {
  if (!hopsLeft || !facts.mentions) return
  const importer = {path, base: kind?.base(path) ?? '', mentions: facts.mentions}
  for (const [agent, hops] of Object.entries(hopsLeft) as [AgentId, number][]) {
    for (const found of hops ? importsOf(tree, agent, importer) : [])
      if (!found.obstacle) yield [agent, hops, found.path]
  }
}

function linksIn({path, roles, kind, advisory, facts}: ReadEntry): (string | undefined)[] {
  const instructs = roles.includes('instructions') || roles.includes('imported')
  if (!instructs || advisory || kind?.about === 'user-project') return []
  return (facts.claims?.links ?? []).map(({text}) => {
    const file = splitAgentTarget(text)?.file
    return file ? resolveFrom(linkStart(text, path, kind?.base(path) ?? ''), file) : undefined
  })
}
