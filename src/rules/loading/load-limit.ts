import {type AgentId, agents} from '../../documents/agents.js'
import type {Loader} from '../../documents/kinds.js'
import {bytesOf, codexChain, lineAtByte} from '../../documents/limits.js'
import {isInUse, isTakenBy, namesOf} from '../../documents/usage.js'
import type {Doc} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {parentOf} from '../../support/paths.js'
import {thousands} from '../../support/text.js'
import type {Problem, Rule} from '../rule.js'
import {unitName} from '../units.js'

/** The file's share of the chain that Codex reads in its folder. */
function codexShare(doc: Doc): {path: string; bytes: number; kept: number; limit: number; total: number} | undefined {
  const name = namesOf(doc).find(({kind}) => kind.agents.codex?.limit && kind.about === 'this-repo')?.path
  if (name === undefined) return undefined
  const {limit, shares} = codexChain(doc.repo, parentOf(name))
  const own = shares.at(-1)
  return own?.path === name ? {...own, limit, total: shares.reduce((sum, {bytes}) => sum + bytes, 0)} : undefined
}

function pastCodex(doc: Doc): Problem | undefined {
  const share = codexShare(doc)
  if (!share || share.kept === share.bytes) return undefined
  const {tree} = doc.repo
  // Where the files above are over the limit by themselves, they have the finding.
  if (share.total - share.bytes > share.limit) return undefined
  const [limit, lost] = [share.limit, share.bytes - share.kept].map(thousands)
  const counted =
    share.total > share.bytes ? say({en: ', with the files above it', fr: ', fichiers parents compris'}) : ''
  return {
    line: lineAtByte(tree, share.path, share.kept),
    subject: 'codex',
    message: say({
      en: `Codex stops reading at this line: it takes ${limit} bytes${counted}, and loses the last ${lost}. Shorten the file, or raise \`project_doc_max_bytes\` in \`.codex/config.toml\`.`,
      fr: `Codex cesse de lire à cette ligne : il prend ${limit} octets${counted}, et perd les ${lost} derniers. Raccourcissez le fichier, ou augmentez \`project_doc_max_bytes\` dans \`.codex/config.toml\`.`
    })
  }
}

export const loadLimit: Rule = {
  id: 'load-limit',
  family: 'Loading',
  severity: 'warning',
  summary: "a file is longer than its agent reads, such as past Codex's 32 KiB",
  details:
    'Codex counts every `AGENTS.md` from the root down to the folder that it works in, and cuts there without a word. `cloture context` shows where.',
  bad: {files: {'AGENTS.md': '«2000 more lines»'}},
  good: {files: {'AGENTS.md': '«2000 more lines»', '.codex/config.toml': 'project_doc_max_bytes = 65536\n'}},
  roles: ['instructions', 'prompt'],
  *document(doc) {
    const {repo, kind, facts, path} = doc
    const cut = pastCodex(doc)
    if (cut) yield cut
    for (const [agent, {limit}] of Object.entries(kind?.agents ?? {}) as [AgentId, Loader][]) {
      // No character takes more than four bytes.
      if (!limit || limit.total || facts.characters * 4 <= limit.amount) continue
      const size = limit.unit === 'bytes' ? bytesOf(repo.tree, path) : facts.characters
      if (size <= limit.amount || !isInUse(repo.tree, agent) || !isTakenBy(agent, doc)) continue
      const [has, most, {name}] = [thousands(size), thousands(limit.amount), agents[agent]]
      const unit = unitName(limit.unit)
      yield {
        subject: agent,
        message: say({
          en: `This file has ${has} ${unit}, and ${name} takes ${most} at most. Shorten it, or split it.`,
          fr: `Ce fichier compte ${has} ${unit}, et ${name} en prend ${most} au plus. Raccourcissez-le, ou scindez-le.`
        })
      }
    }
  }
}
