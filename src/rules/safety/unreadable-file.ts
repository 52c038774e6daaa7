import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const verbs = ['ignore', 'disable', 'enable']

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  family: 'Safety',
  severity: 'error',
  summary: 'a file is past a limit, cannot be decoded or holds conflict markers, or an ignore comment is malformed',
  details: 'What cannot be read cannot pass. The other files are still checked.',
  bad: {files: {'AGENTS.md': '<!--lint ignor cloture-dead-link-->\n\nRun the tests.\n'}},
  good: {files: {'AGENTS.md': '<!--lint ignore cloture-dead-link-->\n\nSee [the guide](guide.md).\n'}},
  *repository({docs, files}) {
    for (const {path, facts} of docs) {
      if (facts.refusal) {
        const {reason, remedy, line, unscanned} = facts.refusal
        // Any edit to a file that cannot be searched could add a secret, so each version is a new finding.
        const subject = unscanned ? files.snapshot.idOf(path) : reason
        yield {
          path,
          line,
          subject,
          message: `This file was not checked${unscanned ? ', even for secrets' : ''}: ${reason}. ${remedy}.`
        }
      }
      for (const {verb, line, column} of facts.controls ?? []) {
        if (!verbs.includes(verb))
          yield {
            path,
            line,
            column,
            subject: verb,
            message: `${quote(`<!--lint ${verb}`)} is no ignore comment. Write \`ignore\`, \`disable\` or \`enable\`.`
          }
      }
    }
  }
}
