import type {AgentContext, LoadedFile} from '../documents/context.js'
import {say} from '../support/locale.js'
import {count, thousands} from '../support/text.js'

/** More descriptions than this are counted, and left to the JSON. */
const maxListed = 8

function headingOf({name, total, limit}: AgentContext): string {
  const size = say({en: count(total, 'byte'), fr: count(total, 'octet')})
  const most = limit === undefined ? undefined : thousands(limit)
  return say({
    en: `${name}: ${size}${most ? `, for a limit of ${most}` : ''}`,
    fr: `${name} : ${size}${most ? `, pour une limite de ${most}` : ''}`
  })
}

function rowOf({path, bytes, why, cut}: LoadedFile): string[] {
  const end = cut && say({en: `, cut at line ${cut.line}`, fr: `, coupé à la ligne ${cut.line}`})
  return [thousands(bytes), path, why + (end ?? '')]
}

function rowsOf({files, ignored}: AgentContext): string[][] {
  const listed = files.filter((file) => file.listed)
  const summary = [
    thousands(listed.reduce((sum, {bytes}) => sum + bytes, 0)),
    count(listed.length, 'description'),
    say({
      en: 'of skills, subagents and the like, which `--format json` lists',
      fr: 'de skills, sous-agents, etc., que `--format json` énumère'
    })
  ]
  return [
    ...files.filter((file) => !file.listed).map(rowOf),
    ...(listed.length > maxListed ? [summary] : listed.map(rowOf)),
    ...ignored.map(({path, why}) => [say({en: 'ignored', fr: 'ignoré'}), path, why])
  ]
}

export function contextLines(contexts: readonly AgentContext[]): string[] {
  if (contexts.length === 0) {
    return [
      say({
        en: 'This repository shows no sign of a coding agent. Name one with `--agent`.',
        fr: 'Ce dépôt ne montre aucun signe d’un agent de code. Nommez-en un avec `--agent`.'
      })
    ]
  }
  return contexts.flatMap((context, index) => {
    const rows = rowsOf(context)
    const [sizes = 0, paths = 0] = [0, 1].map((column) =>
      rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)
    )
    const lines = rows.map(
      ([size = '', path = '', why = '']) => `  ${size.padStart(sizes)}  ${path.padEnd(Math.min(paths, 60))}  ${why}`
    )
    return [...(index ? [''] : []), headingOf(context), ...lines]
  })
}
