import {sortFindings} from '../engine/report.js'
import type {Finding, Report} from '../model.js'
import {formatJson} from './json.js'
import {visible} from './plain.js'
import {distinctIds} from './totals.js'

const severities = {error: 'major', warning: 'minor', notice: 'info'}

/**
 * A Code Quality report: https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
 * GitLab takes whatever it leaves out for fixed, so it also holds the `standing` findings.
 */
export function formatGitlab({findings}: Report, standing: readonly Finding[] = []): string {
  const idOf = distinctIds()
  return formatJson(
    sortFindings([...findings, ...standing]).map((finding) => {
      const {rule, severity, message, path, line = 1} = finding
      return {
        description: visible(message),
        check_name: rule,
        fingerprint: idOf(finding),
        severity: severities[severity],
        location: {path, lines: {begin: line}}
      }
    })
  )
}
