import type {Example, FileMap, Rule} from '../rules/rule.js'
import {count} from '../support/text.js'

function fileBlocks(files: FileMap, others: FileMap): string[] {
  // What the bad and the good example share is shown once.
  return Object.entries(files).flatMap(([path, content]) => {
    if (others[path] === content) return []
    return content === null ? `\`${path}\` is deleted.` : `\`${path}\`:\n\n\`\`\`text\n${content.trimEnd()}\n\`\`\``
  })
}

function exampleBlocks({files, then, daysLater}: Example, shown?: Example): string[] {
  const later = then ? fileBlocks(then, shown?.then ?? {}) : []
  const when = daysLater ? `${count(daysLater, 'day')} later:` : 'Then, in a later change:'
  return [...fileBlocks(files, shown?.files ?? {}), ...(later.length ? [when, ...later] : [])]
}

/** A rule's manual page in Markdown. `output` is what the bad example really prints, where the caller has run it. */
export function formatRulePage(rule: Rule, heading: string, output?: string): string {
  const {id, severity, summary, details, adoptedOnly, exception, bad, good} = rule
  const traits = [
    `Default: ${severity}.`,
    adoptedOnly && 'Only where the convention is adopted.',
    rule.change && 'Only when a change is checked.',
    !rule.document && rule.agent && 'Only in `cloture agent`.',
    exception && `Lifted by \`exceptions: ${exception}=GLOB\`.`
  ]
  const parts = [
    `${heading} ${id}`,
    `Fires when ${summary}.`,
    details,
    traits.filter(Boolean).join(' '),
    '**Bad**',
    ...exampleBlocks(bad),
    ...(output ? [`It prints:\n\n\`\`\`text\n${output.trimEnd()}\n\`\`\``] : []),
    '**Good**, with these differences',
    ...exampleBlocks(good, bad)
  ]
  return `${parts.join('\n\n')}\n`
}
