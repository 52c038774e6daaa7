import * as v from 'valibot'
import type {CheckOptions} from '../model.js'
import {say} from '../support/locale.js'
import {validate} from '../support/validate.js'

const schema = v.partial(
  v.looseObject({
    cwd: v.string(),
    root: v.string(),
    files: v.array(v.string()),
    nested: v.boolean(),
    staged: v.boolean(),
    base: v.string(),
    convention: v.picklist(['auto', 'required', 'off']),
    staleness: v.pipe(v.number(), v.minValue(0)),
    rules: v.array(v.string()),
    cache: v.boolean(),
    onProgress: v.function()
  })
)

/** For callers without types, where a wrong value would otherwise pass for a clean result. */
export function validateOptions(options: CheckOptions): void {
  validate(schema, options, say({en: 'The options of `check()`', fr: 'Les options de `check()`'}))
}
