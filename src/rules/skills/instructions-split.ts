import {linesOf, readableDoc} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {childOf, nameOf, parentOf, relativeTo} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const agents = {'AGENTS.md': 'Run the tests before each commit.\n'}

// Two copies say the same when they differ only by the name of the file or of its agent.
const wordsOf = (doc: Doc): string =>
  linesOf(doc)
    .join(' ')
    .replace(/(?:agents|claude)\.md|claude(?: code)?|codex/gi, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC')

export const instructionsSplit: Rule = {
  id: 'instructions-split',
  family: 'Skills',
  severity: 'warning',
  summary: '`AGENTS.md` and `CLAUDE.md` sit side by side and differ, and neither imports, links to or names the other',
  details: 'Each agent reads only its own file, so two agents follow different rules in one repository.',
  bad: {files: {...agents, 'CLAUDE.md': 'Use tabs.\n'}},
  good: {files: {...agents, 'CLAUDE.md': '@AGENTS.md\n\nUse tabs.\n'}},
  roles: ['instructions'],
  *document(doc) {
    if (doc.kind?.id !== 'claude' || nameOf(doc.path) !== 'CLAUDE.md') return
    const base = doc.kind.base(doc.path)
    const other = readableDoc(doc.repo, childOf(base, 'AGENTS.md'))
    // Of two CLAUDE.md in one project, the outer one answers for both.
    if (!other || other === doc || (base !== parentOf(doc.path) && doc.repo.doc(childOf(base, 'CLAUDE.md')))) return
    const line = quote(`@${relativeTo(parentOf(doc.path), childOf(base, 'AGENTS.md'))}`)
    const names = (from: Doc, name: string): boolean => linesOf(from).some((text) => text.includes(name))
    if (names(doc, 'AGENTS.md') || names(other, 'CLAUDE.md') || wordsOf(doc) === wordsOf(other)) return
    yield {
      line: 1,
      column: 1,
      subject: 'AGENTS.md',
      message: say({
        en: `This file and its project's \`AGENTS.md\` differ, and neither mentions the other. Keep shared rules there, and start this one with ${line}.`,
        fr: `Ce fichier et le \`AGENTS.md\` de son projet diffèrent, et aucun ne cite l’autre. Gardez les règles communes dans \`AGENTS.md\`, et commencez celui-ci par ${line}.`
      })
    }
  }
}
