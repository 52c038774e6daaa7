import type {Finding, Report} from '../model.js'
import {ruleIds, rules} from '../rules/index.js'
import {count} from '../support/text.js'
import {version} from '../version.js'
import {formatJson} from './json.js'
import {visible} from './plain.js'
import {skippedLines, worstFirst} from './totals.js'

const levels = {error: 'error', warning: 'warning', notice: 'note'}
// Code scanning refuses a file with more.
const maxResults = 25_000

function result(
  {rule, severity, message, path, line = 1, column = 1, fingerprint}: Finding,
  occurrence: number
): object {
  const uri = path.split('/').map(encodeURIComponent).join('/')
  return {
    ruleId: rule,
    ruleIndex: ruleIds.indexOf(rule),
    level: levels[severity],
    // Brackets would make an embedded link.
    message: {text: visible(message).replace(/[[\]]/g, '\\$&')},
    locations: [{physicalLocation: {artifactLocation: {uri}, region: {startLine: line, startColumn: column}}}],
    // GitHub's uploader adds `primaryLocationLineHash` itself, and warns of one that it did not compute.
    partialFingerprints: {'cloture/v1': `${fingerprint}:${occurrence}`}
  }
}

export function formatSarif(report: Report): string {
  const seen = new Map<string, number>()
  const results = worstFirst(report.findings)
    .slice(0, maxResults)
    .map((finding) => {
      seen.set(finding.fingerprint, (seen.get(finding.fingerprint) ?? 0) + 1)
      return result(finding, seen.get(finding.fingerprint) ?? 1)
    })
  const left = report.findings.length - results.length
  const notices = [...skippedLines(report.skipped), ...(left ? [`${count(left, 'finding')} left out for size.`] : [])]
  const driver = {
    name: 'cloture',
    version,
    informationUri: 'https://github.com/fullya99/cloture-agent',
    rules: rules.map(({id, summary, details, severity}) => ({
      id,
      shortDescription: {text: `Fires when ${summary}.`},
      fullDescription: {text: details},
      help: {text: `${details} Run \`cloture explain ${id}\` for examples.`},
      defaultConfiguration: {level: levels[severity]}
    }))
  }
  const invocations = [
    {executionSuccessful: true, toolExecutionNotifications: notices.map((text) => ({level: 'note', message: {text}}))}
  ]
  const run = {tool: {driver}, invocations, columnKind: 'utf16CodeUnits', results}
  return formatJson({$schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run]})
}
