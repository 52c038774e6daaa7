import {resolve} from 'node:path'
import {unique} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {type Table, isTable} from '../support/values.js'

/** What an agent sends to a hook, whatever its spelling. */
export interface HookInput {
  event: string | undefined
  session: string
  /** A subagent has a context of its own, within the session. */
  subagent: string
  /** The folders that the agent works in, at least one. */
  folders: string[]
  /** The session goes on with a shortened context. */
  compacted: boolean
  /** The files that the tool wrote, absolute. */
  edited: string[]
  /** A hook has already made this turn go on. Undefined when the agent does not say. */
  continued: boolean | undefined
  /** The user or a failure ended the turn. */
  interrupted: boolean
}
const texts = (...values: unknown[]): string[] =>
  values.filter((value): value is string => typeof value === 'string' && value !== '')

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    return undefined
  }
}

export function readInput(text: string): HookInput {
  const given = parsed(text)
  if (!isTable(given))
    throw new UserError(
      say({
        en: "Standard input is not a JSON object. An agent's hook runs this command: see `cloture hook --help`.",
        fr: 'L’entrée standard n’est pas un objet JSON. Cette commande est lancée par le hook d’un agent : voir `cloture hook --help`.'
      })
    )
  // Hermes keeps an event's own fields under `extra`.
  const fields = {...(isTable(given.extra) && given.extra), ...given}
  const roots = texts(...[fields.workspace_roots].flat())
  const [cwd] = texts(fields.cwd)
  const folders = cwd ? [cwd] : roots.length ? roots : ['.']
  const guards = [fields.stop_hook_active, fields.stopHookActive, fields.loop_count, fields.attempt].filter(
    (guard) => guard !== undefined && guard !== null
  )
  return {
    event: texts(fields.hook_event_name)[0],
    session: texts(fields.conversation_id, fields.session_id, fields.sessionId)[0] ?? '',
    subagent: texts(fields.agent_id)[0] ?? '',
    folders,
    compacted: fields.source === 'compact',
    edited: unique(editedFiles(fields).map((file) => resolve(folders[0] ?? '.', file))),
    continued: guards.length ? guards.some(Boolean) : undefined,
    interrupted: fields.status === 'aborted' || fields.status === 'error'
  }
}

function editedFiles(fields: Table): string[] {
  const [tool = 'edit'] = texts(fields.tool_name, fields.toolName)
  if (!/edit|write|create|replace|patch/i.test(tool)) return []
  const given = fields.tool_input ?? fields.toolArgs
  // Copilot sends the arguments as a string: JSON, or the patch itself.
  const input = typeof given === 'string' ? (parsed(given) ?? {patch: given}) : given
  if (!isTable(input)) return []
  const patched = texts(input.command, input.patch, input.input).flatMap(
    (patch) => patch.match(/(?<=^\*\*\* (?:Add File|Update File|Move to): ).+/gm) ?? []
  )
  return [...texts(input.file_path, input.filePath, input.path), ...patched]
}
