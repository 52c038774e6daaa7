import {toJsonSchema} from '@valibot/to-json-schema'
import fs from 'node:fs'

/** The JSON Schemas come from the validators themselves, so the two cannot disagree. */
export async function writeSchemas() {
  const {settingsSchema} = await import('../build/settings/schema.js')
  const {closeInputSchema} = await import('../build/handover/input.js')
  const {ruleIds} = await import('../build/rules/index.js')
  const schemas = {
    'settings.json': ['.cloture.json', settingsSchema(ruleIds)],
    'close-input.json': ['The input of cloture close and cloture checkpoint', closeInputSchema]
  }
  fs.mkdirSync('schemas', {recursive: true})
  for (const [name, [title, schema]] of Object.entries(schemas)) {
    fs.writeFileSync(`schemas/${name}`, `${JSON.stringify({title, ...toJsonSchema(schema)}, undefined, 2)}\n`)
  }
}
