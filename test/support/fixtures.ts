import {createHash} from 'node:crypto'
import {lines} from './project.js'

/** Made-up credentials are put together at run time, so that no file in this repository holds one. */
export function random(seed, length, alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789') {
  const bytes = createHash('shake256', {outputLength: length}).update(seed).digest()
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('')
}

export const token = `ghp${'_'}${random('token', 36)}`

export const skill = (name, description, body = 'Go step by step.') =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`
export const invoices = 'skills/invoices/SKILL.md'
export const invoiceSkill = (body?) =>
  skill('invoices', 'Exports unpaid invoices as CSV. Use for the monthly accounts.', body)

export const code = {
  '.gitignore': 'dist/\ncache/*\n',
  'package.json': '{"scripts": {"build": "tsc", "lint": "eslint"}}\n',
  'src/cart/total.ts': 'export function sumLines() {}\nexport function applyVoucher() {}\n',
  'src/stock/count.ts': lines(12, (n) => `export const shelfNumber${n} = ${n}`),
  'src/post/label.ts': 'export const printLabel = (address: string) => address\n'
}

export const oldPage = 'archives/2026-01/docs/fax.md'

export const english = {
  ...code,
  'CODEMAP.md': `<!-- contexte:convention
version: 5
-->

# CODEMAP

> Last updated: 2026-03-02

| Module | Path |
|---|---|
| Cart | \`src/cart/total.ts\` |
| Stock | \`src/stock/count.ts\` |
| Post | \`src/post/label.ts\` |
`,
  'TODOS.md': `# TODOS

## 🔄 Resume state, 2026-03-02

**Where we are**: the cart works.

**Next step**: count the stock.

## Next steps

- [ ] Print return labels
`,
  'CHANGELOG.md': `# CHANGELOG

## 2026-03-02, vouchers

**Why**: for the spring sale.

**Rollback**: revert.

## 2026-01-20, no more fax

**Why**: nobody sent one.

**Rollback**: none.
`,
  'docs/README.md': `# Documentation

| Page | Scope | Status | Checked on |
|---|---|---|---|
| [cart](cart.md) | \`src/cart/**\` | ✅ | 2026-03-02 |
`,
  'docs/cart.md': `> **Status**: ✅ up to date, checked on 2026-03-02
> **Scope**: \`src/cart/**\`

# Cart

Totals are in cents.
`,
  'archives/README.md': `# Archives

| Archived on | Origin | Location | Reason | Replaced by |
|---|---|---|---|---|
| 2026-01-20 | \`docs/fax.md\` | \`${oldPage}\` | the fax line was cancelled | none |
`,
  [oldPage]: `> **ARCHIVED on 2026-01-20**
> **Origin**: \`docs/fax.md\`
> **Reason**: the fax line was cancelled
> **Replaced by**: none

# Fax
`
}

const inFrench = [
  ['Last updated:', 'Dernière mise à jour :'],
  ['Resume state', 'État à la reprise'],
  ['**Where we are**:', '**Où on en est** :'],
  ['**Next step**:', '**Prochaine étape** :'],
  ['Next steps', 'Prochaines étapes'],
  ['**Why**:', '**Pourquoi** :'],
  ['| Page | Scope | Status | Checked on |', '| Fiche | Portée | Statut | Vérifié le |'],
  ['**Status**: ✅ up to date, checked on', '**Statut** : ✅ à jour, vérifié le'],
  ['**Scope**:', '**Portée** :'],
  [
    '| Archived on | Origin | Location | Reason | Replaced by |',
    '| Archivé le | Origine | Emplacement | Raison | Remplacé par |'
  ],
  ['ARCHIVED on', 'ARCHIVÉ le'],
  ['**Origin**:', '**Origine** :'],
  ['**Reason**:', '**Raison** :'],
  ['**Replaced by**: none', '**Remplacé par** : aucun remplaçant']
]

export const mapMarkdown = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, path.endsWith('.md') ? change(text) : text]))

export const french = mapMarkdown(english, (text) =>
  inFrench.reduce((all, [from, to]) => all.replaceAll(from, to), text)
)

export const withKeys = (keys) => (map) => map.replace('version: 5', `version: 5\n${keys}`)

export const child = (folder) => ({
  [`${folder}/src/main.ts`]: `export const name = '${folder}'\n`,
  [`${folder}/CODEMAP.md`]: '# CODEMAP\n\nIt starts in `src/main.ts`.\n',
  [`${folder}/TODOS.md`]: '# TODOS\n\n## Resume state, 2026-03-02\n\n**Next step**: ship it.\n',
  [`${folder}/CHANGELOG.md`]: '# CHANGELOG\n\n## 2026-03-02, start\n\n**Why**: launch. **Rollback**: revert.\n'
})

export const monorepo = {
  ...english,
  ...child('apps/till'),
  'CODEMAP.md': `${english['CODEMAP.md']}\nSee [the till](apps/till/CODEMAP.md).\n`
}

export const datedEntries = (count) =>
  `# CHANGELOG\n\n${lines(count, (n) => `## ${new Date(Date.UTC(2026, 2, 3 - n)).toISOString().slice(0, 10)}, step ${n}\n\n**Why**: reason-${n}-. **Rollback**: revert.\n`)}`
