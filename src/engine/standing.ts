import type {Finding, Report} from '../model.js'
import {Session, type SessionOptions} from './session.js'
import type {Workspace} from './workspace.js'

const placeOf = ({fingerprint, line, column}: Finding): string => `${fingerprint} ${line} ${column}`

/** The findings that a report, made with these options, leaves out because its base or the baseline has them. */
export async function standingFindings(
  options: SessionOptions,
  report: Report,
  workspace?: Workspace
): Promise<Finding[]> {
  if (report.summary.preexisting === 0) return []
  const shown = new Set(report.findings.map(placeOf))
  const {findings} = await new Session({...options, bases: [], baseline: null}, workspace).check()
  return findings.filter((finding) => !shown.has(placeOf(finding)))
}
