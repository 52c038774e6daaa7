import {linkTargetsIn} from '../../convention/fields.js'
import {splitTarget} from '../../markdown/link-target.js'
import {unique} from '../../support/collections.js'
import {listed, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {atEntry, entriesOf} from './entries.js'
import {isMissing, machinePathsIn} from './machine-paths.js'

const memory = {[hermesMemory]: 'The backup script is ~/bin/backup.sh.\n'}

export const memoryFalse: Rule = {
  id: 'memory-false',
  family: 'Memory',
  severity: 'warning',
  summary: 'an entry names an absolute or `~` path, or links to a file, that does not exist',
  details: 'First pass: correct the false. A path that the entry places on another machine is left alone.',
  bad: {files: memory},
  good: {files: {...memory, '~/bin/backup.sh': 'restic backup\n'}},
  *agent(view) {
    for (const entry of entriesOf(view)) {
      const links = linkTargetsIn(entry.text).flatMap((target) => splitTarget(target)?.file || [])
      const paths = [
        ...machinePathsIn(entry.text, entry.heading),
        ...links.map((written) => ({written, readings: [written]}))
      ]
      const missing = unique(paths.filter((path) => isMissing(view, entry.file.path, path)).map(({written}) => written))
      if (missing.length)
        yield atEntry(
          entry,
          `${listed(missing.map(quote))} ${missing.length > 1 ? 'do' : 'does'} not exist. Correct the entry, or drop it.`
        )
    }
  }
}
