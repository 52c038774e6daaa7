import JSON5 from 'json5'
import * as v from 'valibot'
import {UserError, messageOf} from '../support/errors.js'
import {inMebibytes, limits} from '../support/limits.js'
import {locales, say} from '../support/locale.js'
import {closedObject, validate} from '../support/validate.js'
import {type Settings, defaultSettings, settingsFile} from './settings.js'

interface WrittenSettings extends Partial<Omit<Settings, 'overrides' | 'allow'>> {
  overrides?: {files: string | string[]; rules: Settings['rules']}[] | Record<string, Settings['rules']>
  allow?: Settings['allow'] | Record<string, string>
}

const text = v.pipe(
  v.string(),
  v.regex(/\S/, () => say({en: 'must not be empty.', fr: 'ne doit pas être vide.'}))
)
const globs = v.array(text)

function about<Schema extends v.GenericSchema>(
  description: string,
  schema: Schema
): v.OptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)))
}

export function settingsSchema(ruleIds: readonly string[]): v.GenericSchema<unknown, WrittenSettings> {
  const severity = v.optional(v.picklist(['off', 'notice', 'warning', 'error']))
  const levels = closedObject(Object.fromEntries(ruleIds.map((id) => [id, severity])), {en: 'rule', fr: 'règle'})
  const override = closedObject({files: v.union([text, globs]), rules: levels})
  const allowed = closedObject({fingerprint: text, reason: text})
  return closedObject({
    $schema: v.optional(v.string()),
    rules: about('The severity of each rule, or "off".', levels),
    overrides: about(
      'Severities for the files that a glob matches. The last match wins.',
      v.union([v.array(override), v.record(v.string(), levels)])
    ),
    ignore: about('Globs of files that are not read.', globs),
    include: about('Globs of further files to read.', globs),
    convention: about('Whether the pillars, docs and archives are checked.', v.picklist(['auto', 'required', 'off'])),
    allow: about(
      'Findings to accept, by fingerprint, each with a reason.',
      v.union([v.array(allowed), v.record(v.string(), text)])
    ),
    baseline: about('A commit whose findings are tolerated.', text),
    language: about("The language of messages, whatever the system's locale.", v.picklist(locales))
  }) as v.GenericSchema<unknown, WrittenSettings>
}

function parseJson(source: string): unknown {
  if (source.length > limits.inputBytes)
    throw new UserError(
      say({
        en: `${settingsFile} is larger than the limit of ${inMebibytes(limits.inputBytes)}. Shorten it.`,
        fr: `${settingsFile} dépasse la limite de ${inMebibytes(limits.inputBytes)}. Raccourcissez-le.`
      })
    )
  try {
    return source.trim() ? JSON5.parse(source) : {}
  } catch (error) {
    throw new UserError(
      say({
        en: `${settingsFile} is not valid JSON: ${messageOf(error).replace('JSON5: ', '')}. Fix the syntax there.`,
        fr: `${settingsFile} n’est pas du JSON valide : ${messageOf(error).replace('JSON5: ', '')}. Corrigez la syntaxe à cet endroit.`
      })
    )
  }
}

export function parseSettings(source: string, ruleIds: readonly string[]): Settings {
  const json = parseJson(source)
  if (Array.isArray(json))
    throw new UserError(
      say({
        en: `${settingsFile}: its content must be an object.`,
        fr: `${settingsFile} : son contenu doit être un objet.`
      })
    )
  const {overrides = [], allow = [], ...rest} = validate(settingsSchema(ruleIds), json, settingsFile)
  return {
    ...defaultSettings,
    ...rest,
    overrides: Array.isArray(overrides)
      ? overrides.map(({files, rules}) => ({files: [files].flat(), rules}))
      : Object.entries(overrides).map(([glob, rules]) => ({files: [glob], rules})),
    allow: Array.isArray(allow) ? allow : Object.entries(allow).map(([fingerprint, reason]) => ({fingerprint, reason}))
  }
}
