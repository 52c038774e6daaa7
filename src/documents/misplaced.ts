import type {Repo} from '../repo/repo.js'
import {memoized} from '../support/collections.js'
import {say} from '../support/locale.js'
import {ancestorsOf, childOf, nameOf, relativeTo} from '../support/paths.js'
import {quote} from '../support/text.js'
import {type AgentId, agents} from './agents.js'
import type {LoadFault} from './faults.js'
import {kindOf, visiblePaths} from './match.js'
import {isPointedTo} from './pointers.js'
import {isRetired, isTemplate, isVendored} from './set-aside.js'

/** A name or a place that is nearly right. */
interface NearMiss {
  /** Without one, it is the agent that owns the right place. */
  agent?: AgentId
  /** Matches from the project's folder. */
  wrong: RegExp
  /** The right path, as a replacement. */
  right: string
  /** Below the root, the same name is an ordinary page. */
  rootOnly?: boolean
  /** The table of kinds takes it for another project's file, though no project lies in that folder. */
  hasKind?: boolean
  /** What its content must hold to count. */
  needs?: RegExp
}

const withKey = (keys: string): RegExp => new RegExp(`^---[ \\t]*\\n(?:(?!---).*\\n){0,50}?(?:${keys})[ \\t]*:`)
const attaches = withKey('paths|globs|applyTo|alwaysApply|trigger|inclusion')
const describes = withKey('description')
const tool = '(\\.(?:claude|agents|codex|cursor|gemini|github))'

const nearMisses: NearMiss[] = [
  {agent: 'codex', wrong: /agents\.md(?:\.txt|\.md)?$/i, right: 'AGENTS.md', rootOnly: true},
  {wrong: /\.?claude(\.local)?\.md(?:\.txt|\.md)?$/i, right: 'CLAUDE$1.md', rootOnly: true, agent: 'claude'},
  {wrong: /\.claude\/claude\.md$/i, right: '.claude/CLAUDE.md', agent: 'claude'},
  {wrong: /gemini\.md(?:\.txt|\.md)?$/i, right: 'GEMINI.md', rootOnly: true, agent: 'gemini'},
  {wrong: /\.?cursor[-_]?r?ules(?:\.md|\.txt)?$/i, right: '.cursorrules', rootOnly: true},
  {wrong: /\.?windsurf[-_]?rules(?:\.md|\.txt)?$/i, right: '.windsurfrules', rootOnly: true},
  {
    wrong:
      /(?:\.github\/(?:instructions\/|copilot\/|workflows\/)?|\.vscode\/|\.copilot\/)?\.?copilot[-_.]instructions?\.md$/i,
    right: '.github/copilot-instructions.md',
    rootOnly: true
  },
  {wrong: new RegExp(`${tool}/skills/([^/]+)/skills?\\.md$`, 'i'), right: '$1/skills/$2/SKILL.md'},
  {wrong: new RegExp(`${tool}/skills/([^/]+?)(?:\\.skill)?\\.md$`), right: '$1/skills/$2/SKILL.md', needs: describes},
  {wrong: /\.claude\/skills\/.+\/([^/]+)\/SKILL\.md$/, right: '.claude/skills/$1/SKILL.md'},
  {wrong: /\.claude\/(skill|agent|command|rule)\/(.+\.md)$/, right: '.claude/$1s/$2'},
  {wrong: /(\.claude\/rules|\.windsurf\/rules|\.clinerules|\.kiro\/steering)\/(.+)\.(?:mdc|txt)$/, right: '$1/$2.md'},
  {wrong: /\.gemini\/commands\/(.+)\.md$/, right: '.gemini/commands/$1.toml', needs: describes},
  {wrong: /\.cursor\/rules\/(?!.*\/RULE\.md$)(.+)\.(?:md|txt)$/, right: '.cursor/rules/$1.mdc'},
  {wrong: /\.cursor(?:\/rule|rules|-rules)?\/([^/]+\.mdc)$/, right: '.cursor/rules/$1'},
  {wrong: /\.github\/(?:[^/]+\/)?([^/]+\.instructions\.md)$/, right: '.github/instructions/$1'},
  {
    wrong: /\.github\/instructions\/(.+?)(?:[-_.]instructions?)?\.md$/,
    right: '.github/instructions/$1.instructions.md'
  },
  {wrong: /\.github\/prompts\/(.+)\.md$/, right: '.github/prompts/$1.prompt.md', needs: withKey('mode|agent')},
  {wrong: /\.claude\/\.?mcp\.json$/, right: '.mcp.json', agent: 'claude', hasKind: true},
  {wrong: /\.claude\/(?:hooks\/)?hooks\.json$/, right: '.claude/settings.json'}
]

