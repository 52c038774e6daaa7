import {linkTargetsIn} from '../../convention/fields.js'
import {splitTarget} from '../../markdown/link-target.js'
import {unique} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {atEntry, entriesOf} from './entries.js'
import {isMissing, machinePathsIn} from './machine-paths.js'

const memory = {[hermesMemory]: 'The backup script is ~/bin/backup.sh.\n'}

// The entry sends its reader to the file, or opens with it. Otherwise the name may be that of a project's page.
const namedNote =
  /(?:^|(?:\b(?:notes?|d[ée]tails?|more|topic(?: file)?)(?: (?:are|is|in|at|dans))* ?:?|\b(?:see|voir)|→|->) )[`*]{0,2}([a-z\d][a-z\d_-]{0,100}\.md)(?![\w/]|\.\w)/gi

/** The notes that an entry of an index names without a link. */
function notesNamedIn(text: string): string[] {
  if (/\b(?:repo|repository|dépôt)\b/i.test(text)) return []
  const names = Array.from(text.matchAll(namedNote), ([, name = '']) => name)
  // Capitals mark a project's own pages, such as README.md.
  return names.filter((name) => name === name.toLowerCase())
}

export const memoryFalse: Rule = {
  id: 'memory-false',
  family: 'Memory',
  severity: 'warning',
  summary:
    'an entry names an absolute or `~` path, links to a file, or as a line of an index names a note, that does not exist',
  details: 'First pass: correct the false. A path that the entry places on another machine is left alone.',
  bad: {files: memory},
  good: {files: {...memory, '~/bin/backup.sh': 'restic backup\n'}},
  *agent(view) {
    for (const entry of entriesOf(view)) {
      const links = linkTargetsIn(entry.text).flatMap((target) => splitTarget(target)?.file || [])
      const notes = view.indexes.some(({path}) => path === entry.file.path) ? notesNamedIn(entry.text) : []
      const paths = [
        ...machinePathsIn(entry.text, entry.heading),
        ...[...links, ...notes].map((written) => ({written, readings: [written]}))
      ]
      const missing = unique(paths.filter((path) => isMissing(view, entry.file.path, path)).map(({written}) => written))
      if (missing.length)
        yield atEntry(
          entry,
          say({
            en: `${listed(missing.map(quote))} ${missing.length > 1 ? 'do' : 'does'} not exist. Correct the entry, or drop it.`,
            fr: `${listed(missing.map(quote))} ${missing.length > 1 ? 'n’existent' : 'n’existe'} pas. Corrigez l’entrée, ou supprimez-la.`
          })
        )
    }
  }
}
