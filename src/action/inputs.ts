import * as core from '@actions/core'
import type {ConventionMode} from '../model.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {listed, quote} from '../support/text.js'

export interface Inputs {
  root: string
  nested: boolean
  strict: boolean
  scope: 'auto' | 'changes' | 'all'
  /** Undefined leaves it to the repository's settings. */
  convention: ConventionMode | undefined
  fetch: boolean
  token: string
  checkRun: boolean
  comment: boolean
  review: boolean
  sarifFile: string
}

function choice<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
  const given = core.getInput(name)
  const value = values.find((known) => known === given.toLowerCase())
  if (given && !value)
    throw new UserError(
      say({
        en: `The input ${quote(name)} takes ${listed(values, 3, 'or')}, not ${quote(given)}.`,
        fr: `L’entrée ${quote(name)} accepte ${listed(values, 3, 'ou')}, pas ${quote(given)}.`
      })
    )
  return value
}

function flag(name: string, otherwise: boolean): boolean {
  return (choice(name, ['true', 'false']) ?? String(otherwise)) === 'true'
}

export function readInputs(): Inputs {
  return {
    root: core.getInput('root') || '.',
    nested: flag('nested', true),
    strict: flag('strict', false),
    scope: choice('scope', ['auto', 'changes', 'all']) ?? 'auto',
    convention: choice('convention', ['auto', 'required', 'off']),
    fetch: flag('fetch', true),
    token: core.getInput('token'),
    checkRun: flag('check-run', false),
    comment: flag('comment', false),
    review: flag('review', true),
    sarifFile: core.getInput('sarif-file')
  }
}
