import type {Role} from '../repo/repo.js'
import type {AgentId} from './agents.js'

// Every kind of file that an agent loads. Classification, `cloture context` and the manual's table all come from here.

/** How one agent loads one kind of document. */
export interface Loader {
  /** The kinds that it takes instead, when the folder has one. */
  unless?: string[]
  /** One of those in a folder above counts too. */
  orAbove?: boolean
  /** It does not look in subfolders. */
  rootOnly?: boolean
  /** How many hops of imports it follows. */
  hops?: number
  /** It refuses JSON with a comment or a trailing comma. */
  strictJson?: boolean
  /** `total` bounds all the files of the folders from the root down, together. */
  limit?: {amount: number; unit: 'bytes' | 'characters'; total?: boolean}
}

export interface KindRow {
  id: string
  /** Globs, from the folder that the document speaks from. */
  paths: string[]
  /** That folder may be any, unless this says otherwise. */
  within?: 'root' | 'plugin'
  syntax: 'markdown' | 'json' | 'toml'
  role: Role
  about: 'this-repo' | 'user-project' | 'past'
  /** Whole and always; when its front matter says so; by its description until it is used; only when it is called. */
  loads: 'always' | 'by-rule' | 'listed' | 'on-call' | 'never'
  /** The front-matter key whose globs attach it. */
  scopeKey?: string
  /** The keys under which its settings or front matter name scripts and folders. */
  pathKeys?: string[]
  agents: Partial<Record<AgentId, Loader>>
}

type Agents = KindRow['agents']

const family =
  (usual: Pick<KindRow, 'role' | 'loads'> & Partial<KindRow>) =>
  (id: string, paths: string[], agents: Agents, more?: Partial<KindRow>): KindRow => ({
    id,
    paths,
    agents,
    syntax: 'markdown',
    about: 'this-repo',
    ...usual,
    ...more
  })

const memory = family({role: 'instructions', loads: 'always'})
const rule = family({role: 'instructions', loads: 'by-rule'})
const skill = family({role: 'skill', loads: 'listed'})
const subagent = family({role: 'prompt', loads: 'listed'})
const command = family({role: 'prompt', loads: 'on-call'})
const settings = family({role: 'agent-settings', loads: 'never', syntax: 'json'})

const inPlugin = {within: 'plugin', about: 'user-project'} as const
const claude: Loader = {hops: 4, limit: {amount: 4 * 1024 * 1024, unit: 'bytes'}}
const claudeFallback: Loader = {...claude, unless: ['claude', 'claude-local'], orAbove: true}
const codex: Loader = {limit: {amount: 32 * 1024, unit: 'bytes', total: true}}
// Copilot's manual gives no depth.
const copilot: Loader = {hops: 10}
const windsurf: Loader = {limit: {amount: 12_000, unit: 'characters'}}
const hermesOrder = ['hermes', 'agents-override', 'agents', 'claude']
const hermesAfter = (kinds: number): Loader => ({unless: hermesOrder.slice(0, kinds)})
const [hooks, servers] = ['hooks', 'mcpServers']

