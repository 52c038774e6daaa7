export const phases = ['start', 'edit', 'stop'] as const
export type Phase = (typeof phases)[number]

/** How one agent's lifecycle hooks differ from the others'. */
export interface Agent {
  name: string
  /** Its name for each phase in which it takes an answer. */
  events: Partial<Record<Phase, string>>
  /** Its start event fires on every turn. */
  startsEachTurn?: boolean
  /** The answer that gives text to the model. */
  context(text: string, event: string): object
  /** The answer that makes the turn go on. */
  goOn(text: string): object
  /** The answer that the user reads. An agent without one logs standard error. */
  notice?(text: string): object
  /** Where a project keeps its hooks, under `hooks`. */
  settings?: {
    file: string
    /** Keys without which the agent drops the file. */
    required?: Record<string, unknown>
    /** The matcher for the tools that write a file. */
    editTools: string
    entry(command: string, matcher: string | undefined, event: string): object
  }
}

export const timeoutSeconds = 60

const claudeAnswers = {
  context: (additionalContext: string, hookEventName: string) => ({
    hookSpecificOutput: {hookEventName, additionalContext}
  }),
  goOn: (reason: string) => ({decision: 'block', reason}),
  notice: (systemMessage: string) => ({systemMessage})
}

const claudeEntry = (timeout: number) => (command: string, matcher: string | undefined) => ({
  matcher,
  hooks: [{type: 'command', command, timeout}]
})

export const agents = {
  claude: {
    name: 'Claude Code',
    events: {start: 'SessionStart', edit: 'PostToolUse', stop: 'Stop'},
    ...claudeAnswers,
    settings: {file: '.claude/settings.json', editTools: 'Edit|MultiEdit|Write', entry: claudeEntry(timeoutSeconds)}
  },
  codex: {
    name: 'Codex',
    events: {start: 'SessionStart', edit: 'PostToolUse', stop: 'Stop'},
    ...claudeAnswers,
    settings: {file: '.codex/hooks.json', editTools: 'apply_patch|Edit|Write', entry: claudeEntry(timeoutSeconds)}
  },
  gemini: {
    name: 'Gemini CLI',
    events: {start: 'SessionStart', edit: 'AfterTool', stop: 'AfterAgent'},
    ...claudeAnswers,
    settings: {
      file: '.gemini/settings.json',
      editTools: 'write_file|replace',
      entry: claudeEntry(timeoutSeconds * 1000)
    }
  },
  cursor: {
    name: 'Cursor',
    events: {start: 'sessionStart', edit: 'postToolUse', stop: 'stop'},
    context: (text) => ({additional_context: text}),
    goOn: (text) => ({followup_message: text}),
    settings: {
      file: '.cursor/hooks.json',
      required: {version: 1},
      editTools: 'Write',
      entry: (command, matcher) => ({command, matcher, timeout: timeoutSeconds})
    }
  },
  copilot: {
    name: 'Copilot',
    events: {start: 'sessionStart', edit: 'postToolUse', stop: 'agentStop'},
    context: (additionalContext) => ({additionalContext}),
    goOn: claudeAnswers.goOn,
    settings: {
      file: '.github/hooks/cloture.json',
      required: {version: 1},
      editTools: 'edit|create|apply_patch',
      // Its input does not name the event.
      entry: (command, matcher, event) => ({
        type: 'command',
        bash: `${command} --event ${event}`,
        matcher,
        timeoutSec: timeoutSeconds
      })
    }
  },
  hermes: {
    name: 'Hermes Agent',
    // It takes no answer after a tool, and reads hooks only from its home.
    events: {start: 'pre_llm_call', stop: 'pre_verify'},
    startsEachTurn: true,
    context: (context) => ({context}),
    goOn: claudeAnswers.goOn
  }
} satisfies Record<string, Agent>

export type AgentId = keyof typeof agents
export const agentIds = Object.keys(agents) as AgentId[]

/** Any agent's spelling is understood, because Cursor and Copilot also run the hooks in Claude Code's settings. */
export function phaseOf(event: string): Phase | undefined {
  const names = (phase: Phase): (string | undefined)[] => [
    phase,
    ...Object.values<Agent>(agents).map(({events}) => events[phase])
  ]
  return phases.find((phase) => names(phase).includes(event))
}
