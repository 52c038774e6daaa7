import {describe, expect, test} from 'vitest'
import {invoiceSkill, invoices, random, skill} from '../support/fixtures.js'
import {Project, lines, link} from '../support/project.js'

const folderOf = (skills) =>
  Object.fromEntries(skills.map(([name, ...rest]) => [`skills/${name}/SKILL.md`, skill(name, ...rest)]))
const flagged = async (skills, rule) =>
  (await new Project(folderOf(skills)).check({rules: [rule]})).findings.map(({path}) => path.split('/')[1])
const purpose = 'Exports unpaid invoices as CSV.'

test.each([
  ['no front matter', 'Just text.\n', ['error']],
  ['an unclosed fence', '---\nname: invoices\n', ['error']],
  ['a key given twice', skill('invoices', `${purpose}\nname: invoices`), ['error']],
  ['a list for a description', skill('invoices', '\n  - a'), ['error']],
  ['no name', `---\ndescription: ${purpose}\n---\n`, ['error']],
  ['1,025 characters', skill('invoices', purpose.padEnd(1025, 'é')), ['error']],
  ['1,024 characters outside the basic plane', skill('invoices', purpose + '𝒳'.repeat(1024 - purpose.length)), []],
  ['a long compatibility', skill('invoices', `${purpose}\ncompatibility: ${'x'.repeat(501)}`), ['warning']],
  ['capitals in the name', skill('Invoices', purpose), ['warning']],
  [
    'JSON with trailing commas',
    skill('invoices', `${purpose}\nmetadata:\n  {"openclaw": {"emoji": "x",},}`),
    ['notice']
  ],
  ['a quoted hash', skill('invoices', `"${purpose} Posts to #ops."`), []]
])('front matter with %s', async (_, text, severities) => {
  const {findings} = await new Project({[invoices]: text}).check()
  expect(findings.map(({rule, severity}) => `${rule} ${severity}`)).toEqual(
    severities.map((severity) => `skill-frontmatter ${severity}`)
  )
})

test('Claude Code makes both keys optional, and a root skill is only its own files', async () => {
  const files = {
    '.claude/skills/a/SKILL.md': 'Text.\n',
    'SKILL.md': invoiceSkill(),
    'src/a.ts': '/home/mlefort/x',
    'scripts/a.sh': 'cd /home/mlefort/x'
  }
  expect(await new Project(files).findings()).toEqual([
    'warning skill-frontmatter .claude/skills/a/SKILL.md:1',
    'warning home-path scripts/a.sh:1'
  ])
})

test("a name that is its folder's is only a notice where no agent but Claude Code loads it", async () => {
  const files = ['.agents', '.claude'].map((tool) => [`${tool}/skills/sum_up/SKILL.md`, skill('sum_up', purpose)])
  expect(await new Project(Object.fromEntries(files)).findings({rules: ['skill-frontmatter']})).toEqual([
    'warning skill-frontmatter .agents/skills/sum_up/SKILL.md:2',
    'notice skill-frontmatter .claude/skills/sum_up/SKILL.md:2'
  ])
})

test("instruction files that differ only by their agent's name say the same", async () => {
  const files = {'AGENTS.md': 'Codex runs the tests.\n', 'CLAUDE.md': 'Claude Code runs the tests.\n'}
  expect(await new Project(files).findings()).toEqual([])
})

test('vagueness is judged alike in each language, and needs no set phrase', async () => {
  const vague = [
    'Does stuff.',
    'A useful helper for many different tasks. Use when needed.',
    'Helps with documents',
    'Un outil pratique pour toutes sortes de choses.',
    '여러 가지 작업을 도와줍니다.',
    '帮助处理各种任务。',
    '様々なタスクを手伝います。',
    'Ayuda con varias cosas.'
  ]
  const precise = [
    'Formats SQL.',
    'Range les factures par mois.',
    '회의록을 요약해 슬랙에 게시한다.',
    '将发票导出为表格。',
    '請求書を月別に整理する。',
    'Сортирует счета по месяцам.'
  ]
  const skills = [
    ...vague.map((text, index) => [`v${index}`, text]),
    ...precise.map((text, index) => [`p${index}`, text])
  ]
  expect(await flagged(skills, 'skill-vague')).toEqual(vague.map((_, index) => `v${index}`))
})