/** The first row that matches a path is its kind. An agent loads a folder's files in this order. */
export const kindRows: readonly KindRow[] = [
  memory('hermes', ['.hermes.md', 'HERMES.md'], {hermes: {}}, {within: 'root'}),
  memory('copilot', ['.github/copilot-instructions.md'], {copilot: {...copilot, rootOnly: true}}),
  memory('agents-override', ['AGENTS.override.md'], {codex, hermes: hermesAfter(1)}),
  memory('claude-agents', ['.claude/AGENTS.md'], {claude: claudeFallback}),
  memory('agents', ['AGENTS.md'], {
    claude: claudeFallback,
    codex: {...codex, unless: ['agents-override']},
    cursor: {},
    copilot,
    windsurf: {},
    cline: {rootOnly: true},
    kiro: {rootOnly: true},
    opencode: {},
    hermes: hermesAfter(2)
  }),
  memory('claude', ['CLAUDE.md', '.claude/CLAUDE.md'], {
    claude,
    copilot: {...copilot, rootOnly: true},
    opencode: {unless: ['agents']},
    hermes: hermesAfter(3)
  }),
  memory('gemini', ['GEMINI.md'], {gemini: {hops: 5}, copilot: {rootOnly: true}}),
  memory('cursorrules', ['.cursorrules'], {cursor: {rootOnly: true}, cline: {rootOnly: true}, hermes: hermesAfter(4)}),
  memory('windsurfrules', ['.windsurfrules'], {windsurf: {rootOnly: true}, cline: {rootOnly: true}}),
  memory('clinerules', ['.clinerules'], {cline: {rootOnly: true}}),

  rule('claude-rule', ['.claude/rules/**/*.md'], {claude, copilot: {rootOnly: true}}, {scopeKey: 'paths'}),
  memory('claude-local', ['CLAUDE.local.md'], {claude}),
  rule('cursor-rule', ['.cursor/rules/**/*.mdc'], {cursor: {hops: 1}, hermes: hermesAfter(4)}, {scopeKey: 'globs'}),
  rule(
    'copilot-rule',
    ['.github/instructions/**/*.instructions.md'],
    {copilot: {rootOnly: true}},
    {scopeKey: 'applyTo'}
  ),
  rule('windsurf-rule', ['.devin/rules/**/*.md', '.windsurf/rules/**/*.md'], {windsurf}, {scopeKey: 'globs'}),
  command('cline-workflow', ['.clinerules/workflows/*.md'], {cline: {}}),
  rule('cline-rule', ['.clinerules/**/*.{md,txt}'], {cline: {rootOnly: true}}, {scopeKey: 'paths'}),
  rule('kiro-rule', ['.kiro/steering/**/*.md'], {kiro: {rootOnly: true, hops: 1}}, {scopeKey: 'fileMatchPattern'}),

  skill(
    'claude-skill',
    ['.claude/skills/*/SKILL.md'],
    {claude: {}, cursor: {}, copilot: {}, opencode: {}},
    {scopeKey: 'paths', pathKeys: [hooks]}
  ),
  skill('shared-skill', ['.agents/skills/**/SKILL.md'], {codex: {}, cursor: {}, copilot: {}, gemini: {}, opencode: {}}),
  skill('codex-skill', ['.codex/skills/**/SKILL.md'], {codex: {}}),
  skill('cursor-skill', ['.cursor/skills/**/SKILL.md'], {cursor: {}}),
  skill('copilot-skill', ['.github/skills/*/SKILL.md'], {copilot: {}}),
  skill('gemini-skill', ['.gemini/skills/*/SKILL.md'], {gemini: {}}),
  skill('plugin-skill', ['skills/*/SKILL.md'], {claude: {}}, inPlugin),

  subagent('claude-agent', ['.claude/agents/**/*.md'], {claude: {}}, {pathKeys: [hooks]}),
  subagent('cursor-agent', ['.cursor/agents/*.md'], {cursor: {}}),
  subagent('gemini-agent', ['.gemini/agents/*.md'], {gemini: {}}),
  subagent('plugin-agent', ['agents/**/*.md'], {claude: {}}, inPlugin),
  command('copilot-agent', ['.github/agents/*.md', '.github/chatmodes/*.chatmode.md'], {
    copilot: {limit: {amount: 30_000, unit: 'characters'}}
  }),
  command('kiro-agent', ['.kiro/agents/*.md', '.kiro/prompts/*.md'], {kiro: {}}),
  command('claude-command', ['.claude/commands/**/*.md'], {claude: {}}, {loads: 'listed'}),
  command('cursor-command', ['.cursor/commands/**/*.md'], {cursor: {}}),
  command('copilot-prompt', ['.github/prompts/**/*.prompt.md'], {copilot: {}}),
  command('gemini-command', ['.gemini/commands/**/*.toml'], {gemini: {}}, {syntax: 'toml'}),
  command('windsurf-workflow', ['.devin/workflows/*.md', '.windsurf/workflows/*.md'], {windsurf}),
  command('plugin-command', ['commands/**/*.md'], {claude: {}}, inPlugin),

  settings(
    'claude-settings',
    ['.claude/settings.json', '.claude/settings.local.json'],
    {claude: {strictJson: true}},
    {pathKeys: [hooks, 'statusLine']}
  ),
  settings('claude-mcp', ['.mcp.json'], {claude: {strictJson: true}}, {pathKeys: [servers]}),
  settings('codex-hooks', ['.codex/hooks.json'], {codex: {}}, {pathKeys: [hooks]}),
  settings('codex-settings', ['.codex/config.toml'], {codex: {}}, {syntax: 'toml', pathKeys: [hooks, 'mcp_servers']}),
  settings('cursor-settings', ['.cursor/hooks.json', '.cursor/mcp.json'], {cursor: {}}, {pathKeys: [hooks, servers]}),
  settings(
    'copilot-settings',
    ['.github/hooks/*.json', '.github/copilot/settings.json', '.vscode/mcp.json'],
    {copilot: {}},
    {pathKeys: [hooks, 'servers']}
  ),
  settings('gemini-settings', ['.gemini/settings.json'], {gemini: {}}, {pathKeys: [hooks, servers]}),
  settings(
    'kiro-settings',
    ['.kiro/settings/mcp.json', '.kiro/agents/*.json'],
    {kiro: {}},
    {pathKeys: [hooks, servers]}
  ),
  settings('windsurf-hooks', ['.windsurf/hooks.json'], {windsurf: {}}, {pathKeys: [hooks]}),
  settings('opencode-settings', ['opencode.{json,jsonc}'], {opencode: {}}, {pathKeys: ['instructions', 'mcp']}),
  settings(
    'plugin',
    ['.claude-plugin/plugin.json'],
    {claude: {}},
    {pathKeys: ['skills', 'commands', 'agents', 'outputStyles', hooks, servers, 'lspServers']}
  ),
  settings('marketplace', ['.claude-plugin/marketplace.json'], {claude: {}}, {pathKeys: ['plugins']}),
  settings('plugin-hooks', ['hooks/hooks.json'], {claude: {}}, {within: 'plugin', pathKeys: [hooks]}),

  memory('readme', ['README.md', 'CONTRIBUTING.md'], {}, {within: 'root', role: 'included', loads: 'never'})
]
