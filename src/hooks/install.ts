import {type JSONPath, type ParseError, applyEdits, modify, parse} from 'jsonc-parser'
import {installedPath, rememberProgram} from '../maintenance/init/program.js'
import type {Task} from '../maintenance/maintain.js'
import {unique} from '../support/collections.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {locator, quote, shellWord} from '../support/text.js'
import {isTable} from '../support/values.js'
import {type Agent, type AgentId, agents, phases} from './agents.js'

/**
 * Finds the copy that this clone names, else the project's dependency, else the one in PATH, and does nothing without
 * one. `sh` is named because agents use different shells, and the exit is 0 because they read other codes as verdicts.
 */
const commandFor = (id: AgentId): string =>
  `sh -c 'cloture_js=$(git config cloture.path || echo "$(git rev-parse --show-cdup 2>/dev/null)${installedPath}"); ` +
  `if [ -f "$cloture_js" ]; then node "$cloture_js" "$@"; elif command -v cloture >/dev/null; then cloture "$@"; fi; exit 0' ` +
  `cloture hook ${id}`

/** Drafts the hooks into each agent's project settings, and returns what to tell the user. `program` is this command's own file. */
export function addAgentHooks(task: Task, ids: readonly AgentId[], program: string, dryRun: boolean): string[] {
  if (ids.length === 0) return []
  const repository = task.workspace.requireGit('--agent')
  const notes = unique(ids).map((id) => addHooksOf(task, id, program))
  if (!dryRun) rememberProgram(repository, program)
  return notes
}

function addHooksOf({draft}: Task, id: AgentId, program: string): string {
  const {name, events, settings}: Agent = agents[id]
  if (!settings) {
    const hook = `[{command: ${JSON.stringify(`node ${shellWord(program)} hook ${id}`)}}]`
    const yaml = `hooks: {${Object.values(events)
      .map((event) => `${event}: ${hook}`)
      .join(', ')}}`
    return say({
      en: `${name} has no project settings. Add this to the config.yaml in its home: ${yaml}`,
      fr: `${name} n’a pas de réglages par projet. Ajoutez ceci au config.yaml de son dossier : ${yaml}`
    })
  }
  const {file: path, required = {}, editTools} = settings
  const file = draft.exists(path) ? draft.open(path) : draft.create(path, '')
  let text = file.text.trim() ? file.text : '{}\n'
  const {hooks = {}, ...others} = readHooks(path, text, Object.values(events))
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const formattingOptions = {insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol: '\n'}
  const set = (where: JSONPath, value: unknown): void => {
    text = applyEdits(text, modify(text, where, value, {formattingOptions}))
  }

  for (const [key, value] of Object.entries(required)) if (!(key in others)) set([key], value)
  const isOurs = (entry: unknown): boolean => new RegExp(`cloture.* hook ${id}\\b`).test(JSON.stringify(entry))
  for (const phase of phases) {
    const event = events[phase]
    if (event && !hooks[event]?.some(isOurs))
      set(['hooks', event, -1], settings.entry(commandFor(id), phase === 'edit' ? editTools : undefined, event))
  }
  if (text === file.text)
    return say({en: `${path} already has the hooks for ${name}.`, fr: `${path} contient déjà les hooks pour ${name}.`})
  file.splice(1, file.lines.length, text.split('\n'))
  return say({
    en: `The hooks for ${name} are in ${path}. They run from its next session, once you have trusted them there.`,
    fr: `Les hooks pour ${name} sont dans ${path}. Ils s’exécutent dès sa prochaine session, une fois que vous les y avez approuvés.`
  })
}

function readHooks(path: string, text: string, events: string[]): {hooks?: Record<string, unknown[] | undefined>} {
  const errors: ParseError[] = []
  const settings: unknown = parse(text, errors, {allowTrailingComma: true})
  const refuse = (cause: string): UserError =>
    new UserError(
      say({
        en: `Cannot add hooks to ${quote(path)}: ${cause}. Fix it, and run the command again.`,
        fr: `Impossible d’ajouter des hooks à ${quote(path)} : ${cause}. Corrigez-le, puis relancez la commande.`
      })
    )
  if (errors[0]) {
    const {line} = locator(text)(errors[0].offset)
    throw refuse(say({en: `line ${line} is not valid JSON`, fr: `la ligne ${line} n’est pas du JSON valide`}))
  }
  const {hooks = {}} = isTable(settings) ? settings : {hooks: null}
  if (!isTable(hooks) || events.some((event) => event in hooks && !Array.isArray(hooks[event])))
    throw refuse(
      say({
        en: 'it must be an object whose `hooks` has a list for each event',
        fr: 'ce doit être un objet dont `hooks` contient une liste par événement'
      })
    )
  return settings as {hooks?: Record<string, unknown[]>}
}
