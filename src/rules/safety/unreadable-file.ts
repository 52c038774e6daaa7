import {type Control, controlVerbs} from '../../markdown/controls.js'
import {describeRefusal} from '../../markdown/refusal.js'
import {say} from '../../support/locale.js'
import {shownFolder} from '../../support/paths.js'
import {didYouMean, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

/** Why an ignore comment would do nothing. Ids that are not ours belong to other remark-lint rules. */
function faultOf({verb, comment}: Control, ruleIds: readonly string[]): {subject: string; message: string} | undefined {
  if (!controlVerbs.includes(verb))
    return {
      subject: verb,
      message: say({
        en: `${quote(`<!--lint ${verb}`)} is no ignore comment. Write \`ignore\`, \`disable\` or \`enable\`.`,
        fr: `${quote(`<!--lint ${verb}`)} n’est pas un commentaire d’exclusion. Écrivez \`ignore\`, \`disable\` ou \`enable\`.`
      })
    }
  const known = ruleIds.map((id) => `cloture-${id}`)
  const ids = comment.replace(/-->$/, '').split(/\s+/)
  const wrong = ids.find((id) => ruleIds.includes(id) || (id.startsWith('cloture-') && !known.includes(id)))
  if (wrong === undefined) return undefined
  const remedy = wrong.includes(',')
    ? say({en: ' Part the ids with spaces.', fr: ' Séparez les identifiants par des espaces.'})
    : didYouMean(wrong.replace(/^(?:cloture-)?/, 'cloture-'), known)
  return {
    subject: wrong,
    message: say({
      en: `This ignore comment names ${quote(wrong)}, which is no rule.${remedy || ' `cloture rules` lists them.'}`,
      fr: `Ce commentaire d’exclusion nomme ${quote(wrong)}, qui n’est pas une règle.${remedy || ' `cloture rules` en donne la liste.'}`
    })
  }
}

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  family: 'Safety',
  severity: 'error',
  summary: 'a file is past a limit, cannot be decoded or holds conflict markers, or an ignore comment is malformed',
  details: 'What cannot be read cannot pass. The other files are still checked.',
  bad: {files: {'GEMINI.md': '<!--lint ignor cloture-dead-link-->\n\nRun the tests.\n'}},
  good: {files: {'GEMINI.md': '<!--lint ignore cloture-dead-link-->\n\nSee [the guide](guide.md).\n'}},
  *repository({tree}) {
    for (const [folder, cause] of tree.snapshot.closed ?? []) {
      const message = say({
        en: `This folder was not checked: ${cause}. Make it readable.`,
        fr: `Ce dossier n’a pas été vérifié : ${cause}. Rendez-le lisible.`
      })
      yield {path: shownFolder(folder), subject: 'folder', message}
    }
  },
  *file({repo: {tree}, path, facts}, ruleIds) {
    if (facts.refusal) {
      const {reason, line, unscanned} = facts.refusal
      // Any edit to a file that cannot be searched could add a secret, so each version is a new finding.
      const subject = unscanned ? tree.snapshot.idOf(path) : reason.en
      yield {
        line,
        subject,
        message: say({
          en: `This file was not checked${unscanned ? ', even for secrets' : ''}: ${describeRefusal(facts.refusal)}`,
          fr: `Ce fichier n’a pas été vérifié${unscanned ? ', pas même pour les secrets' : ''} : ${describeRefusal(facts.refusal)}`
        })
      }
    }
    for (const control of facts.controls ?? []) {
      const fault = faultOf(control, ruleIds)
      if (fault) yield {...fault, line: control.line, column: control.column}
    }
  }
}