const candidate =
  /(?:^|\/)\.(?:claude|agents|codex|cursor|gemini|github|windsurf|clinerules|kiro|vscode|copilot)[^/]*\/|^[^/]*$/
const anchored = memoized(
  ({wrong, rootOnly}: NearMiss) => new RegExp(`${rootOnly ? '^' : '(?<=^|/)'}${wrong.source}`, wrong.flags)
)

/** The files that were meant for an agent, under a name or in a folder where it does not look. */
export function* misplacedFiles(repo: Repo): Generator<LoadFault> {
  const {tree} = repo
  for (const path of visiblePaths(tree, candidate)) {
    const miss = nearMisses.find((each) => anchored(each).test(path))
    if (!miss || (kindOf(tree, path) && !miss.hasKind) || /^(?:readme|index)\b/i.test(nameOf(path))) continue
    const project = path.slice(0, anchored(miss).exec(path)?.index).replace(/\/$/, '')
    // An underscore sets a file or a folder aside on purpose.
    if (relativeTo(project, path).includes('/_')) continue
    const right = path.replace(anchored(miss), miss.right)
    const agent = miss.agent ?? (Object.keys(kindOf(tree, right)?.agents ?? {})[0] as AgentId | undefined)
    const isPutAway = isVendored(path) || isRetired(repo.levelOf(path), path) || isTemplate(project)
    if (!agent || isPutAway || isTakenCareOf(repo, path, right, project)) continue
    const holds = (pattern: RegExp): boolean => tree.derive(path, pattern.source, (text) => pattern.test(text)) ?? false
    if (!holds(miss.needs ?? /\S/) || (!holds(attaches) && isPointedTo(repo, path, project))) continue

    const {name} = agents[agent]
    const [here, there] = [path, right].map((each) => quote(relativeTo(project, each)))
    const isCase = path.toLowerCase() === right.toLowerCase()
    yield {
      path,
      agent,
      subject: 'name',
      why: isCase
        ? say({
            en: `${name} does not load ${here} where letter case counts, as on Linux.`,
            fr: `${name} ne charge pas ${here} là où la casse compte, comme sous Linux.`
          })
        : say({en: `${name} does not load ${here}.`, fr: `${name} ne charge pas ${here}.`}),
      remedy: /\.(?:json|toml)$/.test(right)
        ? say({en: `Move its content to ${there}.`, fr: `Déplacez son contenu dans ${there}.`})
        : say({en: `Rename it to ${there}.`, fr: `Renommez-le en ${there}.`})
    }
  }
}

/** The right file exists too, or this one is a part of a skill or a plugin, or it is reached by an import or a link. */
function isTakenCareOf(repo: Repo, path: string, right: string, project: string): boolean {
  const {tree} = repo
  const doc = repo.doc(path)
  const holders = ancestorsOf(path).filter((folder) => folder.length > project.length)
  const isPart = holders.some(
    (folder) =>
      (childOf(folder, 'SKILL.md') !== path && tree.exists(childOf(folder, 'SKILL.md'))) ||
      tree.exists(childOf(folder, '.claude-plugin'))
  )
  const isMerged = right.endsWith('settings.json')
    ? repo.doc(right)?.facts.agentSettings?.keys.hooks
    : tree.exists(right)
  const isLinkedTo = doc?.path === path && doc.kind !== undefined && !/^(?:skill|agent-settings)$/.test(doc.kind.role)
  return Boolean(isMerged) || isPart || isLinkedTo || (doc?.roles.includes('imported') ?? false)
}
