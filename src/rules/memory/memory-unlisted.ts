import type {MemoryIndex} from '../../repo/agent-view.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {nameOf, parentOf, relativeTo} from '../../support/paths.js'
import {escapeRegExp, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

/** By its name, as a wiki link, or through the folder that holds it. */
function mentionOf(pathFromIndex: string): RegExp {
  const stem = escapeRegExp(nameOf(pathFromIndex).replace(/\.md$/, '')).replaceAll(' ', '(?: |%20)')
  const folder = escapeRegExp(parentOf(pathFromIndex))
  const forms = [`${stem}\\.md`, `\\[\\[${stem}[\\]|#]`, ...(folder ? [`${folder}/(?![\\w-]{1,100}\\.md)`] : [])]
  return new RegExp(`(?<![\\w-])(?:${forms.join('|')})`)
}

/** The notes that neither the index names, nor any note that it leads to. */
function unreached({path, doc, notes}: MemoryIndex): Doc[] {
  const left = new Map(notes.map((note) => [note, mentionOf(relativeTo(parentOf(path), note.path))]))
  const reached = doc ? [doc] : []
  for (const from of reached) {
    const text = linesOf(from).join('\n').normalize('NFC')
    for (const [note, mention] of left) if (mention.test(text) && left.delete(note)) reached.push(note)
  }
  return [...left.keys()]
}

const folder = '~/.claude/projects/-work-shop/memory'
const note = {[`${folder}/vpn.md`]: 'The VPN drops after an idle hour.\n'}

export const memoryUnlisted: Rule = {
  id: 'memory-unlisted',
  family: 'Memory',
  severity: 'warning',
  summary: 'a note lies beside a memory index that does not lead to it',
  details: 'Claude Code loads only the index at the start, so nothing tells it that the note is there.',
  bad: {files: {...note, [`${folder}/MEMORY.md`]: '- Backups run nightly.\n'}},
  good: {files: {...note, [`${folder}/MEMORY.md`]: '- [VPN](vpn.md): when it drops\n'}},
  *agent({indexes}) {
    for (const index of indexes) {
      for (const {path} of unreached(index)) {
        const name = quote(relativeTo(parentOf(index.path), path))
        const message = say({
          en: `MEMORY.md does not list ${name}, so the agent does not know of it. Add a line for it there, or delete it.`,
          fr: `MEMORY.md ne mentionne pas ${name}, donc l’agent en ignore l’existence. Ajoutez-y une ligne, ou supprimez cette note.`
        })
        yield {path, subject: 'note', message}
      }
    }
  }
}
