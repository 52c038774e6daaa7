export const agentIds = [
  'claude',
  'codex',
  'cursor',
  'copilot',
  'gemini',
  'windsurf',
  'cline',
  'kiro',
  'opencode',
  'hermes'
] as const

export type AgentId = (typeof agentIds)[number]

export interface Agent {
  name: string
  /** Files and folders that only this agent has. A repository that holds one uses the agent. */
  signs: string[]
}

export const agents: Record<AgentId, Agent> = {
  claude: {name: 'Claude Code', signs: ['CLAUDE.md', 'CLAUDE.local.md', '.claude', '.claude-plugin']},
  // Codex needs no file of its own: AGENTS.md began as its file.
  codex: {name: 'Codex', signs: ['AGENTS.md', 'AGENTS.override.md', '.codex', '.agents/skills']},
  cursor: {name: 'Cursor', signs: ['.cursor', '.cursorrules', '.cursorignore']},
  copilot: {
    name: 'Copilot',
    signs: ['copilot-instructions.md', 'instructions', 'prompts', 'agents', 'chatmodes', 'skills', 'copilot'].map(
      (name) => `.github/${name}`
    )
  },
  gemini: {name: 'Gemini CLI', signs: ['GEMINI.md', '.gemini/settings.json', '.gemini/commands', '.gemini/skills']},
  windsurf: {name: 'Windsurf', signs: ['.windsurf', '.windsurfrules', '.devin/rules']},
  cline: {name: 'Cline', signs: ['.clinerules']},
  kiro: {name: 'Kiro', signs: ['.kiro']},
  opencode: {name: 'OpenCode', signs: ['opencode.json', 'opencode.jsonc', '.opencode']},
  hermes: {name: 'Hermes', signs: ['.hermes.md', 'HERMES.md', '.hermes']}
}
