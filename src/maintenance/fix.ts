import {checkIn} from '../engine/check.js'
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

/** Applies every provable fix to the working tree. With `staged`, only those for what the commit introduces. */
export async function fix(options: CheckOptions, dryRun: boolean): Promise<Fixed> {
  const workspace = new Workspace(options)
  return withWriter(workspace, dryRun, async (writer) => {
    const staged = options.staged ? (await checkIn(workspace, options)).report : undefined
    const isWanted = ({fingerprint}: Finding): boolean =>
      staged?.findings.some((found) => found.fingerprint === fingerprint) ?? true
    const fixed: Finding[] = []
    for (let round = 0; ; round += 1) {
      const {report, repo} = await checkIn(workspace, {...options, staged: false})
      const draft = writer.draft(repo)
      // An insertion that did not clear its finding would be made again in every round.
      const inserted = new Set(fixed.filter((finding) => !finding.fix?.remove).map(({fingerprint}) => fingerprint))
      const wanted =
        round < maxRounds
          ? report.findings.filter((finding) => isWanted(finding) && !inserted.has(finding.fingerprint))
          : []
      const applied = new Set(draft.apply(wanted.flatMap((finding) => finding.fix ?? [])))
      await writer.save(draft)
      for (const finding of wanted) if (finding.fix && applied.has(finding.fix)) fixed.push(finding)
      if (dryRun || applied.size === 0) return {report: staged ?? report, fixed, diff: writer.diff}
    }
  })
}
