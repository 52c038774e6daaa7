import {checkIn} from '../engine/one-shot.js'
import type {CheckOptions, Finding, Report} from '../model.js'
import {Workspace} from '../engine/workspace.js'
import {withWriter} from '../write/session.js'

export interface Fixed {
  /** After the fixes, or before them in a dry run. */
  report: Report
  fixed: Finding[]
  diff: string[]
}

// Fixes that overlap, or that one another reveal, take another round.
const maxRounds = 5

/**
 * Applies every provable fix to the working tree, also to what the baseline tolerates. With `staged`, only those for
 * what the commit introduces, and for what these reveal.
 */
export async function fix(options: CheckOptions, dryRun: boolean): Promise<Fixed> {
  const workspace = new Workspace(options)
  return withWriter(workspace, dryRun, async (writer) => {
    const staged = options.staged ? (await checkIn(workspace, options)).report : undefined
    const introduced = new Set(staged?.findings.map(({fingerprint}) => fingerprint))
    const left = new Set<string>()
    const fixed: Finding[] = []
    for (let round = 0; ; round += 1) {
      const {report, repo} = await checkIn(workspace, {...options, staged: false, baseline: null})
      if (staged && round === 0)
        for (const {fingerprint} of report.findings) if (!introduced.has(fingerprint)) left.add(fingerprint)
      const wanted = round < maxRounds ? report.findings.filter(({fingerprint}) => !left.has(fingerprint)) : []
      const draft = writer.draft(repo)
      const applied = new Set(draft.apply(wanted.flatMap((finding) => finding.fix ?? [])))
      await writer.save(draft)
      for (const finding of wanted) {
        if (!finding.fix || !applied.has(finding.fix)) continue
        fixed.push(finding)
        // An insertion that did not clear its finding would be made again in every round.
        if (!finding.fix.remove) left.add(finding.fingerprint)
      }
      if (applied.size > 0 && !dryRun) continue
      const shown =
        staged ?? (repo.settings.baseline === undefined ? report : (await checkIn(workspace, options)).report)
      return {report: shown, fixed, diff: writer.diff}
    }
  })
}