describe('two skills', () => {
  test.each([
    [
      ['pdf-combine', 'Combines several PDF invoices into one printable booklet.'],
      ['pdf-merge', 'Merges PDF invoices into one printable booklet.']
    ],
    [
      ['a', 'Rédige les notes de version à partir des demandes fusionnées.'],
      ['b', 'Écrit les notes de version depuis les demandes fusionnées.']
    ],
    [
      ['a', '병합된 풀 리퀘스트로 릴리스 노트를 작성한다.'],
      ['b', '병합된 풀 리퀘스트에서 릴리스 노트를 작성합니다.']
    ],
    [
      ['a', '根据已合并的拉取请求编写发布说明。'],
      ['b', '根据已合并的拉取请求撰写发布说明。']
    ]
  ])('compete: %j', async (first, second) => {
    expect(await flagged([first, second], 'skill-duplicate')).toEqual([second[0]])
  })

  test.each([
    [
      ['java-spring', 'Best practices for developing applications with Spring Boot.'],
      ['kotlin-spring', 'Best practices for developing applications with Spring Boot and Kotlin.']
    ],
    [
      ['suggest-agents', 'Suggests catalogue agents that fit the open repository.'],
      ['suggest-skills', 'Suggests catalogue skills that fit the open repository.']
    ],
    [
      ['deploy-production', '将网上商店的最新版本部署到生产集群。'],
      ['deploy-staging', '将网上商店的最新版本部署到预发集群。']
    ],
    [
      ['a-one', purpose],
      ['b-two', purpose, 'For paid ones use `a-one`.']
    ],
    [
      ['search', 'Guides index scaling decisions for search.'],
      ['search/wide', 'Guides wide index scaling decisions for search.']
    ]
  ])('do not: %j', async (first, second) => {
    expect(await flagged([first, second], 'skill-duplicate')).toEqual([])
  })

  test('are found among hundreds drawn from a small vocabulary, and the message names the other and what they share', async () => {
    const word = (seed) => `topic${random(seed, 2, 'abcdefgh')}`
    const crowd = Array.from({length: 400}, (_, n) => [
      `s${n + 100}`,
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((k) => word(`${n} ${k}`)).join(' ')
    ])
    const {findings} = await new Project(folderOf([...crowd, ['z', crowd[0][1]]])).check()
    expect(findings.filter(({path}) => path.includes('/z/'))).toMatchObject([
      {message: expect.stringMatching(/`topic\w\w`.* with `s100`/)}
    ])
  })
})

test('home paths are told from stand-ins and routes', async () => {
  const body = [
    '/home/report.pdf /home/invoices/x /home/runner/x /Users/<you>/x /home/$USER/x C:\\Users\\YourName\\x https://example.invalid/home/news/',
    '"C:\\\\Users\\\\mlefort\\\\x"',
    'file:///Users/mlefort/x'
  ].join('\n')
  expect(await new Project({[invoices]: invoiceSkill(body)}).findings()).toEqual(
    [7, 8].map((line) => `warning home-path ${invoices}:${line}`)
  )
})

test('flags and right-to-left text are not hidden text, and an override is', async () => {
  const scotland = `🏴${[...'gbsct'].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('')}\u{e007f}`
  expect(await new Project({'AGENTS.md': `${scotland}\n\u2067שלום\u2069\nsafe\u202Etxt\n`}).findings()).toEqual([
    'error hidden-text AGENTS.md:3'
  ])
})

test('a direction control blocks only where it can reorder the line', async () => {
  expect(
    await new Project({'AGENTS.md': 'Wrap it in \u2068…\u2069.\n\nRun \u2067a \u2066b\u2069\u2069\n'}).findings()
  ).toEqual(['notice hidden-text AGENTS.md:1', 'error hidden-text AGENTS.md:3'])
})

test.each([
  [
    ['pdf-to-docx', 'Converts PDF documents to Word files.'],
    ['docx-to-pdf', 'Converts Word documents to PDF files.'],
    0
  ],
  [
    ['save', 'Backs up the Postgres database in the S3 bucket.'],
    ['load', 'Restores the Postgres database in the S3 bucket.'],
    0
  ],
  [['old', 'Lints Python 2 sources with flake8.'], ['new', 'Lints Python 3 sources with flake8.'], 0],
  [['meteo', 'Gets the weather forecast.'], ['weather', 'Gets the weather forecast.'], 1]
])('%j beside %j gives %i duplicates', async (first, second, amount) => {
  expect(await flagged([first, second], 'skill-duplicate')).toHaveLength(amount)
})

test("a copy in a folder named for an agent is that agent's own", async () => {
  const copies = {'skills/claude/invoices/SKILL.md': invoiceSkill(), 'skills/core/invoices/SKILL.md': invoiceSkill()}
  expect(await new Project(copies).findings({rules: ['skill-duplicate']})).toEqual([])
})

test('an AGENTS.md that a skill carries is no instruction file behind a link either', async () => {
  const files = {
    '.agents/skills/invoices/SKILL.md': invoiceSkill(),
    '.agents/skills/invoices/AGENTS.md': lines(2000, (n) => `Rule ${n} is about the monthly accounts.`),
    '.claude/skills/invoices': link('../../.agents/skills/invoices')
  }
  expect(await new Project(files).findings()).toEqual([])
})

test('a skill in a folder that opens with an underscore is set aside on purpose', async () => {
  const files = {
    '.claude/skills/_drafts/invoices/SKILL.md': invoiceSkill(),
    '.claude/skills/a/invoices/SKILL.md': invoiceSkill()
  }
  expect(await new Project(files).findings({rules: ['not-loaded']})).toEqual([
    'warning not-loaded .claude/skills/a/invoices/SKILL.md'
  ])
})

test("a skill with no name, in no agent's folder, only warns where Claude Code is in use", async () => {
  const project = new Project({[invoices]: `---\ndescription: ${purpose}\n---\n`})
  expect(await project.findings()).toEqual([`error skill-frontmatter ${invoices}:1`])
  expect(await project.commit({'CLAUDE.md': 'Hello.\n'}).findings()).toEqual([
    `warning skill-frontmatter ${invoices}:1`
  ])
})

test("a container's home is nobody's, but the source of its volume is", async () => {
  const files = {
    [invoices]: invoiceSkill('Read /home/ledger/in.\nRead /home/printer/in.\nRead /home/morgana/in.'),
    Dockerfile: 'WORKDIR /home/ledger\n',
    'compose.yml': 'volumes:\n  - /home/morgana/in:/home/printer/in\n'
  }
  expect(await new Project(files).findings()).toEqual([`warning home-path ${invoices}:8`])
})
