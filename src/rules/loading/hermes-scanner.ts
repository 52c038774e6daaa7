import {isInUse, isTakenBy} from '../../documents/usage.js'
import type {ScannerTrigger} from '../../facts/scanner-triggers.js'
import {type Message, say} from '../../support/locale.js'
import type {Rule} from '../rule.js'

const causes: Partial<Record<ScannerTrigger['kind'], Message>> = {
  'lint comment': {en: 'this ignore comment', fr: 'ce commentaire d’exclusion'},
  comment: {en: 'a word in this HTML comment', fr: 'un mot de ce commentaire HTML'},
  joiner: {en: 'the invisible joiner on this line', fr: 'le liant invisible de cette ligne'},
  curl: {en: '`curl` with a key or a token', fr: '`curl` avec une clé ou un jeton'},
  cat: {en: '`cat` with `.env`', fr: '`cat` avec `.env`'}
}

export const hermesScanner: Rule = {
  id: 'hermes-scanner',
  family: 'Loading',
  severity: 'notice',
  summary: 'an instruction file holds an ignore comment, or other text for which Hermes drops the whole file',
  details:
    "Hermes scans instruction files for prompt injection, and one match is enough. cloture's own ignore comment is one: `allow` in `.cloture.json` does the same with no comment. " +
    'Other matches are reported only where Hermes is in use. Do not reword a text to get it past a scanner.',
  bad: {files: {'AGENTS.md': '<!--lint ignore cloture-dead-link-->\n\nSee [the guide](guide.md).\n'}},
  good: {files: {'AGENTS.md': 'See [the guide](guide.md).\n', 'guide.md': '# Guide\n'}},
  *file(doc) {
    if (doc.kind?.about !== 'this-repo' || !doc.facts.scannerTriggers || !isTakenBy('hermes', doc)) return
    for (const {kind, line, column} of doc.facts.scannerTriggers) {
      const cause = causes[kind]
      if (!cause || (kind !== 'lint comment' && !isInUse(doc.repo.tree, 'hermes'))) continue
      const remedy =
        kind === 'lint comment'
          ? {
              en: 'If you use Hermes, remove the comment and list the finding under `allow` in `.cloture.json`.',
              fr: 'Si vous utilisez Hermes, retirez le commentaire et inscrivez le problème sous `allow` dans `.cloture.json`.'
            }
          : {en: 'Remove it if the file can do without.', fr: 'Retirez-le si le fichier peut s’en passer.'}
      const message = say({
        en: `Hermes drops this whole file, because its scanner takes ${cause.en} for an attack. ${remedy.en}`,
        fr: `Hermes écarte tout ce fichier, car son filtre prend ${cause.fr} pour une attaque. ${remedy.fr}`
      })
      yield {line, column, subject: kind, message}
    }
  }
}
