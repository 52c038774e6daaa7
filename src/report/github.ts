import type {Finding, Report, Severity} from '../model.js'
import {groupBy} from '../support/collections.js'
import {shorten} from '../support/text.js'
import {plainLine, visible} from './plain.js'
import {formatText} from './text.js'
import {worstFirst} from './totals.js'

// GitHub shows this many of each severity for one step, and drops the rest without a word.
export const annotationsPerSeverity = 10
const maxMessageLength = 4000

const escapeData = (text: string): string => text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A')
const escapeProperty = (text: string): string =>
  escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C').replaceAll('##[', '##%5B')

function annotation({severity, path, line, column, endLine, endColumn, rule, message}: Finding): string {
  const end = endLine ? `,endLine=${endLine},endColumn=${endColumn}` : ''
  const place = line ? `,line=${line},col=${column}${end}` : ''
  return `::${severity} file=${escapeProperty(visible(path))}${place},title=cloture ${rule}::${escapeData(plainLine(shorten(message, maxMessageLength)))}`
}

/** Workflow commands, then the text report, so that the log holds every finding whatever GitHub annotates. */
export function formatGithub(
  report: Report,
  room: (severity: Severity) => number = () => Infinity,
  place: (finding: Finding) => Finding = (finding) => finding
): string {
  const shown = [...groupBy(worstFirst(report.findings), ({severity}) => severity)].flatMap(([severity, group]) =>
    group.slice(0, room(severity))
  )
  // actions/setup-node leaves ESLint's problem matcher on, which would annotate a bare `3:17  error` a second time.
  // Removing the matcher would cost the job's later steps their own annotations.
  const log = formatText(report).replace(/^ {2}(?=\d+:\d+ )/gm, ' L')
  return shown.map((finding) => `${annotation(place(finding))}\n`).join('') + log
}
