import {expect, test} from 'vitest'
import * as library from '../../dist/library/index.js'
import {random, token} from '../support/fixtures.js'
import {Project, lines, moved} from '../support/project.js'

// Users store these values and write programs against these names. A release may add to them, and change none.

const code = lines(12, (n) => `export const step${n} = 'number ${n}'`)
const brokenProject = () =>
  new Project(
    {
      'AGENTS.md': [
        'Mail leaves through `./src/mail/send.ts`, and `src/jobs/*.ts` run at night.',
        'Call `refreshSession()` in `src/session.ts`. Totals start at `src/total.ts:10`.',
        'See [the guide](docs/guide.md) and [testing](README.md#testing). Run `pnpm run lint` and `make seed`.',
        '```\nsrc/\n├── session.ts\n├── total.ts\n└── queue.ts\n```\n'
      ].join('\n\n'),
      'CLAUDE.md': '@AGENTS.md\n@docs/guide.md\n',
      'README.md': '# Shop\n\n## Testing\n',
      'docs/guide.md': '# Guide\n',
      'package.json': '{"scripts": {"lint": "eslint"}}\n',
      Makefile: 'seed:\n',
      'src/mail/send.ts': code,
      'src/jobs/nightly.ts': 'export const hour = 3\n',
      'src/queue.ts': 'export const queue = []\n',
      'src/session.ts': 'export function refreshSession() {}\n',
      'src/total.ts': code.replaceAll('step', 'sum')
    },
    {
      'README.md': '# Shop\n',
      'docs/guide.md': null,
      'package.json': '{"scripts": {}}\n',
      Makefile: 'all:\n',
      'src/mail/post.ts': moved('src/mail/send.ts'),
      'src/jobs': null,
      'src/queue.ts': null,
      'src/session.ts': 'export {}\n',
      'src/total.ts': 'export {}\n'
    }
  )

test('fingerprints stay as they were released', async () => {
  const {findings} = await brokenProject().check()
  const fingerprints = findings.map(({rule, path, subject, fingerprint}) => `${fingerprint} ${rule} ${path} ${subject}`)
  expect(fingerprints.sort()).toMatchInlineSnapshot(`
    [
      "05c9b92fe00b88a9 dead-line AGENTS.md src/total.ts:10",
      "16560932b14dab69 dead-symbol AGENTS.md refreshSession",
      "3439be37bde44899 dead-path AGENTS.md ./src/mail/send.ts",
      "48732828d75a7c95 dead-path AGENTS.md src/jobs/*.ts",
      "89af450fea422c22 dead-command AGENTS.md make seed",
      "94ca9c478ee564f8 dead-path AGENTS.md queue.ts",
      "9f354c6b61b03341 dead-link AGENTS.md docs/guide.md",
      "b541bf9df8356321 dead-anchor AGENTS.md README.md#testing",
      "b6435419cda657e9 dead-import CLAUDE.md docs/guide.md",
      "cbb8aa8f3c0679ea dead-command AGENTS.md pnpm run lint",
    ]
  `)
})

test('so do those of a secret whose value the release ended elsewhere', async () => {
  const forms = [
    `https://api.shop.invalid/orders?token=${random('a', 32)}&x-region=eu`,
    `API_KEY=\nDB_PASSWORD=${random('b', 32)}`,
    `API_KEY=\nGH=${token}`,
    `docker build --secret API_KEY=${random('c', 32)}`
  ]
  const {findings} = await new Project({'AGENTS.md': forms.join('\n\n')}).check()
  expect(findings.map(({fingerprint}) => fingerprint).join(' ')).toBe(
    '39492592b825f8c9 a4334c20e68efd10 a0ec8152ef16394c 0f71e6a8f7da72bb'
  )
})

test('a report keeps its released fields', async () => {
  const report = await brokenProject().check()
  const finding = report.findings.find(({fixable}) => fixable)
  const has = (object, keys) => expect(Object.keys(object)).toEqual(expect.arrayContaining(keys.split(' ')))
  expect(report.version).toBe(1)
  has(report, 'findings skipped summary levels notes')
  has(report.summary, 'errors warnings notices preexisting files')
  has(report.levels[0], 'path kind adopted map command')
  has(finding, 'rule severity path line column subject fingerprint message level fixable fix')
  has(finding.fix, 'path line column remove insert')
})

test('the library keeps its released exports', () => {
  const released = `adrStatus archiveCited archiveHeader archiveIndex archiveLocation archiveReplacement
    changelogBehind changelogEntry changelogOrder check conventionBlock deadAnchor deadCommand
    deadImport deadLine deadLink deadPath deadSymbol default docAge docDrift docHeader docIndex
    docScope docStatus hiddenText homePath instructionsSplit levelCopy levelPointer mapUnlisted
    memoryCommitted pillarPlaceholder resumeBlock resumeStale sizeBudget skillDead skillDuplicate
    skillFrontmatter skillVague todoDone`
  expect(Object.keys(library)).toEqual(expect.arrayContaining(released.split(/\s+/)))
})
