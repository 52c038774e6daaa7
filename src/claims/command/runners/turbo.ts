import formats from '../../../support/formats.cjs'
import {keysOf} from '../../../support/values.js'
import type {Runner} from '../runner.js'

/** https://turborepo.com/docs/reference/run */
export const turbo: Runner = {
  format: {
    task: {en: 'task', fr: 'aucune tâche'},
    file: {en: '`turbo.json`', fr: '`turbo.json`'},
    entries: ['turbo.json', 'turbo.jsonc'],
    files: /(?:^|\/)turbo\.jsonc?$/,
    read(text) {
      const settings = formats.parseJson(text)
      // `web#build` is the task `build` of one package.
      return {
        names: keysOf(settings?.tasks ?? settings?.pipeline).map((key) => key.replace(/.*#/, '')),
        open: !settings
      }
    }
  },
  options: {value: '--filter -F --concurrency --cache-dir --env-mode --log-order --output-logs --ui --cwd'},
  callsIn(operands) {
    if (/^(?:run|watch)$/.test(operands[0]?.text ?? ''))
      return operands.slice(1).map((word) => ({...word, verb: 'run'}))
    return /^(?:daemon|gen|generate|info|link|login|ls|prune|query)$/.test(operands[0]?.text ?? '') ? [] : operands
  },
  certaintyOf: () => 'doubtful',
  onlyWarns: true
}
