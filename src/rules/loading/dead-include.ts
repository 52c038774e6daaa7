import {linesOf} from '../../repo/docs.js'
import {settingsFile} from '../../settings/settings.js'
import {isFileName} from '../../support/file-kinds.js'
import {isGlob, settingMatcher} from '../../support/globs.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const including = (glob: string): Record<string, string> => ({
  'guides/style.md': 'Use tabs.\n',
  [settingsFile]: `{"include": ["${glob}"]}\n`
})

export const deadInclude: Rule = {
  id: 'dead-include',
  family: 'Loading',
  severity: 'warning',
  summary:
    'an `include` in the settings matches no file; a notice when it names one file that git never had, and that may be to come',
  details:
    'The pages that it was meant to add are not checked, and the gate stays green. Git-ignored files never match.',
  bad: {files: including('guide/**')},
  good: {files: including('guides/**')},
  *repository(repo) {
    const {settings, tree} = repo
    for (const glob of settings.include) {
      if (tree.paths.all.some(settingMatcher([glob]))) continue
      const doc = repo.doc(settingsFile)
      const index = doc ? linesOf(doc).findIndex((line) => line.includes(JSON.stringify(glob))) : -1
      // The lines are masked, so a value that is not found there may hold a secret.
      const shown = index < 0 ? say({en: 'An entry', fr: 'Une entrée'}) : quote(glob)
      const mayCome = !isGlob(glob) && isFileName(glob) && !repo.history.goneAt(glob)
      yield {
        severity: mayCome ? 'notice' : 'warning',
        path: settingsFile,
        line: index + 1 || undefined,
        subject: index < 0 ? 'include' : glob,
        message: say({
          en: `${shown} under \`include\` matches no file, so it adds nothing to the check. Correct it, or remove it.`,
          fr: `${shown} sous \`include\` ne correspond à aucun fichier, et n’ajoute donc rien à la vérification. Corrigez cette entrée, ou retirez-la.`
        })
      }
    }
  }
}
