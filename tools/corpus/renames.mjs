import {posix} from 'node:path'
import {errorsIn} from './stage.mjs'

const alwaysRead =
  /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI|CODEMAP|SKILL)\.md$|\.claude\/rules\/.*\.md$|\.github\/copilot-instructions\.md$/
const putAway = /(?:^|\/)(?:archives?|node_modules|vendor|fixtures|testdata|templates)\//

/**
 * The tracked files that a living instruction file, map or skill names in backticks or links to, from its own folder or
 * from the root. It shares no code with the product, so that it cannot share a blind spot.
 */
function citedFiles(stage, pin, entries) {
  const cited = new Map()
  for (const [page, mode] of entries) {
    if (!alwaysRead.test(page) || putAway.test(page) || mode.startsWith('120000')) continue
    const prose = stage.git(['show', `${pin}:${page}`]).replace(/^(\s*)(`{3,}|~{3,})[^]*?^\s*\2\s*$/gm, '')
    for (const [, span, link] of prose.matchAll(/`([^`\s]+)`|\]\(([^()\s]+)\)/g)) {
      const written = (span ?? link).replace(/[:#].*/, '')
      const bases = span ? [posix.dirname(page), '.'] : [posix.dirname(page)]
      const path = bases.map((base) => posix.join(base, written)).find((candidate) => entries.has(candidate))
      // A skill that says `README.md` means its user's, so from a skill only its own files and nested paths count.
      const isGeneric = page.endsWith('SKILL.md') && !path?.includes('/')
      if (path && path !== page && !isGeneric && !cited.has(path)) cited.set(path, page)
    }
  }
  return cited
}

/** Renames each cited file in turn, and returns those whose renaming the hook lets through. */
export async function renameEach(stage, pin) {
  const entries = stage.entriesOf(pin)
  const cited = citedFiles(stage, pin, entries)
  const missed = []
  for (const [path, page] of cited) {
    stage.set(pin, pin)
    const renamed = posix.join(posix.dirname(path), `moved-${posix.basename(path)}`)
    stage.update([[path], [renamed, entries.get(path)]])
    if (errorsIn(await stage.hook()).length === 0) missed.push({path, page})
  }
  return {cited: cited.size, missed}
}
