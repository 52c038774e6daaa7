import {describe, expect, test} from 'vitest'
import {
  child,
  datedEntries,
  english,
  french,
  mapMarkdown,
  monorepo,
  oldPage,
  token,
  withKeys
} from '../support/fixtures.js'
import {Project, lines, moved, plus, replacing} from '../support/project.js'

const after = (files, base = english) => new Project(base, files).findings()
const ticked = {'TODOS.md': plus('- [x] Done')}
const manyTasks = plus(lines(320, (n) => `- [ ] Task ${n}`))

test.each([
  ['English', english],
  ['French', french],
  ['nested', monorepo]
])('a tidy %s project has no finding', async (_, files) => {
  expect(await new Project(files).findings()).toEqual([])
})

describe('the convention block', () => {
  test.each([
    ['piliers: CODEMAP.md, TASKS.md, CHANGELOG.md', {'TASKS.md': moved('TODOS.md')}],
    ['piliers: CODEMAP.md, TODOS.md, TODOS.md', {'TODOS.md': plus(english['CHANGELOG.md']), 'CHANGELOG.md': null}],
    ['docs: aucun', {'docs/site.md': '[a](gone.md)\n'}],
    ['docs: manual/', {manual: moved('docs')}],
    ['archives: -', {'archives/dump.md': '# Dump\n'}],
    ['plans: docs/later', {'docs/later/x.md': '[a](gone.md)\n'}],
    ['journal: keep-a-changelog', {'CHANGELOG.md': '## 2026-03-02, terse\n'}],
    ['seuils: TODOS.md=400', {'TODOS.md': manyTasks}],
    [
      'seuils: reprise=90',
      {
        'TODOS.md': replacing(
          'count the stock.',
          lines(70, (n) => `step ${n}`)
        )
      }
    ],
    ['ajourne: TODOS.md=340@2026-03-02', {'TODOS.md': manyTasks}],
    ['ignorer: docs/{draft,old}/**', {'docs/draft/a.md': '[a](gone.md)\n'}],
    ['exceptions: fiche=docs/raw.md, lien=docs/raw.md', {'docs/raw.md': '[a](gone.md)\n'}],
    ['exceptions: archive=archives/misc/**', {'archives/misc/a.md': '# A\n'}],
    ['exceptions: secret=AGENTS.md', {'AGENTS.md': token}],
    ['exceptions: vérité=AGENTS.md', {'AGENTS.md': '`src/Cart/total.ts`\n'}],
    ['ecarts: USER.md=shared, on purpose', {'USER.md': 'Terse.\n'}]
  ])('%s lifts what would otherwise be a finding', async (keys, files) => {
    const project = new Project(english, files)
    if (!keys.startsWith('docs: manual')) expect(await project.findings()).not.toEqual([])
    expect(await project.commit({'CODEMAP.md': withKeys(keys)}).findings()).toEqual([])
  })

  test.each([
    'version: 6',
    'langue: klingon',
    'piliers: A.md',
    'docs: ../x',
    'ajourne: TODOS.md=9',
    'exceptions: all=**',
    'journal: diary'
  ])('%s is malformed', async (line) => {
    expect(await after({'CODEMAP.md': withKeys(line)})).toEqual(['error convention-block CODEMAP.md:3'])
  })

  test('unknown keys and free lines are tolerated, an unclosed block is not', async () => {
    expect(await after({'CODEMAP.md': withKeys('taille: M\nowner: us\njust a remark')})).toEqual([])
    expect(await after({'CODEMAP.md': replacing('-->\n', '')})).toEqual(['error convention-block CODEMAP.md:1'])
  })

  test('it is found in another top file, but not in a fence', async () => {
    const block = '<!-- contexte:convention\nprofil: app\n-->\n'
    expect(await new Project({'README.md': block}).findings()).toHaveLength(3)
    expect(await new Project({'README.md': `\`\`\`\n${block}\`\`\`\n`}).findings()).toEqual([])
  })
})

