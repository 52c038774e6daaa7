import {daysBetween} from '../../convention/dates.js'
import {linesOf} from '../../repo/docs.js'
import {provedLinks} from '../../claims/link/verdicts.js'
import {provedPaths} from '../../claims/path/verdicts.js'
import {referencesOf} from '../../claims/references.js'
import {unique} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import {isMissing, machinePathsIn} from '../memory/machine-paths.js'
import type {Rule} from '../rule.js'
import {tidy, tidyPath} from '../samples.js'

const files = {
  [tidyPath]: tidy('Follow [the filing rules](../../../notes/rules.md).'),
  'notes/rules.md': 'One folder a month.\n'
}

export const skillDead: Rule = {
  id: 'skill-dead',
  family: 'Skills',
  severity: 'warning',
  summary:
    "everything that a skill refers to was deleted; in an agent's home, also when it went unused for as long as its agent allows",
  details:
    'A dead skill still triggers, and sends the agent after what is gone. Bundled, installed and pinned skills are never called dead.',
  bad: {files, then: {'notes/rules.md': null}},
  good: {files, then: {'notes/rules.md': null, [tidyPath]: null}},
  needsHistory: 'all',
  roles: ['skill'],
  *document(doc) {
    const verdicts = [...provedPaths(doc), ...provedLinks(doc).filter(({file}) => file)].flatMap(
      ({verdict}) => verdict ?? []
    )
    const deleted = unique(verdicts.flatMap((each) => (!each.holds && each.proof && each.removal?.path) || []))
    const lives = verdicts.some((each) =>
      each.holds ? each.target !== doc.path : (each.miscased ?? each.removal?.move)
    )
    if (deleted.length === 0 || lives) return
    yield {
      line: 1,
      column: 1,
      subject: 'skill',
      message: say({
        en: `Everything that this skill refers to was deleted: ${listed(deleted.map(quote))}. Rewrite the skill, or remove it.`,
        fr: `Tout ce que cite ce skill a été supprimé : ${listed(deleted.map(quote))}. Réécrivez le skill, ou supprimez-le.`
      })
    }
  },
  *agent(view) {
    for (const {doc, own, pinned, lastActive, idleDays = Infinity} of view.skills) {
      if (!own || pinned) continue
      const at = {path: doc.path, line: 1, column: 1, subject: 'skill'}
      const idle = lastActive ? daysBetween(lastActive, view.today) : 0
      // What lies in /tmp is there only while the skill runs.
      const paths = linesOf(doc)
        .flatMap((line) => machinePathsIn(line))
        .filter(({written}) => !written.startsWith('/tmp/'))
      const hasOwnFiles = referencesOf(doc).some(({verdict}) => verdict?.holds)
      if (idle > idleDays)
        yield {
          ...at,
          message: say({
            en: `This skill has not been used for ${idle} days, since ${lastActive}. Remove it, or pin it.`,
            fr: `Ce skill n’a pas servi depuis ${idle} jours (dernier usage : ${lastActive}). Supprimez-le, ou épinglez-le.`
          })
        }
      else if (paths.length && !hasOwnFiles && paths.every((path) => isMissing(view, doc.path, path))) {
        const cited = listed(unique(paths.map(({written}) => quote(written))))
        yield {
          ...at,
          message: say({
            en: `Nothing that this skill refers to exists: ${cited}. Rewrite the skill, or remove it.`,
            fr: `Rien de ce que cite ce skill n’existe : ${cited}. Réécrivez le skill, ou supprimez-le.`
          })
        }
      }
    }
  }
}
