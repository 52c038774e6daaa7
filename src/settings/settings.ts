import type {ConventionMode, Severity} from '../model.js'
import type {Locale} from '../support/locale.js'

export const settingsFile = '.cloture.json'

export type RuleLevels = Record<string, Severity | 'off'>

export interface Settings {
  rules: RuleLevels
  overrides: {files: string[]; rules: RuleLevels}[]
  ignore: string[]
  include: string[]
  convention: ConventionMode
  allow: {fingerprint: string; reason: string}[]
  baseline?: string
  language?: Locale
}

export const defaultSettings: Settings = {
  rules: {},
  overrides: [],
  ignore: [],
  include: [],
  convention: 'auto',
  allow: []
}

export const severityRank = {off: 0, notice: 1, warning: 2, error: 3}
