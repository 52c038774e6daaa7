import {structuredPatch} from 'diff'
import {scanSecrets} from '../secrets/scan.js'
import {readableText} from '../support/encoding.js'
import type {Draft} from './draft.js'

async function shownText(bytes: Buffer | undefined): Promise<string> {
  return (await scanSecrets((bytes && readableText(bytes)) ?? '')).masked
}

/** What a draft would do, as the lines of a unified diff, with secrets blanked out. */
export async function diffOf({moves, writes}: Draft): Promise<string[]> {
  const lines = moves.flatMap(({from, to}) => [`rename from ${from}`, `rename to ${to}`])
  for (const {path, before, after} of writes) {
    const {hunks} = structuredPatch(path, path, await shownText(before), await shownText(after), '', '', {context: 2})
    lines.push(before ? `--- a/${path}` : '--- /dev/null', `+++ b/${path}`)
    for (const hunk of hunks) {
      lines.push(
        `@@ -${hunk.oldLines ? hunk.oldStart : hunk.oldStart - 1},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`
      )
      for (const line of hunk.lines) lines.push(line)
    }
  }
  return lines
}
