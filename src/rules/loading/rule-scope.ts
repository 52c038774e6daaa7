import {agents} from '../../documents/agents.js'
import {attachmentOf} from '../../documents/attachment.js'
import {ownerOf} from '../../documents/usage.js'
import type {Doc} from '../../repo/repo.js'
import type {Rule} from '../rule.js'
import {describeScopeFault} from './scope-faults.js'

const withKey = (key: string): Record<string, string> => ({
  '.claude/rules/mail.md': `---\n${key}: "src/mail/**"\n---\n\nNever log an address.\n`
})

const loadsUnasked = (doc: Doc | undefined): boolean =>
  doc?.kind !== undefined && !['by-hand', 'never'].includes(attachmentOf(doc.kind, doc).when)

export const ruleScope: Rule = {
  id: 'rule-scope',
  family: 'Loading',
  severity: 'warning',
  summary:
    "a rule's front matter does not attach it as it says; an error when the change stopped the rule from loading",
  details:
    'Each agent has its own key: `paths`, `globs`, `applyTo` or `fileMatchPattern`. With another, or with front matter that it cannot read, the rule loads always or never.',
  bad: {files: withKey('globs')},
  good: {files: withKey('paths')},
  roles: ['instructions'],
  *document(doc) {
    const {kind} = doc
    if (kind?.loads !== 'by-rule') return
    const {when, fault} = attachmentOf(kind, doc)
    if (!fault) return
    const {name} = agents[ownerOf(doc.repo.tree, kind)]
    yield {line: fault.line, subject: fault.kind, message: describeScopeFault(name, when, fault, kind.scopeKey ?? '')}
  },
  blocks: ({path}, {base, head}) => loadsUnasked(base.doc(path)) && !loadsUnasked(head.doc(path))
}
