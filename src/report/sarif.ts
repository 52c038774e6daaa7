import {sortFindings} from '../engine/report.js'
import type {Finding, Report} from '../model.js'
import {ruleIds, rules} from '../rules/index.js'
import {ruleUrl} from '../rules/url.js'
import {say} from '../support/locale.js'
import {count} from '../support/text.js'
import {version} from '../version.js'
import {formatJson} from './json.js'
import {visible} from './plain.js'
import {distinctIds, skippedLines, worstFirst} from './totals.js'

const levels = {error: 'error', warning: 'warning', notice: 'note'}
// Code scanning refuses a file with more.
const maxResults = 25_000

function result(
  {rule, severity, message, path, line = 1, column = 1, endLine, endColumn}: Finding,
  id: string,
  baselineState: 'new' | 'unchanged' | undefined
): object {
  const uri = path.split('/').map(encodeURIComponent).join('/')
  return {
    ruleId: rule,
    ruleIndex: ruleIds.indexOf(rule),
    level: levels[severity],
    baselineState,
    // Brackets would make an embedded link.
    message: {text: visible(message).replace(/[[\]]/g, '\\$&')},
    locations: [
      {physicalLocation: {artifactLocation: {uri}, region: {startLine: line, startColumn: column, endLine, endColumn}}}
    ],
    // GitHub's uploader adds `primaryLocationLineHash` itself, and warns of one that it did not compute.
    partialFingerprints: {'cloture/v1': id}
  }
}

/** Code scanning closes the alert of whatever a file leaves out, so it also holds the `standing` findings. */
export function formatSarif(report: Report, standing: readonly Finding[] = []): string {
  const old = new Set(standing)
  const all = [...report.findings, ...standing]
  const idOf = distinctIds()
  const results = worstFirst(sortFindings(all))
    .slice(0, maxResults)
    .map((finding) => result(finding, idOf(finding), old.has(finding) ? 'unchanged' : old.size ? 'new' : undefined))
  const left = all.length - results.length
  const notices = [
    ...skippedLines(report.skipped),
    ...(left
      ? [
          say({
            en: `${count(left, 'finding')} left out for size.`,
            fr: `${count(left, 'problème omis', 'problèmes omis')} faute de place.`
          })
        ]
      : [])
  ]
  const driver = {
    name: 'cloture',
    version,
    informationUri: 'https://github.com/fullya99/cloture-agent',
    rules: rules.map(({id, summary, details, severity}) => ({
      id,
      shortDescription: {text: `Fires when ${summary}.`},
      fullDescription: {text: details},
      help: {text: `${details} Run \`cloture explain ${id}\` for examples.`},
      helpUri: ruleUrl(id),
      defaultConfiguration: {level: levels[severity]}
    }))
  }
  const invocations = [
    {executionSuccessful: true, toolExecutionNotifications: notices.map((text) => ({level: 'note', message: {text}}))}
  ]
  const run = {tool: {driver}, invocations, columnKind: 'utf16CodeUnits', results}
  return formatJson({$schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run]})
}
