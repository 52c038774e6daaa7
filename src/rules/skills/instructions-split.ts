import {linesOf, readableDoc} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {childOf, nameOf, parentOf} from '../../support/paths.js'
import type {Rule} from '../rule.js'

const agents = {'AGENTS.md': 'Run the tests before each commit.\n'}

// Two copies that differ only by the title, which is the file's own name, say the same.
const wordsOf = (doc: Doc): string =>
  linesOf(doc)
    .join(' ')
    .replace(/(?:AGENTS|CLAUDE)\.md/g, '')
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
    const other =
      nameOf(doc.path) === 'CLAUDE.md' ? readableDoc(doc.repo, childOf(parentOf(doc.path), 'AGENTS.md')) : undefined
    if (!other || other === doc) return
    const names = (from: Doc, name: string): boolean => linesOf(from).some((line) => line.includes(name))
    if (names(doc, 'AGENTS.md') || names(other, 'CLAUDE.md') || wordsOf(doc) === wordsOf(other)) return
    yield {
      line: 1,
      column: 1,
      subject: 'AGENTS.md',
      message:
        'This file and the `AGENTS.md` beside it differ, and neither mentions the other. Keep shared rules there, and start this one with `@AGENTS.md`.'
    }
  }
}
