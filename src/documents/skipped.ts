import type {Doc, Repo} from '../repo/repo.js'
import {say} from '../support/locale.js'
import {childOf, nameOf, parentOf} from '../support/paths.js'
import {listed, quote} from '../support/text.js'
import {agents} from './agents.js'
import type {LoadFault} from './faults.js'
import {type DocumentKind, locate} from './match.js'
import {isPointedTo} from './pointers.js'
import {brokenLineOf, isInUse, ownerOf} from './usage.js'

type Skip = Pick<LoadFault, 'subject' | 'line' | 'why' | 'remedy' | 'partial'>

export const needsFrontMatter = ({id}: DocumentKind): boolean => id === 'claude-agent' || id === 'gemini-agent'

function subagentFault(
  {facts: {frontMatter, blank}, path, repo}: Doc,
  kind: DocumentKind,
  agent: string
): Skip | undefined {
  const {fields = {}, fault} = frontMatter ?? {}
  // A page that was never meant as a subagent may lie beside those that are.
  const isPage = (): boolean =>
    nameOf(parentOf(path)) !== 'agents' || !/^[a-z]/.test(nameOf(path)) || isPointedTo(repo, path, kind.base(path))
  if (blank || /^(?:readme|index)\b/i.test(nameOf(path)) || (!fields.name && !fields.description && isPage()))
    return undefined
  if (fault && fault.kind !== 'repaired') {
    return {
      subject: 'front matter',
      line: fault.line,
      why: say({
        en: `${agent} skips this subagent, since it cannot read its front matter.`,
        fr: `${agent} ignore ce sous-agent, car il ne peut pas lire son front matter.`
      }),
      remedy:
        fault.kind === 'invalid'
          ? say({
              en: 'Write a long value as an indented block after `|`, or fix this line.',
              fr: 'Écrivez une valeur longue en bloc indenté après `|`, ou corrigez cette ligne.'
            })
          : say({
              en: 'Start the file with `---`, and close the block with another.',
              fr: 'Commencez le fichier par `---`, et fermez le bloc de même.'
            })
    }
  }
  const missing = listed(
    ['name', 'description'].filter((key) => !fields[key]?.text).map(quote),
    2,
    say({en: 'or', fr: 'ni'})
  )
  if (missing) {
    return {
      subject: 'missing',
      line: 1,
      why: say({
        en: `${agent} skips a subagent with no ${missing}.`,
        fr: `${agent} ignore un sous-agent sans ${missing}.`
      }),
      remedy: say({
        en: 'Give it front matter with a `name` and a `description`.',
        fr: 'Donnez-lui un front matter avec `name` et `description`.'
      })
    }
  }
  if (!/^-|:/.test(fields.name?.text ?? '')) return undefined
  return {
    subject: 'name',
    line: fields.name?.line,
    why: say({
      en: `${agent} skips a subagent whose name starts with \`-\` or holds \`:\`.`,
      fr: `${agent} ignore un sous-agent dont le nom commence par \`-\` ou contient \`:\`.`
    }),
    remedy: say({en: 'Use letters, digits and hyphens.', fr: 'Utilisez des lettres, des chiffres et des tirets.'})
  }
}

function settingsFault({facts, repo, path}: Doc, kind: DocumentKind, agent: string): Skip | undefined {
  const {keys = {}} = facts.agentSettings ?? {}
  const brokenLine = brokenLineOf(kind, facts.agentSettings)
  if (brokenLine) {
    const syntax = kind.syntax.toUpperCase()
    return {
      subject: 'syntax',
      line: brokenLine,
      why: say({
        en: `This file is not valid ${syntax}, so ${agent} uses nothing in it.`,
        fr: `Ce fichier n’est pas du ${syntax} valide : ${agent} n’en utilise rien.`
      }),
      remedy: facts.agentSettings?.brokenLine
        ? say({en: 'Fix it at this line.', fr: 'Corrigez-le à cette ligne.'})
        : say({en: 'Remove its comments and trailing commas.', fr: 'Retirez ses commentaires et ses virgules finales.'})
    }
  }
  const isElsewhere = kind.id === 'claude-settings' && !repo.tree.exists(childOf(kind.base(path), '.mcp.json'))
  const line = isElsewhere ? keys.mcpServers : kind.id === 'claude-mcp' && !keys.mcpServers ? keys.servers : undefined
  if (!line) return undefined
  return {
    subject: 'servers',
    partial: true,
    line,
    why: say({en: `${agent} does not look for MCP servers here.`, fr: `${agent} ne cherche pas les serveurs MCP ici.`}),
    remedy: say({
      en: 'List them under `mcpServers` in `.mcp.json`.',
      fr: 'Déclarez-les sous `mcpServers` dans `.mcp.json`.'
    })
  }
}

function overrideFault({facts, repo, path}: Doc): Skip | undefined {
  if (!facts.blank || !repo.tree.exists(childOf(parentOf(path), 'AGENTS.md'))) return undefined
  return {
    subject: 'empty',
    why: say({
      en: 'Codex takes this empty file in place of the `AGENTS.md` beside it.',
      fr: 'Codex prend ce fichier vide à la place du `AGENTS.md` voisin.'
    }),
    remedy: say({en: 'Remove it.', fr: 'Supprimez-le.'})
  }
}

/** The files that are in the right place, and that their agent skips for what they hold. */
export function* skippedFiles(repo: Repo): Generator<LoadFault> {
  for (const {kind, path: name} of locate(repo.tree)) {
    const isSubagent = needsFrontMatter(kind)
    const doc =
      isSubagent || kind.role === 'agent-settings' || kind.id === 'agents-override' ? repo.doc(name) : undefined
    if (doc?.kind !== kind || doc.facts.refusal || kind.about !== 'this-repo') continue
    const {path} = doc
    const agent = ownerOf(repo.tree, kind)
    // Visual Studio has a `.mcp.json` too, in a form of its own.
    if (kind.id === 'claude-mcp' && !isInUse(repo.tree, agent) && !doc.facts.agentSettings?.keys.mcpServers) continue
    const who = agents[agent].name
    const skip = isSubagent
      ? subagentFault(doc, kind, who)
      : kind.role === 'agent-settings'
        ? settingsFault(doc, kind, who)
        : overrideFault(doc)
    if (skip) yield {path, agent, ...skip}
  }
}
