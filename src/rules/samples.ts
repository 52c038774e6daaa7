// Pieces that the rules' examples share.

export const todos = (date = '2026-03-02', rest = ''): string =>
  `# TODOS\n\n## Resume state, ${date}\n\n**Next step**: round the totals.\n${rest}`

export const entry = (date: string, title: string): string =>
  `## ${date}, ${title}\n\n**Why**: customers asked for it.\n\n**Rollback**: revert the commit.\n`

export const changelog = (...entries: string[]): string => ['# CHANGELOG\n', ...entries].join('\n')

export const page = (status = '✅ up to date, checked on 2026-03-02', scope = 'src/mail/**'): string =>
  `> **Status**: ${status}\n> **Scope**: \`${scope}\`\n\n# Mail\n`

export const docsIndex = {'docs/README.md': '- [Mail](mail.md)\n'}

export const archivedPath = 'archives/2026-02/docs/ftp.md'

export const archived = (reason = 'the host closed its FTP service', replacedBy = 'none'): string =>
  `> **ARCHIVED on 2026-02-10**\n> **Origin**: \`docs/ftp.md\`\n> **Reason**: ${reason}\n> **Replaced by**: ${replacedBy}\n\n# FTP\n`

export const archiveIndex = (location = archivedPath): Record<string, string> => ({
  'archives/README.md': `| Archived on | Origin | Location |\n|---|---|---|\n| 2026-02-10 | \`docs/ftp.md\` | \`${location}\` |\n`
})

export const skill = (name: string, description: string, body = 'Follow the steps in order.'): string =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`

export const tidyPath = '.claude/skills/tidy/SKILL.md'

export const tidy = (body?: string): string =>
  skill('tidy', 'Sorts the notes folder by month. Use when asked to file notes.', body)

export const hermesMemory = '~/.hermes/memories/MEMORY.md'

/** What every example is laid over. */
export const sampleCode = {'src/mail/send.ts': 'export function sendReceipt() {}\n'}