describe('labels', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
  test.each([
    ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16 LE', utf16],
    ['UTF-16 BE', (text) => utf16(text).swap16()],
    ['UTF-16 with no byte-order mark', (text) => Buffer.from(text, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text.replace(/🔄 |✅ /g, '').replaceAll('✅', 'à jour'), 'latin1')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['no accents', (text) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '')],
    ['capitals', (text) => text.replace(/\*\*.*?\*\*/g, (label) => label.toUpperCase())],
    ['no bold', (text) => text.replaceAll('**:', ':').replace(/\*\*(?!`)/g, '')],
    ['the colon inside the bold', (text) => text.replaceAll('** :', ' :**')],
    ['a narrow no-break space', (text) => text.replaceAll(' :', '\u202f:')],
    ['an emoji before each label', (text) => text.replace(/^(> )?\*\*/gm, '$1📌 **')],
    ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
    ['longer headings', (text) => text.replace('État à la reprise,', 'État à la reprise du matin,')],
    ['blank lines and a title above', (text) => (text.startsWith('>') ? `\n\n# Titre\n\n${text}` : text)],
    [
      'dates with slashes',
      (text) => text.replaceAll('2026-03-02', '2026/03/02').replaceAll('2026-01-20', '20/01/2026')
    ],
    [
      'dates in words',
      (text) => text.replaceAll('2026-03-02', 'March 2, 2026').replaceAll('2026-01-20', '20 janvier 2026')
    ]
  ])('%s reads as the clean file', async (_, change) => {
    const files = {...french, 'TODOS.md': `${french['TODOS.md']}- [x] Fait\n`}
    expect(await new Project(mapMarkdown(files, change)).findings()).toEqual(['warning todo-done TODOS.md:12'])
  })

  test('an ambiguous date is named as such', async () => {
    const {findings} = await new Project(english, {'TODOS.md': replacing('2026-03-02', '03/04/2026')}).check()
    expect(findings).toMatchObject([
      {rule: 'resume-block', severity: 'warning', message: expect.stringMatching(/ambiguous.*YYYY-MM-DD/)}
    ])
  })

  test.each(['Pick up here', 'Handoff'])('"%s" is a resume block', async (title) => {
    expect(await after({'TODOS.md': replacing('🔄 Resume state', title)})).toEqual([])
  })
})

describe('pillars', () => {
  test.each([
    [
      'releases',
      '## Unreleased\n\n## [2.0.0](https://example.invalid) (2026-02-01)\n\n### Fixed\n\n## [1.9.1] – 2026-02-20\n',
      []
    ],
    ['bracketed lines', '[2026-02-01] a\n[2026-03-01] b\n', ['warning changelog-order CHANGELOG.md:2']],
    ['an impossible date', '## [1.0.0] - 2026-02-30\n', ['warning changelog-order CHANGELOG.md:1']],
    ['many releases', lines(70, (n) => `## [1.${99 - n}.0] - 2026-03-01`), ['notice size-budget CHANGELOG.md']],
    ['many entries', datedEntries(61), ['error size-budget CHANGELOG.md']]
  ])('a changelog of %s', async (_, text, expected) => {
    expect(await after({'CHANGELOG.md': text})).toEqual(expected)
  })

  test('a dependency bump months later makes nothing stale, and code does', async () => {
    const project = new Project(english)
    project.day += 60
    expect(await project.commit({'package.json': plus(''), '.github/ci.yml': 'a: 1\n'}).findings()).toEqual([])
    expect(await project.commit({'src/post/label.ts': plus('//')}).findings()).toEqual([
      'warning changelog-behind CHANGELOG.md:3',
      'warning resume-stale TODOS.md:3'
    ])
  })

  test('build output is no source folder for the map to list', async () => {
    const files = {'.gitignore': '', 'dist/a/x.js': '//a', 'dist/b/x.js': '//b', 'dist/c/x.js': '//c'}
    expect(await after({...files, 'CODEMAP.md': plus('Bundles: `dist/a/`, `dist/b/`.')})).toEqual([])
  })

  test("the template's slots are placeholders, and notation is not", async () => {
    expect(
      await after({
        'CODEMAP.md': plus('Routes are `src/<name>/x.ts`, run as deploy <env name>.<br>It uses `${{ secrets.X }}`.')
      })
    ).toEqual([])
    expect(await after({'CODEMAP.md': plus('**Purpose**: <what it does, and for whom>')})).toEqual([
      'warning pillar-placeholder CODEMAP.md:15'
    ])
  })
})

describe('archives', () => {
  test('a file that is not Markdown needs a row and no header', async () => {
    const files = {'archives/2026-01/plan.pdf': Buffer.from([0, 1, 2])}
    expect(await after(files)).toEqual(['error archive-index archives/2026-01/plan.pdf'])
    expect(
      await after({
        ...files,
        'archives/README.md': (text) =>
          `${text}| 2026-01-20 | \`plan.pdf\` | [pdf](2026-01/plan.pdf) | redrawn | none |\n`
      })
    ).toEqual([])
  })

  test('a row whose file is gone must be marked as purged', async () => {
    expect(await after({[oldPage]: null})).toEqual(['error archive-index archives/README.md:5'])
    expect(
      await after({[oldPage]: null, 'archives/README.md': replacing('cancelled', 'cancelled, supprimé le 2026-03-03')})
    ).toEqual([])
  })

  test('a replacement that was itself archived is accounted for', async () => {
    expect(await after({[oldPage]: replacing('by**: none', 'by**: `docs/fax.md`')})).toEqual([])
  })
})

describe('docs', () => {
  test("a page is reached through a subfolder's index; plans and dated logs are no pages", async () => {
    const files = {
      'docs/ops/README.md': '[a](a.md)\n',
      'docs/ops/a.md': english['docs/cart.md'],
      'docs/plans/x.md': '[a](b)\n',
      'docs/2026-01-05-outage.md': 'x\n'
    }
    expect(await after(files)).toEqual(['warning doc-index docs/ops/a.md'])
    expect(await after({...files, 'docs/README.md': plus('[Operations](ops/)')})).toEqual([])
  })

  test('a row that disagrees with its page is reported in the index', async () => {
    expect(await after({'docs/README.md': replacing('2026-03-02', '2026-01-01')})).toEqual([
      'warning doc-index docs/README.md:5'
    ])
  })

  test('a deleted scope is one finding', async () => {
    expect(await after({'src/cart': null, 'CODEMAP.md': replacing(/\| Cart.*\n/, '')})).toEqual([
      'error doc-scope docs/cart.md:2'
    ])
  })

  test('drift follows commit order, not dates', async () => {
    const project = new Project(english)
    project.day -= 30
    expect(await project.commit({'src/cart/total.ts': plus('//')}).findings()).toEqual([
      'warning doc-drift docs/cart.md:2'
    ])
  })

  test('ADRs are read in other house styles, and a missing successor is still found', async () => {
    const styles = [
      '## Status\n\nSuperceded by [2. Move to S3000](0002-a.md)',
      '| Status | Date |\n|---|---|\n| Accepted | 2026-01-12 |',
      '| Field | Value |\n|---|---|\n| **Status** | Superseded |\n| Superseded by | ADR-0002 |',
      '**Statut** : Rejetée',
      '**Status:** Superseded\n**Date:** 2026-01-12\n**Superseded:** 2026-02-10 by ADR-0002',
      '**Status:** Superseded\n**Superseded by:** ADR-0099',
      '| Status | Date |\n|---|---|\n| Perhaps | 2026-01-12 |'
    ]
    const files = styles.map((text, index) => [`docs/decisions/000${index + 1}-a.md`, `# A\n\n${text}\n`])
    expect((await after(Object.fromEntries(files))).filter((line) => line.includes('adr-status'))).toEqual([
      'warning adr-status docs/decisions/0006-a.md:3',
      'warning adr-status docs/decisions/0007-a.md:1'
    ])
  })

  test('two ADRs share a number', async () => {
    const adr = '# ADR\n\n## Status\n\nAccepted\n'
    expect(await after({'docs/decisions/ADR-0001-a.md': adr, 'docs/decisions/ADR-0001-b.md': adr})).toEqual([
      'warning adr-status docs/decisions/ADR-0001-b.md:1'
    ])
  })
})

describe('levels', () => {
  test('a child is judged by its own block, and a template or an archived map is no level', async () => {
    const files = {
      'templates/CODEMAP.md': '<!-- contexte:convention\n-->\n# {{NAME}}\n',
      'apps/till/CODEMAP.md': plus('<!-- contexte:convention\n-->'),
      'apps/till/TODOS.md': null
    }
    expect(await after(files, monorepo)).toEqual(['error pillar-missing apps/till/TODOS.md'])
  })

  test('only the direct parent has to point to a level', async () => {
    expect(await after(child('apps/till/plugin'), monorepo)).toEqual(['error level-pointer apps/till/CODEMAP.md'])
  })

  test('--root takes the levels under it unless told otherwise', async () => {
    const project = new Project(monorepo, {...ticked, 'apps/till/TODOS.md': plus('- [x] Done')})
    expect(await project.findings({root: '.'})).toHaveLength(2)
    expect(await project.findings({root: '.', nested: false})).toEqual(['warning todo-done TODOS.md:13'])
    expect(await project.findings({root: 'apps/till'})).toEqual(['warning todo-done apps/till/TODOS.md:7'])
  })
})

test.each([
  ['a task about a hand-off', {'TODOS.md': plus('## Handoff to the ops team, 2026-04-01\n\n- [ ] Write it')}],
  ['fields under sub-headings', {'TODOS.md': replacing('**Next step**', '### Details\n\n**Next step**')}],
  ['a block called a session handoff', {'TODOS.md': replacing('Resume state', 'Session handoff')}],
  ['a later heading with the words of the block', {'TODOS.md': plus('### Pick up here later')}],
  [
    'a next step that names what it will write',
    {'TODOS.md': replacing('count the stock', '`src/cart/refund.ts`, then `npm run refund`')}
  ],
  ['an entity in an HTML heading', {'docs/cart.md': plus('[Go](#build--test)\n\n<h2>Build &amp; test</h2>')}],
  ['a scope with exceptions', {'docs/cart.md': replacing('/**`', '/**`, `!src/cart/old/**`, except `*.test.ts`')}],
  [
    'a translated ADR',
    Object.fromEntries(['', '.fr'].map((tag) => [`docs/decisions/ADR-0001-fax${tag}.md`, '> **Status**: Proposed\n']))
  ]
])('%s is no fault', async (_, files) => {
  expect(await after(files)).toEqual([])
})

test('a file that a scope leaves out does not make its page drift', async () => {
  const project = new Project(english, {'docs/cart.md': replacing('/**`', '/**`, except `*.test.ts`')})
  expect(await project.commit({'src/cart/total.test.ts': 'test\n'}).findings()).toEqual([])
})

test('the word "rotation" in an origin does not make a rotation file', async () => {
  const header = '> **ARCHIVED on 2026-01-20**\n> **Origin**: `docs/key-rotation.md`\n'
  expect(await after({[oldPage]: header})).toContain(`error archive-header ${oldPage}:1`)
})

test('a deferred file that grows is told how far it was tolerated', async () => {
  const project = new Project(english, {
    'TODOS.md': manyTasks,
    'CODEMAP.md': withKeys('ajourne: TODOS.md=310@2026-03-02')
  })
  expect((await project.check()).findings[0].message).toContain('only up to 310 lines')
})

test('a stacked block with a longer heading and no field is still one', async () => {
  const stacked = {'TODOS.md': plus('## Resume state of the till, 2026-02-01\n\nIt sticks.')}
  expect(await after(stacked)).toEqual(['error resume-block TODOS.md:13'])
})

test('a scope goes on after its exceptions', async () => {
  const scope = replacing('/**`', '/**` (except `*.test.ts`), `src/gone/**`')
  expect(await after({'docs/cart.md': scope})).toContain('error doc-scope docs/cart.md:2')
})

test('a scope inside a submodule cannot be seen to be empty', async () => {
  const project = new Project(english).stage({'docs/cart.md': replacing('/**`', '/**`, `ext/src/**`')})
  project.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},ext`)
  expect((await project.hook()).join()).not.toContain('doc-scope')
})

test('pillars that are kept in a folder do not make it a level', async () => {
  const names = ['CODEMAP.md', 'TODOS.md', 'CHANGELOG.md']
  const project = new Project(english, Object.fromEntries(names.map((name) => [`docs/${name}`, moved(name)])), {
    'AGENTS.md': `<!-- contexte:convention\npiliers: ${names.map((name) => `docs/${name}`).join(', ')}\n-->\n`,
    'docs/CODEMAP.md': replacing(/<!--[^]*?-->/, ''),
    'docs/cart.md': plus('[a](gone.md)')
  })
  expect(await project.findings()).toEqual(['error dead-link docs/cart.md:8'])
})

test('a nested level is found by a block in a pillar of its own naming', async () => {
  const project = new Project(english, {
    'api/CARTE.md': '<!-- contexte:convention\npiliers: CARTE.md, TACHES.md, JOURNAL.md\n-->\n'
  })
  expect(await project.findings()).toContain('error pillar-missing api/TACHES.md')
})

test('without the convention, the note says what did not run, since a README is read all the same', async () => {
  const {notes, findings} = await new Project({'README.md': '[guide](gone.md)\n'}).check()
  expect([findings.length, notes]).toEqual([1, [expect.stringContaining('task list, changelog and docs did not run')]])
})

test('an adopted level under a root that is not gets no note that it went unread', async () => {
  expect((await new Project(child('api')).check()).notes).toEqual([])
})

test('with no archives, a long changelog is not told to rotate', async () => {
  const project = new Project(english, {'CODEMAP.md': withKeys('archives: none'), 'CHANGELOG.md': datedEntries(45)})
  expect((await project.check()).findings[0].message).toContain('Give `archives` a folder')
})

test('a baseline does not excuse drift that came after a later verify', async () => {
  const project = new Project(english, {'src/cart/total.ts': plus('// one')})
  project.write({'.cloture.json': JSON.stringify({baseline: project.git('rev-parse', 'HEAD')})})
  project.cloture(['verify', 'docs/cart.md', '--date', '2026-03-04'])
  expect(
    await project
      .commit()
      .commit({'src/cart/total.ts': plus('// two')})
      .findings()
  ).toEqual(['warning doc-drift docs/cart.md:2'])
})
